package kinora.engine.app.internal.touch;

import kinora.engine.api.shape.Point;
import kinora.engine.app.intent.AxisIntent;

/** A finger's hold on a control, from where it landed until it lifts, in UI units. */
final class TouchGrip {
  /** The part of a stick's radius in which a resting thumb moves nothing. */
  private static final double DEAD_ZONE = 0.15;

  final int pointer;
  final TouchControl control;
  final Point landing;
  Point position;

  TouchGrip(int pointer, TouchControl control, Point landing) {
    this.pointer = pointer;
    this.control = control;
    this.landing = landing;
    position = landing;
  }

  /** Returns the knob's offset in radii, which is at most 1 long. */
  Point tilt() {
    double x = (position.x() - landing.x()) / control.radius();
    double y =
        control.intent() instanceof AxisIntent
            ? 0
            : (position.y() - landing.y()) / control.radius();
    double excess = Math.max(1, Math.sqrt(x * x + y * y));
    return Point.at(x / excess, y / excess);
  }

  /** Returns how far it pushes each of the control's buttons, in their order. */
  double[] pushes() {
    if (!control.isStick()) {
      return new double[] {1};
    }
    Point tilt = tilt();
    double length = Math.sqrt(tilt.x() * tilt.x() + tilt.y() * tilt.y());
    double gain = length <= DEAD_ZONE ? 0 : (length - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
    double x = gain * tilt.x();
    double y = gain * tilt.y();
    return control.intent() instanceof AxisIntent
        ? new double[] {-x, x}
        : new double[] {y, -x, -y, x};
  }
}
