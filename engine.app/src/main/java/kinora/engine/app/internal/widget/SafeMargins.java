package kinora.engine.app.internal.widget;

import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Insets;

/** Joins the margins that a game sets to those of the device. */
public final class SafeMargins {
  private SafeMargins() {}

  /** Returns the larger of the two at each edge. */
  public static Insets atLeast(Insets set, Host host) {
    Bounds visible = host.visibleBounds();
    Rect safe = host.safeArea();
    return new Insets(
        Math.max(set.left(), safe.minX() - visible.left()),
        Math.max(set.top(), visible.top() - safe.maxY()),
        Math.max(set.right(), visible.right() - safe.maxX()),
        Math.max(set.bottom(), safe.minY() - visible.bottom()));
  }
}
