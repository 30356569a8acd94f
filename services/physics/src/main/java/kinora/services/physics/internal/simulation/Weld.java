package kinora.services.physics.internal.simulation;

import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.WeldJoint;
import org.dyn4j.geometry.Vector2;

/** Makes two bodies move as one. */
final class Weld extends WeldJoint<SimulatedBody> {
  Weld(SimulatedBody first, SimulatedBody second) {
    super(first, second, (second.isDynamic() ? second : first).getWorldCenter());
  }

  @Override
  public void solveVelocityConstraints(TimeStep step, Settings settings) {
    Vector2 arcs = JointArcs.ofAnchors(this, getAnchor1(), getAnchor2(), step.getDeltaTime());
    JointArcs.solve(this, arcs, () -> super.solveVelocityConstraints(step, settings));
  }
}
