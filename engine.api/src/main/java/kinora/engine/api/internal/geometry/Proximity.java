package kinora.engine.api.internal.geometry;

import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Line;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** Distance, containment and projection for any figures. */
public final class Proximity {
  private Proximity() {}

  public static double distance(Figure a, Figure b) {
    if (a.isEmpty() || b.isEmpty()) {
      return Double.POSITIVE_INFINITY;
    }
    if (a instanceof Line line) {
      return fromLine(line, b);
    }
    if (b instanceof Line line) {
      return fromLine(line, a);
    }
    FigureCore first = FigureCore.of(a);
    FigureCore second = FigureCore.of(b);
    double distance = CoreGap.between(first, second).length() - (first.radius() + second.radius());
    return beyond(first.slack() + second.slack(), distance);
  }

  public static boolean intersects(Figure a, Figure b) {
    return (a instanceof Line || b instanceof Line || near(a.boundingBox(), b.boundingBox()))
        && distance(a, b) == 0;
  }

  public static Point project(Figure figure, Point point) {
    if (figure.isEmpty()) {
      throw new IllegalStateException(
          "Cannot project onto " + figure + ", which has no points; check isEmpty first");
    }
    FigureCore body = FigureCore.of(figure);
    CoreGap gap = CoreGap.fromEdges(body, point);
    Point foot = point.translated(-gap.dx, -gap.dy);
    if (body.radius() == 0) {
      return foot;
    }
    if (gap.length() > body.slack()) {
      double scale =
          body.radius() / (body.encloses(point.x(), point.y()) ? -gap.length() : gap.length());
      return foot.translated(gap.dx * scale, gap.dy * scale);
    }
    // On the core itself the nearest point is straight toward the nearest side of the box.
    Rect box = figure.boundingBox();
    double x = point.x() < box.center().x() ? box.minX() : box.maxX();
    double y = point.y() < box.center().y() ? box.minY() : box.maxY();
    return Math.abs(x - point.x()) <= Math.abs(y - point.y())
        ? Point.at(x, point.y())
        : Point.at(point.x(), y);
  }

  private static boolean near(Rect a, Rect b) {
    double slack = FigureCore.rounding(a) + FigureCore.rounding(b);
    return a.minX() - b.maxX() <= slack
        && b.minX() - a.maxX() <= slack
        && a.minY() - b.maxY() <= slack
        && b.minY() - a.maxY() <= slack;
  }

  private static double fromLine(Line line, Figure figure) {
    double slack = Numbers.ROUNDING * Numbers.magnitude(line.anchor());
    if (figure instanceof Line other) {
      return line.meet(other).isPresent()
          ? 0
          : beyond(slack, Math.abs(line.signedDistance(other.anchor())));
    }
    FigureCore body = FigureCore.of(figure);
    double distance = Double.POSITIVE_INFINITY;
    for (double[] chain : body.chains()) {
      double least = Double.POSITIVE_INFINITY;
      double most = Double.NEGATIVE_INFINITY;
      for (int i = 0; i < chain.length; i += 2) {
        double side = line.signedDistance(Point.at(chain[i], chain[i + 1]));
        least = Math.min(least, side);
        most = Math.max(most, side);
      }
      distance = Math.min(distance, Math.max(least, -most));
    }
    return beyond(slack + body.slack(), distance - body.radius());
  }

  private static double beyond(double slack, double distance) {
    return distance <= slack ? 0 : distance;
  }
}
