package kinora.engine.app.internal.camera;

import kinora.engine.api.Bounds;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import org.jspecify.annotations.Nullable;

/** A shake that fades, and depends only on the time that has passed. */
public final class CameraShake implements CanonicalWrite {
  private static final double FADE_PER_SECOND = 1.6;

  /** The reach of the strongest shake, as a part of the view's shorter side. */
  private static final double REACH = 0.04;

  public double scale = 1;

  /** The turn of the strongest shake, in radians. */
  public double tilt;

  private double trauma;
  private double time;

  public void add(double amount) {
    trauma = Math.min(1, trauma + amount);
  }

  public void update(double dt) {
    time = trauma > 0 ? time + dt : time;
    trauma = Math.max(0, trauma - FADE_PER_SECOND * dt);
  }

  /**
   * Returns where the shake puts the centre of a view.
   *
   * @param room where the centre may be, or null for anywhere. One that is too small on both axes
   *     is ignored, or the shake would not show.
   */
  public Point moved(Point center, Bounds view, double zoom, @Nullable Rect room) {
    double most = REACH * Math.min(view.width(), view.height()) / zoom;
    double reach = strength() * most;
    if (reach == 0) {
      return center;
    }
    Point moved = center.translated(reach * wobble(71, 113), reach * wobble(83, 127));
    return room == null || Math.max(room.width(), room.height()) < most
        ? moved
        : Point.at(
            bounced(moved.x(), room.minX(), room.maxX()),
            bounced(moved.y(), room.minY(), room.maxY()));
  }

  /** Turns back what passes an end, so that a view at its limit shakes as much as any. */
  private static double bounced(double value, double min, double max) {
    double back = value < min ? 2 * min - value : value > max ? 2 * max - value : value;
    return Math.max(min, Math.min(back, max));
  }

  public double turn() {
    double most = strength() * tilt;
    return most == 0 ? 0 : most * wobble(59, 97);
  }

  @Override
  public void writeTo(StateHasher hasher) {
    hasher.f64(trauma).f64(time);
  }

  private double strength() {
    return trauma * trauma * scale;
  }

  /** Two sines of unrelated frequencies, from -1 to 1: smooth, with no pattern that shows. */
  private double wobble(double slow, double fast) {
    return 0.65 * StrictMath.sin(slow * time + fast) + 0.35 * StrictMath.sin(fast * time);
  }
}
