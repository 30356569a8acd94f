package kinora.engine.app.internal.camera;

import kinora.engine.api.Bounds;
import kinora.engine.api.shape.Point;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;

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

  /** Returns where the shake puts the centre of a view. */
  public Point moved(Point center, Bounds view, double zoom) {
    double reach = strength() * REACH * Math.min(view.width(), view.height()) / zoom;
    return reach == 0
        ? center
        : center.translated(reach * wobble(71, 113), reach * wobble(83, 127));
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
