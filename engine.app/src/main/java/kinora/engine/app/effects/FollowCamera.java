package kinora.engine.app.effects;

import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.core.math.Scalars;
import org.jspecify.annotations.Nullable;

/**
 * A camera that eases after a target, stays within limits and shakes. It starts at the origin with
 * a zoom of 1, where it changes nothing.
 *
 * <p>Shake is added after the limits, and depends only on the time that has passed.
 */
public final class FollowCamera implements CanonicalWrite {
  private static final double SHAKE_FADE_PER_SECOND = 1.6;

  /** The reach of the strongest shake, as a part of the view's shorter side, and in radians. */
  private static final double SHAKE_REACH = 0.04;

  private static final double SHAKE_TURN = 0.025;

  private final Supplier<Bounds> view;
  private Point target = Point.ORIGIN;
  private Point position = Point.ORIGIN;
  private Point previous = Point.ORIGIN;
  private @Nullable Rect limits;
  private double lag = 0.1;
  private double slackX;
  private double slackY;
  private double zoom = 1;
  private double trauma;
  private double shakeScale = 1;
  private double shakeTime;

  private FollowCamera(Supplier<Bounds> view) {
    this.view = view;
  }

  /** Returns a camera whose view is whatever the host shows. */
  public static FollowCamera of(Host host) {
    return new FollowCamera(host::visibleBounds);
  }

  /** Returns a camera with a view of a fixed size. */
  public static FollowCamera of(Bounds view) {
    Objects.requireNonNull(view, "view");
    return new FollowCamera(() -> view);
  }

  /** Sets the point to move towards. Call it whenever the subject has moved. */
  public void follow(Point target) {
    this.target = Objects.requireNonNull(target, "target");
  }

  /** Moves to a point at once, as at the start of a level. */
  public void jumpTo(Point target) {
    follow(target);
    position = target;
    previous = target;
  }

  /** Sets the seconds in which half of the way to the target is covered: 0.1, or 0 for no lag. */
  public void setLag(double halfLife) {
    lag = Require.nonNegative("halfLife", halfLife);
  }

  /** Sets a box about the centre, in world units, in which the target moves without the camera. */
  public void setDeadZone(double width, double height) {
    slackX = Require.nonNegative("width", width) / 2;
    slackY = Require.nonNegative("height", height) / 2;
  }

  /** Keeps the view inside a part of the world, or centred on it where the view is the larger. */
  public void setLimits(Rect limits) {
    this.limits = Objects.requireNonNull(limits, "limits");
  }

  /** Lets the view go anywhere again. */
  public void clearLimits() {
    limits = null;
  }

  /** Sets the screen units for one world unit. */
  public void setZoom(double zoom) {
    this.zoom = Require.positive("zoom", zoom);
  }

  /**
   * Adds to the shake, which is at most 1 and falls from there to nothing in 0.6 seconds. The
   * movement grows with its square: 0.3 is a tap, and 1 an explosion.
   */
  public void shake(double amount) {
    trauma = Math.min(1, trauma + Require.nonNegative("amount", amount));
  }

  /** Multiplies all shaking, for a player's setting. Zero turns it off. */
  public void setShakeScale(double scale) {
    shakeScale = Require.nonNegative("scale", scale);
  }

  /** Moves towards the target and lets the shake fade. */
  public void update(double dt) {
    Require.nonNegative("dt", dt);
    previous = limited(position);
    double x = clamp(previous.x(), target.x() - slackX, target.x() + slackX);
    double y = clamp(previous.y(), target.y() - slackY, target.y() + slackY);
    Point goal = limited(Point.at(x, y));
    position = lag == 0 ? goal : previous.toward(goal, Scalars.damp(0, 1, lag, dt));
    shakeTime = trauma > 0 ? shakeTime + dt : shakeTime;
    trauma = Math.max(0, trauma - SHAKE_FADE_PER_SECOND * dt);
  }

  /** Returns the camera as it is now, with its shake. */
  public Camera camera() {
    return camera(1);
  }

  /** Returns the camera part of the way through the last update, for a game with fixed steps. */
  public Camera camera(double interpolation) {
    Require.fraction("interpolation", interpolation);
    Point center =
        limited(interpolation == 1 ? position : previous.toward(position, interpolation));
    double strength = trauma * trauma * shakeScale;
    if (strength == 0) {
      return new Camera(center, zoom, 0);
    }
    Bounds size = view.get();
    double reach = strength * SHAKE_REACH * Math.min(size.width(), size.height()) / zoom;
    return new Camera(
        center.translated(reach * wobble(71, 113), reach * wobble(83, 127)),
        zoom,
        strength * SHAKE_TURN * wobble(59, 97));
  }

  /** Writes the position, the target and the shake. */
  @Override
  public void writeTo(StateHasher hasher) {
    hasher.f64(position.x()).f64(position.y()).f64(target.x()).f64(target.y());
    hasher.f64(zoom).f64(trauma).f64(shakeTime);
  }

  /** Two sines of unrelated frequencies, from -1 to 1: smooth, with no pattern that shows. */
  private double wobble(double slow, double fast) {
    return 0.65 * StrictMath.sin(slow * shakeTime + fast) + 0.35 * StrictMath.sin(fast * shakeTime);
  }

  private Point limited(Point point) {
    if (limits == null) {
      return point;
    }
    Bounds size = view.get();
    Point center = limits.center();
    double x = Math.max(0, limits.width() - size.width() / zoom) / 2;
    double y = Math.max(0, limits.height() - size.height() / zoom) / 2;
    return Point.at(
        clamp(point.x(), center.x() - x, center.x() + x),
        clamp(point.y(), center.y() - y, center.y() + y));
  }

  private static double clamp(double value, double min, double max) {
    return Math.max(min, Math.min(value, max));
  }
}
