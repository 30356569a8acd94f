package kinora.services.physics.simulation;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SequentialImpulses;
import org.dyn4j.dynamics.contact.SolvedContact;
import org.dyn4j.geometry.Vector2;

/** dyn4j's solver, with its thresholds taken from the bodies and forces at each contact. */
final class ContactSolver extends SequentialImpulses<SimulatedBody> {
  private final Settings tolerances = new Settings();
  private int iterationsLeft;

  /**
   * Returns the speed below which two bodies do not bounce, since gravity and their forces would
   * bring them together again within a few steps. With no such force along the normal it is 0.
   */
  static double leastBounce(SimulatedBody a, SimulatedBody b, Vector2 normal) {
    return 2 * Math.max(Math.abs(a.gain.dot(normal)), Math.abs(b.gain.dot(normal)));
  }

  /** Returns the most that gravity and forces add to the speed of either body in this step. */
  private static double mostGain(ContactConstraint<SimulatedBody> contact) {
    return Math.max(contact.getBody1().gain.getMagnitude(), contact.getBody2().gain.getMagnitude());
  }

  /** Returns the speed at which a contact closes, which is negative if all its points part. */
  private static double approach(ContactConstraint<SimulatedBody> contact) {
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
  public void initialize(
      List<ContactConstraint<SimulatedBody>> contacts, TimeStep step, Settings settings) {
    for (ContactConstraint<SimulatedBody> contact : contacts) {
      if (contact.getRestitution() > 0) {
        setBounce(contact);
      }
    }
    super.initialize(contacts, step, settings);
    iterationsLeft = settings.getVelocityConstraintSolverIterations();
  }

  /**
   * The velocities already hold this step's gravity, and to reflect that too would make a ball
   * bounce higher each time. It is taken out before the bounce, and put back after.
   */
  @SuppressWarnings("deprecation") // Each detection resets the values, and one precedes each step.
  private static void setBounce(ContactConstraint<SimulatedBody> contact) {
    SimulatedBody a = contact.getBody1();
    SimulatedBody b = contact.getBody2();
    Vector2 normal = contact.getNormal();
    double approach = approach(contact);
    double gained = a.gain.to(b.gain).dot(normal);
    double least = pushes(contact) ? 2 * mostGain(contact) : leastBounce(a, b, normal);
    double leaving = contact.getRestitution() * (approach - gained) - gained;
    boolean bounces = approach > 0 && approach - gained > least && leaving > 0;
    contact.setRestitutionVelocity(0);
    contact.setRestitution(bounces ? leaving / approach : 0);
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
}
