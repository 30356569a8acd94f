package kinora.services.physics.internal.simulation;

import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.geometry.Vector2;

/** Keeps a point of each body at a distance, or within one. */
final class Rod extends DistanceJoint<SimulatedBody> {
  Rod(SimulatedBody first, Vector2 onFirst, SimulatedBody second, Vector2 onSecond) {
    super(first, second, onFirst, onSecond);
  }

  Rod asRope(double length) {
    setLimits(0, length);
    setUpperLimitEnabled(true);
    return this;
  }

  @Override
  public void solveVelocityConstraints(TimeStep step, Settings settings) {
    Vector2 from = getAnchor1();
    Vector2 to = getAnchor2();
    Vector2 span = from.to(to);
    Vector2 velocity = body1.getLinearVelocity(from).to(body2.getLinearVelocity(to));
    double spin = span.isZero() ? 0 : span.cross(velocity) / span.getMagnitudeSquared();
    double dt = step.getDeltaTime();
    // To move along the tangent is to lengthen the rod by as much as its arc would fall away.
    Vector2 arcs = JointArcs.ofAnchors(this, from, to, dt).subtract(JointArcs.of(span, spin, dt));
    JointArcs.solve(this, arcs, () -> super.solveVelocityConstraints(step, settings));
  }
}
