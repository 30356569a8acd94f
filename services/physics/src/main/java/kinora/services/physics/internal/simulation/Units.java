package kinora.services.physics.internal.simulation;

import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Point;
import org.dyn4j.geometry.Vector2;

/**
 * Converts between a game's units and dyn4j's, whose lengths are metres.
 *
 * @param scale the model units in a metre
 */
record Units(double scale) {
  /**
   * dyn4j's mass for a mass of 1. It takes a joint whose inverse masses multiply to under 1e-16 for
   * one that cannot move, and at this factor that needs bodies of several kilometres, not of 130 m.
   */
  static final double MASS = 0x1p-13;

  Vector2 metres(Point point) {
    return new Vector2(point.x() / scale, point.y() / scale);
  }

  Vector2 metres(double x, double y) {
    return new Vector2(Require.finite("x", x) / scale, Require.finite("y", y) / scale);
  }

  Point point(Vector2 metres) {
    return Point.at(metres.x * scale, metres.y * scale);
  }

  /** Converts a force or an impulse. */
  Vector2 force(double x, double y) {
    return metres(x, y).multiply(MASS);
  }

  double force(double size) {
    return size / scale * MASS;
  }

  double torque(double size) {
    return force(size) / scale;
  }
}
