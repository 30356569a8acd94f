package kinora.engine.loop.internal.latch;

import kinora.engine.api.Bounds;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.loop.Fit;

/** The one mapping between a surface's pixels and model units, for drawing and for pointers. */
public final class SurfaceMapping {
  /** Keeps the scale and its inverse finite, whatever the bounds. */
  private static final double MOST_SCALE = 1e100;

  public final Viewport viewport;
  public final Bounds visible;
  private final Fit fit;
  private final Bounds bounds;

  /** Fits bounds to a surface that is not empty. */
  public SurfaceMapping(Fit fit, Bounds bounds, int width, int height) {
    this.fit = fit;
    this.bounds = bounds;
    double scale = Math.min(width / bounds.width(), height / bounds.height());
    scale = Math.max(1 / MOST_SCALE, Math.min(MOST_SCALE, scale));
    boolean whole = fit == Fit.WHOLE_NUMBER && scale >= 1;
    if (whole) {
      scale = Math.floor(scale);
    }
    double halfWidth = bounds.width() * scale / 2;
    double halfHeight = bounds.height() * scale / 2;
    double x = whole ? Math.floor(width / 2.0 - halfWidth) + halfWidth : width / 2.0;
    double y = whole ? Math.floor(height / 2.0 - halfHeight) + halfHeight : height / 2.0;
    if (fit == Fit.EXPAND) {
      viewport = new Viewport(width, height, scale, 0, 0, width, height, x, y);
      visible = Bounds.of(width / scale, height / scale);
    } else {
      int left = edge(x - halfWidth, width);
      int top = edge(y - halfHeight, height);
      int right = edge(x + halfWidth, width);
      int bottom = edge(y + halfHeight, height);
      viewport = new Viewport(width, height, scale, left, top, right, bottom, x, y);
      visible = bounds;
    }
  }

  private static int edge(double position, int size) {
    return (int) Math.max(0, Math.min(size, Math.round(position)));
  }

  /** Returns the mapping for these bounds and this surface: this one, if neither has changed. */
  public SurfaceMapping following(Bounds bounds, int width, int height) {
    boolean same =
        bounds.width() == this.bounds.width()
            && bounds.height() == this.bounds.height()
            && width == viewport.width()
            && height == viewport.height();
    return same ? this : new SurfaceMapping(fit, bounds, width, height);
  }

  /** Returns the mapping of the same bounds on a surface of some size. */
  SurfaceMapping resized(int width, int height) {
    return following(bounds, width, height);
  }

  /** Returns what is visible, less the surface's covered edges where they reach past the bars. */
  public Rect uncovered(SurfaceState surface) {
    double left = visible.left() + reach(surface.coveredLeft - viewport.left());
    double top = visible.top() - reach(surface.coveredTop - viewport.top());
    double right =
        visible.right() - reach(surface.coveredRight - (viewport.width() - viewport.right()));
    double bottom =
        visible.bottom() + reach(surface.coveredBottom - (viewport.height() - viewport.bottom()));
    return Rect.of(left, Math.min(bottom, top), Math.max(left, right), top);
  }

  private double reach(int pixels) {
    return Math.max(0, pixels) / viewport.scale();
  }

  Point toModel(double x, double y) {
    return Point.at(
        (x - viewport.originX()) / viewport.scale(), (viewport.originY() - y) / viewport.scale());
  }
}
