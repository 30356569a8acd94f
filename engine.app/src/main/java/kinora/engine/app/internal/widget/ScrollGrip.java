package kinora.engine.app.internal.widget;

import kinora.engine.api.shape.Point;

/** A pointer's hold on a list's content, or on its thumb. Points are given before mirroring. */
final class ScrollGrip {
  final boolean onThumb;

  /** Where along the list the pointer took hold. */
  private final double grabbedAt;

  /** The position, or the thumb's progress, when the pointer took hold. */
  private final double start;

  private double last;

  /** A press on the track beside the thumb holds the thumb by its middle. */
  ScrollGrip(ScrollBar bar, Point point) {
    onThumb = bar.isAt(point);
    last = bar.axis().along(point);
    grabbedAt = onThumb && !bar.hasThumbAt(point) ? bar.thumbCenter() : last;
    start = onThumb ? bar.extent().progress() : bar.extent().position();
  }

  /** Returns whether the thumb is elsewhere than the pointer that has just taken hold. */
  boolean jumps() {
    return grabbedAt != last;
  }

  /**
   * Follows the pointer to a place along the list, and returns how far that scrolls the content.
   */
  double moveTo(double along) {
    double moved = last - along;
    last = along;
    return moved;
  }

  double position() {
    return start + grabbedAt - last;
  }

  double progress(ScrollBar bar) {
    return Frames.clamp(start + (last - grabbedAt) / bar.travel(), 0, 1);
  }
}
