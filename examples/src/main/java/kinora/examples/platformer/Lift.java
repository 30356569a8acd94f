package kinora.examples.platformer;

import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.map.MapObject;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.CollisionWorld;

/** A tile object of the map that goes "right" and "up" and back in so many "seconds". */
record Lift(Collider collider, MapObject object) {
  static Lift of(MapObject object, CollisionWorld world) {
    return new Lift(world.add(Collider.Kind.ONE_WAY, object.shape()), object);
  }

  void move(CollisionWorld world, double now, double dt) {
    Point from = offset(now - dt);
    world.movePlatform(collider, offset(now).x() - from.x(), offset(now).y() - from.y());
  }

  Node node(Lens lens, double now) {
    double drawn = now - (1 - lens.interpolation()) / Platformer.STEP_RATE;
    return object.node(now).translated(lens.snap(offset(drawn)));
  }

  private Point offset(double now) {
    var route = object.properties();
    double share = (1 - StrictMath.cos(2 * Math.PI * now / route.number("seconds"))) / 2;
    return Point.at(share * route.number("right", 0), share * route.number("up", 0));
  }
}
