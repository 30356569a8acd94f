package kinora.services.physics;

import kinora.engine.api.internal.check.Require;

/**
 * An optional component that the simulation keeps up to date. Setting it sets the body's velocity.
 *
 * @param x model units a second, to the right
 * @param y model units a second, upwards
 * @param spin radians a second, anticlockwise
 */
public record Velocity(double x, double y, double spin) {
  /** At rest. */
  public static final Velocity ZERO = new Velocity(0, 0, 0);

  /** Refuses NaN and infinity. */
  public Velocity {
    Require.finite("x", x);
    Require.finite("y", y);
    Require.finite("spin", spin);
  }
}
