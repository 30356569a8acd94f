package kinora.services.physics.simulation;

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

  /**
   * Returns the speed below which two bodies do not bounce, since gravity and their forces would
   * bring them together again within a few steps. With no such force along the normal it is 0.
   */
  static double leastBounce(SimulatedBody a, SimulatedBody b, Vector2 normal) {
    return 2 * Math.max(Math.abs(a.gain.dot(normal)), Math.abs(b.gain.dot(normal)));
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
    double approach = 0;
    boolean resting = false;
    for (SolvedContact point : contact.getContacts()) {
      Vector2 at = point.getPoint();
      approach =
          Math.max(approach, a.getLinearVelocity(at).to(b.getLinearVelocity(at)).dot(normal));
      resting |= point.getNormalImpulse() > 0;
    }
    double gained = a.gain.to(b.gain).dot(normal);
    double least =
        resting
            ? 2 * Math.max(a.gain.getMagnitude(), b.gain.getMagnitude())
            : leastBounce(a, b, normal);
    double leaving = contact.getRestitution() * (approach - gained) - gained;
    boolean bounces = approach > 0 && approach - gained > least && leaving > 0;
    contact.setRestitutionVelocity(0);
    contact.setRestitution(bounces ? leaving / approach : 0);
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
