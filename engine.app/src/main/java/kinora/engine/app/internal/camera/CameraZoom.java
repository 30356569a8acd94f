package kinora.engine.app.internal.camera;

import kinora.engine.api.Bounds;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** A camera's zoom, which eases out from the one that was set to fit an area. */
public final class CameraZoom {
  /** Easing never arrives by itself, and pixel art is uneven until it has. */
  private static final double ARRIVED = 1e-4;

  /** Keeps an area that fits exactly at a multiple of the step from dropping to the one below. */
  private static final double SLACK = 1e-9;

  public double least;
  public double step;

  private double most = 1;
  private double before = 1;
  private double now = 1;

  /** Sets the closest zoom. Where nothing is framed, a new one holds at once. */
  public void set(double zoom, boolean framing) {
    if (!framing && zoom != most) {
      jumpTo(zoom);
    }
    most = zoom;
  }

  public void reset() {
    jumpTo(most);
  }

  public void jumpTo(double zoom) {
    before = zoom;
    now = zoom;
  }

  /** Returns the zoom to rest at, for an area or for none. */
  public double goal(@Nullable Rect area, Bounds view) {
    if (area == null) {
      return most;
    }
    double fit = Math.min(view.width() / area.width(), view.height() / area.height());
    if (step > 0 && fit >= step) {
      fit = Math.floor(fit / step + SLACK) * step;
    }
    return Math.min(most, Math.max(least, fit));
  }

  /** Covers a part of the way. The view's width is what eases, so its edges move as its centre. */
  public void ease(double goal, double part) {
    before = now;
    double eased = 1 / ((1 - part) / now + part / goal);
    now = Math.abs(eased - goal) <= ARRIVED * goal ? goal : eased;
  }

  /** Returns the zoom part of the way through the last easing. */
  public double at(double interpolation) {
    return interpolation == 1 || before == now
        ? now
        : 1 / ((1 - interpolation) / before + interpolation / now);
  }
}
