package kinora.engine.api.internal.geometry;

import kinora.engine.api.shape.Path;

/** A visitor that evaluates curves: one coordinate at a time, at a parameter from 0 to 1. */
abstract class CurveVisitor implements Path.Visitor {
  @Override
  public void quadTo(double cx, double cy, double x, double y) {
    conicTo(cx, cy, x, y, 1);
  }

  @Override
  public void close() {}

  static double cubicAt(double p0, double p1, double p2, double p3, double t) {
    double s = 1 - t;
    return s * s * (s * p0 + 3 * t * p1) + t * t * (3 * s * p2 + t * p3);
  }

  static double conicAt(double p0, double p1, double p2, double weight, double t) {
    double s = 1 - t;
    double middle = 2 * weight * s * t;
    return (s * s * p0 + middle * p1 + t * t * p2) / (s * s + middle + t * t);
  }
}
