package kinora.engine.api.internal.tessellation;

/** The transform to the device, and the visible area and pixel size in a shape's own units. */
final class TessellationView {
  /** The pixels by which a chord may stray from its curve, before its ends shift to balance it. */
  private static final double TOLERANCE = 0.03;

  /** Leaves a sink room to multiply two coordinates. */
  private static final double FARTHEST = 1e150;

  double minX;
  double minY;
  double maxX;
  double maxY;

  /** The length of a pixel in the direction that is magnified most. */
  double pixel;

  private double left;
  private double top;
  private double right;
  private double bottom;
  private double a = 1;
  private double b;
  private double c;
  private double d = 1;
  private double tx;
  private double ty;
  private boolean stale = true;
  private boolean visible;

  void setArea(double left, double top, double right, double bottom) {
    stale |= left != this.left || top != this.top || right != this.right || bottom != this.bottom;
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  void setTransform(double a, double b, double c, double d, double tx, double ty) {
    stale |= a != this.a || b != this.b || c != this.c || d != this.d;
    stale |= tx != this.tx || ty != this.ty;
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
  }

  /** Brings the fields up to date, and returns whether anything can be seen at all. */
  boolean prepare() {
    if (stale) {
      stale = false;
      double inverse = 1 / (a * d - b * c);
      double x = (left + right) / 2 - tx;
      double y = (top + bottom) / 2 - ty;
      double width = (right - left) / 2 + 1;
      double height = (bottom - top) / 2 + 1;
      double centerX = (d * x - c * y) * inverse;
      double centerY = (a * y - b * x) * inverse;
      double reachX = (Math.abs(d) * width + Math.abs(c) * height) * Math.abs(inverse);
      double reachY = (Math.abs(b) * width + Math.abs(a) * height) * Math.abs(inverse);
      minX = centerX - reachX;
      maxX = centerX + reachX;
      minY = centerY - reachY;
      maxY = centerY + reachY;
      // The floor bounds the work under a transform that stretches one way by millions.
      pixel = Math.max(2 / (length(a + d, b - c) + length(a - d, b + c)), 1e-7 * (reachX + reachY));
      visible =
          left < right && top < bottom && pixel > 0 && Double.isFinite(maxX - minX + maxY - minY);
    }
    return visible;
  }

  double tolerance() {
    return TOLERANCE * pixel;
  }

  double deviceX(double x, double y) {
    return bounded(a * x + c * y + tx);
  }

  double deviceY(double x, double y) {
    return bounded(b * x + d * y + ty);
  }

  private static double bounded(double value) {
    return Math.abs(value) <= FARTHEST ? value : value < 0 ? -FARTHEST : FARTHEST;
  }

  static double length(double x, double y) {
    double square = x * x + y * y;
    return square < Double.MAX_VALUE ? Math.sqrt(square) : StrictMath.hypot(x, y);
  }
}
