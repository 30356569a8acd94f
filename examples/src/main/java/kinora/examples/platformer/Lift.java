package kinora.examples.platformer;

import java.util.stream.Stream;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.map.MapCollider;
import kinora.engine.assets.map.MapObject;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.CollisionWorld;

/** An object of the class "lift". It goes "right" and "up" and back in so many "seconds". */
record Lift(Collider collider, MapObject object) {
  static Stream<Lift> of(Collider collider) {
    return collider.source(MapCollider.class).flatMap(MapCollider::object).stream()
        .filter(object -> object.type().equals("lift"))
        .map(object -> new Lift(collider, object));
  }

  void move(CollisionWorld world, double now, double dt) {
    Point from = offset(now - dt);
    world.movePlatform(collider, offset(now).x() - from.x(), offset(now).y() - from.y());
  }

  Node node(Lens lens, double now, double dt) {
    return object.node(now).translated(lens.between(offset(now - dt), offset(now)));
  }

  private Point offset(double now) {
    var route = object.properties();
    double share = (1 - StrictMath.cos(2 * Math.PI * now / route.number("seconds"))) / 2;
    return Point.at(share * route.number("right", 0), share * route.number("up", 0));
  }
}
