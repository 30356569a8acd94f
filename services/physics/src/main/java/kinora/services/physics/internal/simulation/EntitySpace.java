package kinora.services.physics.internal.simulation;

import kinora.engine.ecs.draw.Transform;
import org.dyn4j.geometry.Vector2;

/** An entity's own space as it lies in the world, in model units: stretched, turned, then moved. */
record EntitySpace(double x, double y, double angle, ShapeStretch stretch) {
  static final EntitySpace WORLD = new EntitySpace(0, 0, 0, ShapeStretch.NONE);

  /** Returns the space of a child that has a transform in this one. */
  EntitySpace child(Transform local) {
    Vector2 offset = stretch.apply(local.x(), local.y());
    if (angle != 0) {
      offset = ShapeStretch.turn(angle).apply(offset.x, offset.y);
    }
    double turn = handedness() * local.rotation();
    ShapeStretch inherited =
        stretch.keepsCircles() || turn == 0
            ? stretch
            : ShapeStretch.turn(-turn).after(stretch).after(ShapeStretch.turn(local.rotation()));
    ShapeStretch whole = inherited.after(ShapeStretch.scale(local.scaleX(), local.scaleY()));
    return new EntitySpace(x + offset.x, y + offset.y, angle + turn, whole);
  }

  /** Returns a child's transform, moved and turned to where its space now lies. */
  Transform locate(EntitySpace child, Transform local) {
    if (stretch.area() == 0) {
      return local;
    }
    var offset = new Vector2(child.x - x, child.y - y);
    if (angle != 0) {
      offset = ShapeStretch.turn(-angle).apply(offset.x, offset.y);
    }
    offset = stretch.undo(offset);
    double turn = handedness() * (child.angle - angle);
    return new Transform(offset.x, offset.y, turn, local.scaleX(), local.scaleY());
  }

  private double handedness() {
    return stretch.area() < 0 ? -1 : 1;
  }

  Transform toTransform() {
    return new Transform(x, y, angle, stretch.xx(), stretch.yy());
  }
}
