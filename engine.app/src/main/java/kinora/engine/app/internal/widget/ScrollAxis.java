package kinora.engine.app.internal.widget;

import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Navigation;
import kinora.engine.app.ui.Size;

/**
 * The way that a list runs, before it is mirrored. Distances along it grow towards its end, and
 * distances across it towards its bar.
 */
enum ScrollAxis {
  VERTICAL,
  HORIZONTAL;

  double along(Point point) {
    return this == VERTICAL ? -point.y() : point.x();
  }

  double across(Point point) {
    return this == VERTICAL ? point.x() : -point.y();
  }

  double start(Rect rect) {
    return this == VERTICAL ? -rect.maxY() : rect.minX();
  }

  double side(Rect rect) {
    return this == VERTICAL ? rect.minX() : -rect.maxY();
  }

  double length(Rect rect) {
    return this == VERTICAL ? rect.height() : rect.width();
  }

  double length(Size size) {
    return this == VERTICAL ? size.height() : size.width();
  }

  double breadth(Rect rect) {
    return this == VERTICAL ? rect.width() : rect.height();
  }

  double breadth(Size size) {
    return this == VERTICAL ? size.width() : size.height();
  }

  Size size(double length, double breadth) {
    return this == VERTICAL ? new Size(breadth, length) : new Size(length, breadth);
  }

  Rect rect(double start, double length, double side, double breadth) {
    return this == VERTICAL
        ? Rect.of(side, -start - length, side + breadth, -start)
        : Rect.of(start, -side - breadth, start + length, -side);
  }

  /** Returns what a bar leaves of a view. */
  Rect narrowed(Rect view, double gutter) {
    return rect(start(view), length(view), side(view), Math.max(0, breadth(view) - gutter));
  }

  /** Returns 1 for a direction that leads towards the end, -1 for its opposite, and otherwise 0. */
  int step(Navigation move, boolean mirrored) {
    int right = mirrored ? -1 : 1;
    return switch (move) {
      case DOWN -> this == VERTICAL ? 1 : 0;
      case UP -> this == VERTICAL ? -1 : 0;
      case RIGHT -> this == HORIZONTAL ? right : 0;
      case LEFT -> this == HORIZONTAL ? -right : 0;
      default -> 0;
    };
  }
}
