package kinora.services.physics.internal.simulation;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.collision.manifold.ManifoldPoint;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SequentialImpulses;
import org.dyn4j.dynamics.contact.SolvedContact;

/**
 * Passes a blow through bodies that touch, in waves that take no time.
 *
 * <p>To solve all their contacts at once would treat those that are not yet closing as rigid. One
 * that is opening would then add energy, and a row of balls would move off as one. So each wave
 * bounces the contacts that are closing, and leaves those that this closes to the next.
 */
final class Bounces {
  /** This over the number of contacts bounds the waves, and the iterations of each. */
  private static final int MOST_VISITS = 512;

  /** Any number of contacts may have this many waves. */
  private static final int ASSURED_WAVES = 32;

  /** Below this share of the fastest approach, a blow has died away. */
  private static final double FAINTEST = 1e-6;

  /** A wave keeps its energy only if it is solved until its impulses change by no greater share. */
  private static final double SOLVED = 1e-9;

  private final SequentialImpulses<SimulatedBody> solver = new SequentialImpulses<>();

  /**
   * Bounces the contacts that close faster than their restitution velocities, and returns the
   * number of waves. Some may still be closing, and must then be solved without a bounce.
   */
  int spread(List<ContactConstraint<SimulatedBody>> contacts, TimeStep step, Settings settings) {
    int most = afforded(contacts, ASSURED_WAVES);
    double faint =
        FAINTEST * contacts.stream().mapToDouble(ContactSolver::approach).max().orElse(0);
    for (int count = 0; count < most; count++) {
      List<ContactConstraint<SimulatedBody>> wave = nextWave(contacts, faint);
      if (wave.stream().noneMatch(contact -> contact.getRestitution() > 0)) {
        return count;
      }
      wave.replaceAll(contact -> copy(contact, contact.getRestitution(), settings));
      solve(wave, step, settings);
    }
    return most;
  }

  /** Stops the contacts from closing, with no bounce. */
  void settle(List<ContactConstraint<SimulatedBody>> contacts, TimeStep step, Settings settings) {
    solve(contacts.stream().map(contact -> copy(contact, 0, settings)).toList(), step, settings);
  }

  /** A contact with no restitution is rigid, and is in each wave unless it is opening. */
  private static List<ContactConstraint<SimulatedBody>> nextWave(
      List<ContactConstraint<SimulatedBody>> contacts, double faint) {
    List<ContactConstraint<SimulatedBody>> wave = new ArrayList<>();
    for (ContactConstraint<SimulatedBody> contact : contacts) {
      double least = Math.max(faint, contact.getRestitutionVelocity());
      if (ContactSolver.approach(contact) > (contact.getRestitution() > 0 ? least : -least)) {
        wave.add(contact);
      }
    }
    return wave;
  }

  private void solve(
      List<ContactConstraint<SimulatedBody>> contacts, TimeStep step, Settings settings) {
    solver.initialize(contacts, step, settings);
    int most = afforded(contacts, settings.getVelocityConstraintSolverIterations());
    double last = 0;
    for (int i = 0; i < most; i++) {
      solver.solveVelocityContraints(contacts, step, settings);
      double size = impulseSquares(contacts);
      if (Math.abs(size - last) <= SOLVED * size) {
        return;
      }
      last = size;
    }
  }

  private static int afforded(List<ContactConstraint<SimulatedBody>> contacts, int assured) {
    return Math.max(assured, MOST_VISITS / Math.max(1, contacts.size()));
  }

  private static double impulseSquares(List<ContactConstraint<SimulatedBody>> contacts) {
    double sum = 0;
    for (ContactConstraint<SimulatedBody> contact : contacts) {
      for (SolvedContact point : contact.getContacts()) {
        sum += point.getNormalImpulse() * point.getNormalImpulse();
        sum += point.getTangentialImpulse() * point.getTangentialImpulse();
      }
    }
    return sum;
  }

  /** A contact keeps its impulses and begins with them, so each wave needs a new one. */
  private static ContactConstraint<SimulatedBody> copy(
      ContactConstraint<SimulatedBody> contact, double restitution, Settings settings) {
    var manifold = new Manifold();
    manifold.setNormal(contact.getNormal());
    for (Contact each : contact.getContacts()) {
      var point = new ManifoldPoint(each.getId());
      point.setPoint(each.getPoint());
      point.setDepth(each.getDepth());
      manifold.getPoints().add(point);
    }
    var copy = new ContactConstraint<SimulatedBody>(contact.getCollisionPair());
    double least = contact.getRestitutionVelocity();
    copy.update(manifold, settings, new ContactMaterial(contact.getFriction(), restitution, least));
    return copy;
  }
}
