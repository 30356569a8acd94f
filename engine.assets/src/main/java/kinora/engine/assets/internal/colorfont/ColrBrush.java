package kinora.engine.assets.internal.colorfont;

import org.joml.Matrix3x2dc;

/**
 * A colour for every point.
 *
 * @param fromEms takes a point of the glyph to the one that {@code ramp} is asked about
 */
record ColrBrush(ColorLine colors, Ramp ramp, Matrix3x2dc fromEms) {
  /** The ramp of a plain colour. */
  static final Ramp LEVEL = (x, y) -> 0;

  /** Says where on the line of colours a point lies, or NaN if it has no colour. */
  interface Ramp {
    double at(double x, double y);
  }

  /** Returns the premultiplied colour at a point of the glyph. */
  int at(double x, double y, int textColor) {
    Matrix3x2dc m = fromEms;
    double u = m.m00() * x + m.m10() * y + m.m20();
    double v = m.m01() * x + m.m11() * y + m.m21();
    return colors.at(ramp.at(u, v), textColor);
  }

  /** Runs from the first point to the second, in bands that lie along the way to the third. */
  static Ramp linear(double x0, double y0, double x1, double y1, double x2, double y2) {
    double bandX = x2 - x0;
    double bandY = y2 - y0;
    double whole = (x1 - x0) * bandY - (y1 - y0) * bandX;
    return (x, y) -> whole == 0 ? Double.NaN : ((x - x0) * bandY - (y - y0) * bandX) / whole;
  }

  /** Runs from one circle to another. Of two circles through a point, the later shows. */
  static Ramp radial(double x0, double y0, double r0, double x1, double y1, double r1) {
    double dx = x1 - x0;
    double dy = y1 - y0;
    double dr = r1 - r0;
    double a = dx * dx + dy * dy - dr * dr;
    return (x, y) -> {
      // The circle at t passes through the point where a t t - 2 b t + c is 0.
      double b = (x - x0) * dx + (y - y0) * dy + r0 * dr;
      double c = (x - x0) * (x - x0) + (y - y0) * (y - y0) - r0 * r0;
      double root = Math.sqrt(b * b - a * c);
      double later = a == 0 ? c / (2 * b) : b / a + root / Math.abs(a);
      double t = a == 0 || r0 + later * dr >= 0 ? later : b / a - root / Math.abs(a);
      return Double.isFinite(t) && r0 + t * dr >= 0 ? t : Double.NaN;
    };
  }

  /** Runs anticlockwise about a point, between two angles in half turns. */
  static Ramp sweep(double centerX, double centerY, double start, double end) {
    return (x, y) -> {
      double angle = StrictMath.atan2(y - centerY, x - centerX) / Math.PI;
      return ((angle < 0 ? angle + 2 : angle) - start) / (end - start);
    };
  }
}
