package kinora.examples.platformer;

import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.map.TiledMap;
import kinora.engine.core.collision.CollisionWorld;

/** The colliders, lifts and things of a map. */
record Level(CollisionWorld world, List<Lift> lifts, List<Thing> things) {
  static Level of(TiledMap map) {
    CollisionWorld world = CollisionWorld.withCellSize(32);
    world.addAll(map.mapColliders());
    List<Lift> lifts = map.layer("lifts").objects().stream().map(it -> Lift.of(it, world)).toList();
    List<Thing> things = map.layer("things").objects().stream().map(Thing::new).toList();
    world.addAll(things);
    return new Level(world, lifts, things);
  }

  Stream<Thing> gems() {
    return things.stream().filter(thing -> thing.type() == Thing.Type.GEM);
  }

  Node node(Atlas atlas, double now) {
    return Node.group(things.stream().map(thing -> thing.node(atlas, now)).toList());
  }
}
