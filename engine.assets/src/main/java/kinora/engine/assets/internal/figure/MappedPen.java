package kinora.engine.assets.internal.figure;

import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import org.joml.Matrix3x2dc;

/** Copies contours into a path, moving each point by a matrix. */
record MappedPen(Matrix3x2dc matrix, Path.Builder out) implements Path.Visitor {
  private Point at(double x, double y) {
    return Figures.point(Point.at(x, y), matrix);
  }

  @Override
  public void moveTo(double x, double y) {
    out.moveTo(at(x, y));
  }

  @Override
  public void lineTo(double x, double y) {
    out.lineTo(at(x, y));
  }

  @Override
  public void quadTo(double cx, double cy, double x, double y) {
    Point control = at(cx, cy);
    Point end = at(x, y);
    out.quadTo(control.x(), control.y(), end.x(), end.y());
  }

  @Override
  public void cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y) {
    Point first = at(c1x, c1y);
    Point second = at(c2x, c2y);
    Point end = at(x, y);
    out.cubicTo(first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
  }

  @Override
  public void conicTo(double cx, double cy, double x, double y, double weight) {
    Point control = at(cx, cy);
    Point end = at(x, y);
    out.conicTo(control.x(), control.y(), end.x(), end.y(), weight);
  }

  @Override
  public void close() {
    out.close();
  }
}
