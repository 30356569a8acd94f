package kinora.engine.app.internal.scene;

import static java.util.Objects.requireNonNull;

import kinora.engine.api.Bounds;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Display;
import kinora.engine.app.Insets;
import kinora.engine.app.Orientation;
import kinora.engine.app.internal.widget.SafeMargins;

/** The display settings of an app. */
public final class DisplaySettings implements Display {
  private final OpenHost host;
  private Insets safeArea = Insets.NONE;
  private Filter filter;
  private boolean debug;

  DisplaySettings(OpenHost host) {
    this.host = host;
    filter = host.filter();
    debug = host.inspector().isEnabled();
  }

  @Override
  public Orientation orientation() {
    return host.window().pixelWidth() > host.window().pixelHeight()
        ? Orientation.LANDSCAPE
        : Orientation.PORTRAIT;
  }

  @Override
  public Insets safeArea() {
    return SafeMargins.atLeast(safeArea, host);
  }

  /** Returns what the safe area's margins leave of the visible area. */
  Rect insideSafeArea() {
    Bounds visible = host.visibleBounds();
    Insets margins = safeArea();
    return Rect.between(
        Point.at(visible.left() + margins.left(), visible.bottom() + margins.bottom()),
        Point.at(visible.right() - margins.right(), visible.top() - margins.top()));
  }

  @Override
  public void setSafeArea(Insets insets) {
    safeArea = requireNonNull(insets, "insets");
  }

  @Override
  public Filter filter() {
    return filter;
  }

  @Override
  public void setFilter(Filter filter) {
    this.filter = requireNonNull(filter, "filter");
  }

  @Override
  public boolean isDebug() {
    return debug;
  }

  @Override
  public void setDebug(boolean debug) {
    this.debug = debug;
  }
}
