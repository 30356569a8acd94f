package kinora.services.physics.internal.simulation;

import org.dyn4j.dynamics.joint.PairedBodyJoint;
import org.dyn4j.geometry.Vector2;

/**
 * Keeps joints from draining the speed of what swings or spins on them.
 *
 * <p>dyn4j makes a joint's two points move alike along their tangents. But they move on arcs, so
 * each step ends with an error whose correction takes energy. Here the arcs are allowed for.
 */
final class JointArcs {
  /** In radians a step. Beyond it the allowance would overshoot. */
  private static final double MOST_TURN = 0.5;

  private JointArcs() {}

  /** Returns the velocity by which the second anchor's arc leaves its tangent, less the first's. */
  static Vector2 ofAnchors(
      PairedBodyJoint<SimulatedBody> joint, Vector2 onFirst, Vector2 onSecond, double dt) {
    return of(joint.getBody2(), onSecond, dt).subtract(of(joint.getBody1(), onFirst, dt));
  }

  private static Vector2 of(SimulatedBody body, Vector2 anchor, double dt) {
    return of(body.getWorldCenter().to(anchor), body.getAngularVelocity(), dt);
  }

  /** Returns the velocity by which the end of a turning arm leaves its tangent in a step. */
  static Vector2 of(Vector2 arm, double spin, double dt) {
    double turn = Math.min(MOST_TURN, Math.abs(spin) * dt);
    return arm.product(-turn * turn / 2 / dt);
  }

  /** Runs a joint's solver as if its second body had some more velocity. */
  static void solve(PairedBodyJoint<SimulatedBody> joint, Vector2 more, Runnable solver) {
    Vector2 velocity = joint.getBody2().getLinearVelocity();
    Vector2 own = velocity.copy();
    velocity.add(more);
    solver.run();
    if (joint.getBody2().isDynamic()) {
      velocity.subtract(more);
    } else {
      velocity.set(own);
    }
  }
}
