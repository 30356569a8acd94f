package kinora.services.physics.internal.simulation;

import java.util.List;
import kinora.services.physics.RigidBody;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** An entity's body in dyn4j, which moves with no cap on speed and no loss but its damping. */
final class SimulatedBody extends StrictBody {
  /** The deepest that bodies rest in each other, in metres. */
  private static final double MAX_SLOP = 0.005;

  /** The same for a small body, as a share of its thickness. */
  private static final double SLOP_SHARE = 0.02;

  /** dyn4j takes less for none, and divides by it. */
  private static final double LEAST_MASS = 1e-15;

  final long entity;
  final int serial;

  /** What gravity and its force added to its velocity in this step. */
  final Vector2 gain = new Vector2();

  /** Whether it has a joint or touches something solid. */
  boolean isHeld;

  /** Whether it has a joint. */
  boolean isJoined;

  /** Whether it is leaving what it touches, with nothing to bear it for the rest of the step. */
  boolean isTakingOff;

  /** Whether it is so far into a wall that the least move could take it through. */
  boolean isSunk;

  /** The nearest body among its entity's parents, unless it is dynamic itself. */
  @Nullable SimulatedBody carrier;

  /** How it came to where it is, during a step in which it has moved. */
  @Nullable StepCourse course;

  private final Vector2 flight = new Vector2();
  private final Stillness stillness = new Stillness();
  private boolean upright;
  private boolean isDriven;
  private double thickness;
  private double finest;

  SimulatedBody(long entity, int serial) {
    this.entity = entity;
    this.serial = serial;
  }

  /** Takes a new definition and its pieces, while it is out of the broadphase. */
  void define(RigidBody definition, List<List<ConvexPiece>> parts) {
    removeAllFixtures();
    parts.forEach(part -> part.forEach(this::addFixture));
    upright = definition.upright();
    Mass sum = weigh();
    MassType free = upright ? MassType.FIXED_ANGULAR_VELOCITY : MassType.NORMAL;
    sum.setType(definition.kind() == RigidBody.Kind.DYNAMIC ? free : MassType.INFINITE);
    setMass(sum);
    measure(parts);
    setBullet(definition.fast());
    setLinearDamping(definition.damping());
    setGravityScale(definition.gravityScale());
    gain.zero();
    if (definition.kind() == RigidBody.Kind.FIXED) {
      setVelocity(new Vector2(), 0);
    } else {
      setVelocity(linearVelocity, angularVelocity);
    }
  }

  /** Sensors and lines count only in a body that has nothing else. */
  private Mass weigh() {
    List<ConvexPiece> areas = pieces().stream().filter(ConvexPiece::hasArea).toList();
    List<ConvexPiece> solids = areas.stream().filter(piece -> !piece.isSensor()).toList();
    List<ConvexPiece> heavy = !solids.isEmpty() ? solids : !areas.isEmpty() ? areas : pieces();
    Mass sum =
        heavy.isEmpty()
            ? new Mass()
            : Mass.create(heavy.stream().map(ConvexPiece::createMass).toList());
    sum.setType(MassType.NORMAL);
    return new Mass(
        sum.getCenter(),
        Math.max(LEAST_MASS, sum.getMass()),
        Math.max(LEAST_MASS, sum.getInertia()));
  }

  private void measure(List<List<ConvexPiece>> parts) {
    thickness = radius;
    finest = radius;
    for (List<ConvexPiece> part : parts) {
      double inradius = part.stream().mapToDouble(ConvexPiece::inradius).max().orElse(0);
      finest = Math.min(finest, inradius);
      if (inradius > 0 && !part.get(0).isSensor()) {
        thickness = Math.min(thickness, inradius);
      }
    }
  }

  @SuppressWarnings("unchecked") // It is given no other kind of fixture.
  List<ConvexPiece> pieces() {
    return (List<ConvexPiece>) (List<?>) getFixtures();
  }

  /** Returns half the width of its thinnest solid part. */
  double thickness() {
    return thickness;
  }

  /** Returns how far it may move in a step without being swept. */
  double stride() {
    return isBullet() || isSunk ? 0 : finest / 2;
  }

  /** Returns how deeply two bodies rest in each other. */
  static double slop(SimulatedBody a, SimulatedBody b) {
    return Math.min(MAX_SLOP, SLOP_SHARE * Math.min(a.thickness, b.thickness));
  }

  boolean isCarriedBy(SimulatedBody other) {
    return carrier != null && (carrier.equals(other) || carrier.isCarriedBy(other));
  }

  void setVelocity(Vector2 velocity, double spin) {
    setLinearVelocity(velocity);
    setAngularVelocity(upright ? 0 : spin);
  }

  /** Sets the force and torque that act from now on. */
  void setPush(Vector2 push, double turn) {
    force.set(push);
    torque = turn;
    setAtRest(false);
  }

  /** Keeps it from falling asleep in this step. */
  void keepAwake() {
    isDriven = true;
  }

  /** Returns its transform at a share of the step. */
  StrictTransform at(double time) {
    return course == null ? getTransform() : course.at(time);
  }

  /** Moves and turns it about its centre. */
  void shift(Vector2 distance, double turn) {
    translate(distance);
    rotateAboutCenter(turn);
  }

  @Override
  public void integrateVelocity(Vector2 gravity, TimeStep step, Settings settings) {
    if (!isDynamic()) {
      return;
    }
    double dt = step.getDeltaTime();
    double rate = linearDamping;
    double lost = rate == 0 ? 0 : -StrictMath.expm1(-rate * dt);
    // The integrals, over the step, of the share of speed that is kept and of that integral.
    boolean slight = rate * dt < 1e-7;
    double once = slight ? dt : lost / rate;
    double twice = slight ? dt * dt / 2 : (dt - once) / rate;
    Vector2 acceleration = gravity.product(gravityScale).add(force.product(mass.getInverseMass()));
    flight.set(linearVelocity).multiply(once).add(acceleration.product(twice));
    gain.set(acceleration).multiply(once);
    linearVelocity.multiply(1 - lost).add(gain);
    angularVelocity = angularVelocity * (1 - lost) + torque * mass.getInverseInertia() * once;
  }

  @Override
  public void integratePosition(TimeStep step, Settings settings) {
    if (!isStatic()) {
      double dt = step.getDeltaTime();
      course = new StepCourse(this);
      Vector2 mean = isTakingOff ? gain.product(-0.5).add(linearVelocity) : linearVelocity;
      shift(isDynamic() && !isHeld ? flight : mean.product(dt), angularVelocity * dt);
    }
  }

  @Override
  public double updateAtRestTime(TimeStep step, Settings settings) {
    if (isStatic()) {
      return -1;
    }
    boolean pushed = isDriven || !force.isZero() || torque != 0 || (!isHeld && !gain.isZero());
    isDriven = false;
    if (pushed || !isDynamic()) {
      stillness.reset();
      return 0;
    }
    double speed = Math.abs(angularVelocity);
    if (!linearVelocity.isZero()) {
      speed += linearVelocity.getMagnitude() / radius;
    }
    return stillness.after(step.getDeltaTime(), speed, isHeld, linearDamping > 0);
  }

  @Override
  public void setAtRest(boolean asleep) {
    if (asleep) {
      stillness.reset();
    }
    super.setAtRest(asleep);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SimulatedBody body && body.serial == serial;
  }

  @Override
  public int hashCode() {
    return serial;
  }
}
