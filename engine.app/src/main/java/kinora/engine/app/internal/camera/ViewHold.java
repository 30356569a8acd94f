package kinora.engine.app.internal.camera;

import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Hurries a camera's easing as far as it takes to keep an area in view, once it has been there. */
public final class ViewHold {
  /** The part of a step's way that rounding may leave undone. */
  private static final double SLACK = 1e-9;

  private boolean holding;

  /**
   * Returns the part of the way from one view to another to cover. Each edge moves by that part.
   *
   * @param part what easing alone would cover
   */
  public double hurry(double part, @Nullable Rect area, Rect from, Rect to) {
    if (area == null) {
      holding = false;
      return part;
    }
    double across =
        Math.max(
            needed(from.maxX(), to.maxX(), area.maxX()),
            needed(-from.minX(), -to.minX(), -area.minX()));
    double up =
        Math.max(
            needed(from.maxY(), to.maxY(), area.maxY()),
            needed(-from.minY(), -to.minY(), -area.minY()));
    double needed = Math.max(across, up);
    holding = needed <= SLACK + (holding ? 1 : part);
    return holding ? Math.min(1, Math.max(part, needed)) : part;
  }

  /** Returns the part of its way after which an edge has reached a place, or more than 1. */
  private static double needed(double from, double to, double place) {
    return place <= from ? 0 : (place - from) / Math.max(0, to - from);
  }
}
