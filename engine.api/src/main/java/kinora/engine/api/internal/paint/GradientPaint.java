package kinora.engine.api.internal.paint;

import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Gradient.Spread;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/**
 * A gradient in a standard place, and the matrix that takes it to its real one. There a linear
 * gradient runs from x = 0 to 1, and a radial one from (focus, 0) to the unit circle.
 */
public record GradientPaint(
    boolean radial, double focus, Matrix3x2dc placement, GradientStops stops, Spread spread)
    implements Gradient, VaryingPaint {
  /** At 1 the focus touches the rim, and half of the plane has no colour. */
  private static final double MAX_FOCUS = 0.99;

  public static GradientPaint linear(Point from, Point to, Color[] colors) {
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    var placement = new Matrix3x2d(dx, dy, -dy, dx, from.x(), from.y());
    return new GradientPaint(false, 0, placement, GradientStops.even(colors), Spread.PAD);
  }

  public static GradientPaint radial(Circle circle, Point focus, Color[] colors) {
    Point center = circle.center();
    double radius = circle.radius();
    double dx = focus.x() - center.x();
    double dy = focus.y() - center.y();
    double distance = Math.sqrt(dx * dx + dy * dy);
    double x = distance > 0 ? radius * dx / distance : radius;
    double y = distance > 0 ? radius * dy / distance : 0;
    double offCenter = radius > 0 ? Math.min(distance / radius, MAX_FOCUS) : 0;
    var placement = new Matrix3x2d(x, y, -y, x, center.x(), center.y());
    return new GradientPaint(true, offCenter, placement, GradientStops.even(colors), Spread.PAD);
  }

  /** Returns the premultiplied colour at a point of the standard place. */
  public int colorAt(double u, double v) {
    double p = u - focus;
    double k = 1 - focus * focus;
    double t = radial ? (focus * p + Math.sqrt(p * p + k * v * v)) / k : u;
    return stops.color(spread(spread, t));
  }

  /** Returns the offset whose colour shows at a distance along a gradient. */
  public static double spread(Spread spread, double t) {
    return switch (spread) {
      case PAD -> t;
      case REPEAT -> t - Math.floor(t);
      case REFLECT -> Math.abs(t - 2 * Math.rint(t / 2));
    };
  }

  @Override
  public Gradient withOffsets(double... offsets) {
    return new GradientPaint(radial, focus, placement, stops.at(offsets), spread);
  }

  @Override
  public Gradient withSpread(Spread other) {
    return new GradientPaint(
        radial, focus, placement, stops, Objects.requireNonNull(other, "spread"));
  }

  @Override
  public Gradient transformed(Matrix3x2dc matrix) {
    Matrix3x2d moved = Require.finite("matrix", matrix).mul(placement, new Matrix3x2d());
    return new GradientPaint(radial, focus, moved, stops, spread);
  }
}
