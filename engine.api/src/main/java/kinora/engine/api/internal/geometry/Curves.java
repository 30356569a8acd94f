package kinora.engine.api.internal.geometry;

/** Evaluates one coordinate of a curve at a parameter from 0 to 1. */
final class Curves {
  private Curves() {}

  static double cubic(double p0, double p1, double p2, double p3, double t) {
    double s = 1 - t;
    return s * s * (s * p0 + 3 * t * p1) + t * t * (3 * s * p2 + t * p3);
  }

  static double conic(double p0, double p1, double p2, double weight, double t) {
    double s = 1 - t;
    double middle = 2 * weight * s * t;
    return (s * s * p0 + middle * p1 + t * t * p2) / (s * s + middle + t * t);
  }
}
