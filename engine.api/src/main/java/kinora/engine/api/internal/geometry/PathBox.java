package kinora.engine.api.internal.geometry;

import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** Finds a path's exact bounding box, from its end points and the turning points of its curves. */
public final class PathBox extends CurveVisitor {
  private final Range xs = new Range();
  private final Range ys = new Range();

  public Rect toRect() {
    return xs.min > xs.max ? Point.ORIGIN.boundingBox() : Rect.of(xs.min, ys.min, xs.max, ys.max);
  }

  @Override
  public void moveTo(double x, double y) {
    lineTo(x, y);
  }

  @Override
  public void lineTo(double x, double y) {
    xs.reach(x);
    ys.reach(y);
  }

  @Override
  public void cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y) {
    xs.cubic(c1x, c2x, x);
    ys.cubic(c1y, c2y, y);
  }

  @Override
  public void conicTo(double cx, double cy, double x, double y, double weight) {
    xs.conic(cx, x, weight);
    ys.conic(cy, y, weight);
  }

  /** The extent along one axis. */
  private static final class Range {
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    private double last;

    void reach(double value) {
      min = Math.min(min, value);
      max = Math.max(max, value);
      last = value;
    }

    void cubic(double p1, double p2, double p3) {
      double p0 = last;
      for (int which = 0; which < 2; which++) {
        double t = root(p3 - p0 + 3 * (p1 - p2), 2 * (p0 - 2 * p1 + p2), p1 - p0, which);
        if (t > 0 && t < 1) {
          reach(cubicAt(p0, p1, p2, p3, t));
        }
      }
      reach(p3);
    }

    void conic(double p1, double p2, double weight) {
      double p0 = last;
      double pull = weight * (p1 - p0);
      for (int which = 0; which < 2; which++) {
        double t = root((weight - 1) * (p2 - p0), p2 - p0 - 2 * pull, pull, which);
        if (t > 0 && t < 1) {
          reach(conicAt(p0, p1, p2, weight, t));
        }
      }
      reach(p2);
    }

    /** Solves a t^2 + b t + c = 0 without cancellation. A missing root is NaN or infinite. */
    private static double root(double a, double b, double c, int which) {
      double q = -(b + Math.copySign(Math.sqrt(b * b - 4 * a * c), b)) / 2;
      return which == 0 ? q / a : c / q;
    }
  }
}
