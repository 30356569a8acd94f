package kinora.services.physics.simulation;

import kinora.engine.ecs.draw.Transform;
import org.dyn4j.geometry.Vector2;

/** An entity's own space as it lies in the world, in model units: stretched, turned, then moved. */
record Frame(double x, double y, double angle, Stretch stretch) {
  static final Frame WORLD = new Frame(0, 0, 0, Stretch.NONE);

  /** Returns the space of a child that has a transform in this one. */
  Frame child(Transform local) {
    Vector2 offset = stretch.apply(local.x(), local.y());
    if (angle != 0) {
      offset = Stretch.turn(angle).apply(offset.x, offset.y);
    }
    double turn = handedness() * local.rotation();
    Stretch inherited =
        stretch.keepsCircles() || turn == 0
            ? stretch
            : Stretch.turn(-turn).after(stretch).after(Stretch.turn(local.rotation()));
    Stretch whole = inherited.after(Stretch.scale(local.scaleX(), local.scaleY()));
    return new Frame(x + offset.x, y + offset.y, angle + turn, whole);
  }

  /** Returns a child's transform, moved and turned to where its space now lies. */
  Transform locate(Frame child, Transform local) {
    if (stretch.area() == 0) {
      return local;
    }
    var offset = new Vector2(child.x - x, child.y - y);
    if (angle != 0) {
      offset = Stretch.turn(-angle).apply(offset.x, offset.y);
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
