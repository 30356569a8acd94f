package kinora.engine.api.internal.geometry;

import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;

/** Part of an ellipse, which a path stores as conics of at most a quarter turn each. */
public record EllipticArc(
    Point center,
    double radiusX,
    double radiusY,
    double rotation,
    double startAngle,
    double sweep) {
  private static final double TURN = 2 * Math.PI;

  public static EllipticArc of(Ellipse ellipse, double startAngle, double sweep) {
    return new EllipticArc(
        ellipse.center(),
        ellipse.radiusX(),
        ellipse.radiusY(),
        ellipse.rotation(),
        Numbers.finite("An arc's start angle", startAngle),
        Math.max(-TURN, Math.min(TURN, Numbers.finite("An arc's sweep", sweep))));
  }

  /** Finds the arc between two different points, working where its ellipse is the unit circle. */
  public static EllipticArc between(
      Point from,
      Point to,
      double radiusX,
      double radiusY,
      double rotation,
      boolean large,
      boolean anticlockwise) {
    Point middle = from.toward(to, 0.5);
    Point chord = from.translated(-to.x(), -to.y()).rotated(-rotation, Point.ORIGIN);
    double x = chord.x() / (2 * radiusX);
    double y = chord.y() / (2 * radiusY);
    double reach = Numbers.length(x, y);
    double growth = Math.max(1, reach);
    double sine = reach / growth;
    double cosine = Math.sqrt((1 - sine) * (1 + sine));
    double side = large == anticlockwise ? -cosine : cosine;
    double centerX = side * y / reach;
    double centerY = -side * x / reach;
    Point center =
        middle
            .translated(centerX * radiusX * growth, centerY * radiusY * growth)
            .rotated(rotation, middle);
    double shortWay = 2 * StrictMath.atan2(sine, cosine);
    double sweep = large ? TURN - shortWay : shortWay;
    double start = StrictMath.atan2(y / growth - centerY, x / growth - centerX);
    return new EllipticArc(
        center,
        radiusX * growth,
        radiusY * growth,
        rotation,
        start,
        anticlockwise ? sweep : -sweep);
  }

  public Point start() {
    return at(startAngle, 1);
  }

  public Point end() {
    return Math.abs(sweep) == TURN ? start() : at(startAngle + sweep, 1);
  }

  /** Adds the conics, the last of which ends exactly at {@code end}. */
  public void appendTo(Path.Builder path, Point end) {
    int pieces = Math.max(1, (int) Math.ceil(Math.abs(sweep) / (TURN / 4) - 1e-9));
    double step = sweep / pieces;
    double weight = StrictMath.cos(step / 2);
    for (int i = 1; i <= pieces; i++) {
      Point control = at(startAngle + (i - 0.5) * step, 1 / weight);
      Point to = i == pieces ? end : at(startAngle + i * step, 1);
      path.conicTo(control.x(), control.y(), to.x(), to.y(), weight);
    }
  }

  private Point at(double angle, double scale) {
    return Point.at(
            scale * radiusX * StrictMath.cos(angle), scale * radiusY * StrictMath.sin(angle))
        .rotated(rotation, Point.ORIGIN)
        .translated(center.x(), center.y());
  }
}
