package kinora.engine.assets.internal.font;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;

/** A glyph's outline as rings of points, those off the curves included, so that they can move. */
final class GlyphContours implements Path.Visitor {
  /**
   * One contour.
   *
   * @param steps how many of the points each line or curve takes, after the first point
   */
  record Ring(List<Point> points, List<Integer> steps) {
    /** Adds this contour to a path, with other points in place of its own. */
    void appendTo(Path.Builder path, List<Point> moved) {
      path.moveTo(moved.get(0));
      int at = 1;
      for (int step : steps) {
        Point first = moved.get(at);
        Point last = moved.get(at + step - 1);
        if (step == 1) {
          path.lineTo(last);
        } else if (step == 2) {
          path.quadTo(first.x(), first.y(), last.x(), last.y());
        } else {
          Point second = moved.get(at + 1);
          path.cubicTo(first.x(), first.y(), second.x(), second.y(), last.x(), last.y());
        }
        at += step;
      }
      path.close();
    }
  }

  private final List<Ring> rings = new ArrayList<>();

  private GlyphContours() {}

  static List<Ring> of(Path outline) {
    var contours = new GlyphContours();
    outline.walk(contours);
    return contours.rings;
  }

  @Override
  public void moveTo(double x, double y) {
    rings.add(new Ring(new ArrayList<>(List.of(Point.at(x, y))), new ArrayList<>()));
  }

  @Override
  public void lineTo(double x, double y) {
    add(Point.at(x, y));
  }

  @Override
  public void quadTo(double cx, double cy, double x, double y) {
    add(Point.at(cx, cy), Point.at(x, y));
  }

  @Override
  public void cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y) {
    add(Point.at(c1x, c1y), Point.at(c2x, c2y), Point.at(x, y));
  }

  @Override
  public void conicTo(double cx, double cy, double x, double y, double weight) {
    throw new IllegalStateException("No font's outlines have conics");
  }

  @Override
  public void close() {}

  private void add(Point... points) {
    Ring ring = rings.get(rings.size() - 1);
    ring.points.addAll(List.of(points));
    ring.steps.add(points.length);
  }
}
