package kinora.engine.app.internal.widget;

import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Anchor;

/** Arithmetic on the rectangles that widgets lie in. */
public final class Frames {
  private Frames() {}

  /** Returns a rectangle of some size at a side, a corner or the centre of a space. */
  public static Rect place(Anchor anchor, Rect space, double width, double height) {
    double x =
        switch (anchor) {
          case TOP_LEFT, LEFT, BOTTOM_LEFT -> 0;
          case TOP, CENTER, BOTTOM -> 0.5;
          case TOP_RIGHT, RIGHT, BOTTOM_RIGHT -> 1;
        };
    double y =
        switch (anchor) {
          case BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT -> 0;
          case LEFT, CENTER, RIGHT -> 0.5;
          case TOP_LEFT, TOP, TOP_RIGHT -> 1;
        };
    double left = space.minX() + x * (space.width() - width);
    double bottom = space.minY() + y * (space.height() - height);
    return Rect.of(left, bottom, left + width, bottom + height);
  }

  /** Moves each side inwards, or outwards if negative, but not past the centre. */
  public static Rect inset(Rect rect, double x, double y) {
    return Rect.centered(
        rect.center(), Math.max(0, rect.width() - 2 * x), Math.max(0, rect.height() - 2 * y));
  }

  /** Swaps left and right about the centre of a space. */
  public static Rect reflect(Rect rect, Rect space) {
    double sum = space.minX() + space.maxX();
    return Rect.of(sum - rect.maxX(), rect.minY(), sum - rect.minX(), rect.maxY());
  }

  /** Returns whether two rectangles reach into each other by more than a depth, both ways. */
  public static boolean overlap(Rect a, Rect b, double depth) {
    return a.maxX() - b.minX() > depth
        && b.maxX() - a.minX() > depth
        && a.maxY() - b.minY() > depth
        && b.maxY() - a.minY() > depth;
  }

  /** Presses a rectangle into a limit, flat against its side if it lies outside. */
  static Rect within(Rect rect, Rect limit) {
    return Rect.of(
        clamp(rect.minX(), limit.minX(), limit.maxX()),
        clamp(rect.minY(), limit.minY(), limit.maxY()),
        clamp(rect.maxX(), limit.minX(), limit.maxX()),
        clamp(rect.maxY(), limit.minY(), limit.maxY()));
  }

  public static boolean contains(Rect rect, Point p) {
    return p.x() >= rect.minX()
        && p.x() <= rect.maxX()
        && p.y() >= rect.minY()
        && p.y() <= rect.maxY();
  }

  public static double clamp(double value, double min, double max) {
    return Math.max(min, Math.min(max, value));
  }
}
