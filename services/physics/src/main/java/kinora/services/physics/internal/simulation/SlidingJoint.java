package kinora.services.physics.internal.simulation;

import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.PrismaticJoint;
import org.dyn4j.geometry.Vector2;

/** Lets one body slide along another. */
final class SlidingJoint extends PrismaticJoint<SimulatedBody> {
  /** dyn4j pulls a slider whose limits are within its tolerance of each other back to 0. */
  private final Settings exact = new Settings();

  SlidingJoint(SimulatedBody first, SimulatedBody second, Vector2 axis) {
    super(first, second, second.getWorldCenter(), axis);
    exact.setLinearTolerance(0);
  }

  @Override
  public void initializeConstraints(TimeStep step, Settings settings) {
    if (motorEnabled && motorSpeed != 0) {
      bodies.forEach(SimulatedBody::keepAwake);
    }
    super.initializeConstraints(step, settings);
  }

  @Override
  public boolean solvePositionConstraints(TimeStep step, Settings settings) {
    Vector2 before = getAnchor1().to(getAnchor2());
    super.solvePositionConstraints(step, exact);
    return before.distance(getAnchor1().to(getAnchor2())) <= settings.getLinearTolerance();
  }
}
