package kinora.services.physics.internal.simulation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SequentialImpulses;
import org.dyn4j.dynamics.contact.SolvedContact;
import org.dyn4j.geometry.Vector2;

/** dyn4j's solver, with its thresholds taken from the bodies and forces at each contact. */
final class ContactSolver extends SequentialImpulses<SimulatedBody> {
  private final Settings tolerances = new Settings();
  private final Bounces bounces = new Bounces();
  private int iterationsLeft;

  /**
   * Returns the speed below which two bodies do not bounce, since gravity and their forces would
   * bring them together again within a few steps. With no such force along the normal it is 0.
   */
  static double leastBounce(SimulatedBody a, SimulatedBody b, Vector2 normal) {
    return 2 * Math.max(Math.abs(a.gain.dot(normal)), Math.abs(b.gain.dot(normal)));
  }

  private static double leastBounce(ContactConstraint<SimulatedBody> contact) {
    return pushes(contact)
        ? 2 * mostGain(contact)
        : leastBounce(contact.getBody1(), contact.getBody2(), contact.getNormal());
  }

  /** Returns what gravity and forces have added to a contact's approach in this step. */
  private static double gained(ContactConstraint<SimulatedBody> contact) {
    return contact.getBody1().gain.to(contact.getBody2().gain).dot(contact.getNormal());
  }

  /** Returns the most that gravity and forces add to the speed of either body in this step. */
  private static double mostGain(ContactConstraint<SimulatedBody> contact) {
    return Math.max(contact.getBody1().gain.getMagnitude(), contact.getBody2().gain.getMagnitude());
  }

  /** Returns the speed at which a contact closes, which is negative if all its points part. */
  static double approach(ContactConstraint<SimulatedBody> contact) {
    double most = Double.NEGATIVE_INFINITY;
    for (SolvedContact point : contact.getContacts()) {
      Vector2 first = contact.getBody1().getLinearVelocity(point.getPoint());
      Vector2 second = contact.getBody2().getLinearVelocity(point.getPoint());
      most = Math.max(most, first.to(second).dot(contact.getNormal()));
    }
    return most;
  }

  private static boolean pushes(ContactConstraint<SimulatedBody> contact) {
    return contact.getContacts().stream().anyMatch(point -> point.getNormalImpulse() > 0);
  }

  @Override
  @SuppressWarnings("deprecation") // Each detection resets the values, and one precedes each step.
  public void initialize(
      List<ContactConstraint<SimulatedBody>> contacts, TimeStep step, Settings settings) {
    boolean struck = contacts.stream().anyMatch(ContactSolver::isStruck);
    if (struck) {
      contacts.forEach(contact -> contact.setRestitutionVelocity(leastBounce(contact)));
    }
    boolean spread = struck && spread(contacts, step, settings);
    for (ContactConstraint<SimulatedBody> contact : contacts) {
      contact.setRestitution(struck && !spread ? restitution(contact) : 0);
      contact.setRestitutionVelocity(0);
    }
    super.initialize(contacts, step, settings);
    iterationsLeft = settings.getVelocityConstraintSolverIterations();
  }

  private static boolean isStruck(ContactConstraint<SimulatedBody> contact) {
    return contact.getRestitution() > 0
        && approach(contact) - gained(contact) > leastBounce(contact);
  }

  /**
   * Bounces the bodies before the step is solved, and returns whether it has. The velocities
   * already hold this step's gravity, and to reflect that too would make a ball bounce higher each
   * time. It is taken out before the bounce, and put back after.
   *
   * <p>Waves know nothing of joints, so a single one among joined bodies is undone, and left to be
   * solved along with them.
   */
  private boolean spread(
      List<ContactConstraint<SimulatedBody>> contacts, TimeStep step, Settings settings) {
    Map<SimulatedBody, Motion> before = new LinkedHashMap<>();
    for (ContactConstraint<SimulatedBody> contact : contacts) {
      before.computeIfAbsent(contact.getBody1(), Motion::new);
      before.computeIfAbsent(contact.getBody2(), Motion::new);
    }
    Set<SimulatedBody> bodies = before.keySet();
    bodies.forEach(body -> body.getLinearVelocity().subtract(body.gain));
    if (bounces.spread(contacts, step, settings) > 1
        || bodies.stream().noneMatch(body -> body.isJoined)) {
      bodies.forEach(body -> body.getLinearVelocity().add(body.gain));
      return true;
    }
    before.forEach((body, motion) -> body.setVelocity(motion.velocity, motion.spin));
    return false;
  }

  /** Returns the restitution that bounces a contact without reflecting this step's gravity. */
  private static double restitution(ContactConstraint<SimulatedBody> contact) {
    double approach = approach(contact);
    double gained = gained(contact);
    double leaving = contact.getRestitution() * (approach - gained) - gained;
    return isStruck(contact) && approach > 0 && leaving > 0 ? leaving / approach : 0;
  }

  @Override
  public void solveVelocityContraints(
      List<ContactConstraint<SimulatedBody>> contacts, TimeStep step, Settings settings) {
    super.solveVelocityContraints(contacts, step, settings);
    if (--iterationsLeft == 0) {
      noteTakeOffs(contacts);
    }
  }

  /**
   * A held body moves by the velocity with which it ends the step. One that bounces is in flight
   * for all of the step, and would then fall short of its curve, and lose that height each time.
   */
  private static void noteTakeOffs(List<ContactConstraint<SimulatedBody>> contacts) {
    List<SimulatedBody> borne = new ArrayList<>();
    for (ContactConstraint<SimulatedBody> contact : contacts) {
      List<SimulatedBody> pair = List.of(contact.getBody1(), contact.getBody2());
      if (-approach(contact) > mostGain(contact)) {
        pair.forEach(body -> body.isTakingOff = !body.isJoined);
      } else if (pushes(contact)) {
        borne.addAll(pair);
      }
    }
    borne.forEach(body -> body.isTakingOff = false);
  }

  @Override
  public boolean solvePositionContraints(
      List<ContactConstraint<SimulatedBody>> contacts, TimeStep step, Settings settings) {
    boolean solved = true;
    for (ContactConstraint<SimulatedBody> contact : contacts) {
      SimulatedBody a = contact.getBody1();
      SimulatedBody b = contact.getBody2();
      tolerances.setLinearTolerance(SimulatedBody.slop(a, b));
      tolerances.setMaximumLinearCorrection(Math.min(a.thickness(), b.thickness()) / 2);
      solved &= super.solvePositionContraints(List.of(contact), step, tolerances);
    }
    return solved;
  }

  private record Motion(Vector2 velocity, double spin) {
    Motion(SimulatedBody body) {
      this(body.getLinearVelocity().copy(), body.getAngularVelocity());
    }
  }
}
