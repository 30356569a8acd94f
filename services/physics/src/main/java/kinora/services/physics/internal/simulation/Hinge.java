package kinora.services.physics.internal.simulation;

import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Matrix22;
import org.dyn4j.geometry.Vector2;

/** Pins two bodies together at a point, with limits of any number of turns. */
final class Hinge extends RevoluteJoint<SimulatedBody> {
  /** dyn4j's limits lie within half a turn of a reference, which is kept near the angle. */
  private static final double WINDOW = 3;

  /** The most that one pass turns it back within its limits, in radians. */
  private static final double MOST_CORRECTION = 0.15;

  private final double start = relativeAngle();
  private double min;
  private double max;
  private double reference;

  Hinge(SimulatedBody first, SimulatedBody second, Vector2 pivot) {
    super(first, second, pivot);
  }

  private double relativeAngle() {
    return body2.getTransform().angle() - body1.getTransform().angle();
  }

  void limit(double min, double max) {
    this.min = min;
    this.max = max;
    centreWindow();
  }

  private void centreWindow() {
    reference = relativeAngle() - start;
    setLimitsReferenceAngle(start + reference);
    setLimitsEnabled(inWindow(min), inWindow(max));
  }

  private double inWindow(double limit) {
    return Math.max(-WINDOW, Math.min(limit - reference, WINDOW));
  }

  @Override
  public void initializeConstraints(TimeStep step, Settings settings) {
    if (limitsEnabled && Math.abs(relativeAngle() - start - reference) > 1) {
      centreWindow();
    }
    if (motorEnabled && motorSpeed != 0) {
      bodies.forEach(SimulatedBody::keepAwake);
    }
    super.initializeConstraints(step, settings);
  }

  @Override
  public void solveVelocityConstraints(TimeStep step, Settings settings) {
    Vector2 arcs = JointArcs.ofAnchors(this, getAnchor1(), getAnchor2(), step.getDeltaTime());
    JointArcs.solve(this, arcs, () -> super.solveVelocityConstraints(step, settings));
  }

  /** dyn4j's own takes one entry of its matrix from the start of the step, and so misses. */
  @Override
  public boolean solvePositionConstraints(TimeStep step, Settings settings) {
    double angle = relativeAngle() - start;
    double excess = limitsEnabled ? angle - Math.max(min, Math.min(angle, max)) : 0;
    turnBack(Math.max(-MOST_CORRECTION, Math.min(excess, MOST_CORRECTION)));
    Vector2 gap = getAnchor1().to(getAnchor2());
    var inverseMass = new Matrix22();
    addInverseMass(body1, getAnchor1(), inverseMass);
    addInverseMass(body2, getAnchor2(), inverseMass);
    Vector2 push = inverseMass.solve(gap);
    shove(body1, getAnchor1(), push);
    shove(body2, getAnchor2(), push.getNegative());
    return gap.getMagnitude() <= settings.getLinearTolerance()
        && Math.abs(excess) <= settings.getAngularTolerance();
  }

  private void turnBack(double angle) {
    double first = body1.getMass().getInverseInertia();
    double second = body2.getMass().getInverseInertia();
    if (first + second > 0) {
      body1.rotateAboutCenter(angle * first / (first + second));
      body2.rotateAboutCenter(-angle * second / (first + second));
    }
  }

  private static void addInverseMass(SimulatedBody body, Vector2 anchor, Matrix22 sum) {
    Vector2 arm = body.getWorldCenter().to(anchor);
    double linear = body.getMass().getInverseMass();
    double angular = body.getMass().getInverseInertia();
    double mixed = -angular * arm.x * arm.y;
    sum.add(
        new Matrix22(
            linear + angular * arm.y * arm.y, mixed, mixed, linear + angular * arm.x * arm.x));
  }

  private static void shove(SimulatedBody body, Vector2 anchor, Vector2 push) {
    double turn = body.getWorldCenter().to(anchor).cross(push) * body.getMass().getInverseInertia();
    body.shift(push.product(body.getMass().getInverseMass()), turn);
  }
}
