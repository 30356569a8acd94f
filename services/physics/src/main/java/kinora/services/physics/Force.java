package kinora.services.physics;

import kinora.engine.api.internal.check.Require;

/**
 * An optional component that pushes a body's centre of mass for as long as it is there.
 *
 * @param x mass times model units a second squared, to the right
 * @param y the same, upwards
 * @param torque force times model units, anticlockwise
 */
public record Force(double x, double y, double torque) {
  /** Refuses NaN and infinity. */
  public Force {
    Require.finite("x", x);
    Require.finite("y", y);
    Require.finite("torque", torque);
  }
}
