package kinora.examples.platformer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.map.MapObject;
import kinora.engine.assets.map.TiledMap;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.CollisionWorld;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;

/** The colliders and things of a map, by the names of its layers. */
final class Level implements CanonicalWrite {
  private final CollisionWorld world = CollisionWorld.withCellSize(32);
  private final Map<Collider, Thing> things = new LinkedHashMap<>();

  Level(TiledMap map) {
    world.addAll(Collider.Kind.SOLID, map.layer("ground").colliders());
    world.addAll(Collider.Kind.ONE_WAY, map.layer("planks").colliders());
    Rect bounds = map.bounds();
    Rect edge = Rect.centered(Point.at(0, bounds.center().y()), 16, 20 * bounds.height());
    world.add(Collider.Kind.SOLID, edge.translated(bounds.minX() - edge.maxX(), 0));
    world.add(Collider.Kind.SOLID, edge.translated(bounds.maxX() - edge.minX(), 0));
    for (MapObject object : map.layer("things").objects()) {
      if (!object.name().equals("start")) {
        Thing thing = new Thing(object);
        things.put(world.add(Collider.Kind.SENSOR, thing.sensor()), thing);
      }
    }
  }

  CollisionWorld world() {
    return world;
  }

  Thing thingOf(Collider sensor) {
    return Objects.requireNonNull(things.get(sensor));
  }

  Stream<Thing> gems() {
    return things.values().stream().filter(thing -> thing.kind() == Thing.Kind.GEM);
  }

  Node node(Atlas atlas, double now) {
    return Node.group(things.values().stream().map(thing -> thing.node(atlas, now)).toList());
  }

  @Override
  public void writeTo(StateHasher hasher) {
    hasher.sequence(List.copyOf(things.values()));
  }
}
