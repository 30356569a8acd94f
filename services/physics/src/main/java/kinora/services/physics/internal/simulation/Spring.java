package kinora.services.physics.internal.simulation;

import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.geometry.Vector2;

/**
 * A spring that loses only what its damping takes, where dyn4j's loses a quarter of its swing each
 * second at 1 Hz. Its force is a weighted mean over three steps (Newmark's average acceleration).
 * One that swings in under five steps would gain energy as it turns, so its force leans towards
 * that at the step's end, which damps it.
 */
final class Spring extends DistanceJoint<SimulatedBody> {
  /** Half the phase of one step, in radians, above which a spring is made no stiffer. */
  private static final double STIFFEST = 1.3;

  private final double frequency;
  private final double dampingRatio;
  private Vector2 from = getAnchor1();
  private Vector2 to = getAnchor2();
  private Vector2 direction = new Vector2();
  private Vector2 lastVelocity = velocity();

  /** The impulse in a step is minus the sum of this and the softness times the stretching speed. */
  private double pull;

  private double softness;
  private double inverseMass;
  private double total;

  Spring(
      SimulatedBody first,
      Vector2 onFirst,
      SimulatedBody second,
      Vector2 onSecond,
      double frequency,
      double dampingRatio) {
    super(first, second, onFirst, onSecond);
    this.frequency = frequency;
    this.dampingRatio = dampingRatio;
  }

  private Vector2 velocity() {
    return body1.getLinearVelocity(from).to(body2.getLinearVelocity(to));
  }

  @Override
  public void initializeConstraints(TimeStep step, Settings settings) {
    double dt = step.getDeltaTime();
    from = getAnchor1();
    to = getAnchor2();
    direction = from.to(to);
    double extension = direction.normalize() - restDistance;
    double inverse = body1.getMass().getInverseMass() + body2.getMass().getInverseMass();
    double mass = inverse == 0 ? 0 : 1 / inverse;
    double rate = 2 / dt * StrictMath.tan(Math.min(STIFFEST, Math.PI * frequency * dt));
    double stiffness = mass * rate * rate;
    double drag = 2 * dampingRatio * mass * rate;
    double lastSpeed = lastVelocity.dot(direction);
    double lean = Math.max(0, Math.min(1, (frequency * dt - 0.2) * 10));
    pull = dt * (stiffness * extension + (1 - lean) * (drag / 2 - stiffness * dt / 4) * lastSpeed);
    softness = dt * (stiffness * dt * (1 + 3 * lean) / 4 + drag * (1 + lean) / 2);
    inverseMass = inverse + turning(body1, from) + turning(body2, to);
    apply(total);
  }

  private double turning(SimulatedBody body, Vector2 anchor) {
    double arm = body.getWorldCenter().to(anchor).cross(direction);
    return arm * arm * body.getMass().getInverseInertia();
  }

  @Override
  public void solveVelocityConstraints(TimeStep step, Settings settings) {
    double missing = -(total + pull + softness * velocity().dot(direction));
    double impulse = missing / (1 + softness * inverseMass);
    total += impulse;
    apply(impulse);
  }

  private void apply(double impulse) {
    body1.applyImpulse(direction.product(-impulse), from);
    body2.applyImpulse(direction.product(impulse), to);
  }

  @Override
  public boolean solvePositionConstraints(TimeStep step, Settings settings) {
    lastVelocity =
        from.to(to).to(getAnchor1().to(getAnchor2())).multiply(step.getInverseDeltaTime());
    return true;
  }
}
