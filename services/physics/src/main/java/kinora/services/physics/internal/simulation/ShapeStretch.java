package kinora.services.physics.internal.simulation;

import org.dyn4j.geometry.Vector2;

/** What scales do to a shape before it is turned: x becomes xx x + xy y, and y likewise. */
record ShapeStretch(double xx, double xy, double yx, double yy) {
  static final ShapeStretch NONE = scale(1, 1);

  static ShapeStretch scale(double x, double y) {
    return new ShapeStretch(x, 0, 0, y);
  }

  static ShapeStretch turn(double radians) {
    double cos = StrictMath.cos(radians);
    double sin = StrictMath.sin(radians);
    return new ShapeStretch(cos, -sin, sin, cos);
  }

  /** Returns the stretch that does another and then this one. */
  ShapeStretch after(ShapeStretch first) {
    return new ShapeStretch(
        xx * first.xx + xy * first.yx + 0.0,
        xx * first.xy + xy * first.yy + 0.0,
        yx * first.xx + yy * first.yx + 0.0,
        yx * first.xy + yy * first.yy + 0.0);
  }

  Vector2 apply(double x, double y) {
    return new Vector2(xx * x + xy * y, yx * x + yy * y);
  }

  Vector2 undo(Vector2 point) {
    return new Vector2(yy * point.x - xy * point.y, xx * point.y - yx * point.x).divide(area());
  }

  /** Returns the factor on areas, which is negative for a mirror image. */
  double area() {
    return xx * yy - xy * yx;
  }

  boolean keepsCircles() {
    return xy == 0 && yx == 0 && Math.abs(xx) == Math.abs(yy);
  }
}
