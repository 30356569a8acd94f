package kinora.services.physics.internal.simulation;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinora.services.physics.PhysicsConfig;
import kinora.services.physics.RigidBody;
import kinora.services.physics.internal.simulation.ContactTracker.Touch;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.world.NarrowphaseCollisionData;
import org.dyn4j.world.World;
import org.dyn4j.world.listener.CollisionListenerAdapter;

/**
 * dyn4j's contacts, islands and joints, stepped without its lists of bodies and joints, from which
 * each removal costs their length, and with {@link Sweeps} in place of its continuous detection.
 */
final class BodyWorld extends World<SimulatedBody> {
  /** How far a joint may be from where it should, in metres and in radians. */
  private static final double JOINT_TOLERANCE = 1e-3;

  final Units units;
  final PieceTree broadphase = new PieceTree();
  final Narrowphase narrowphase = new Narrowphase();
  final OneWays oneWays;
  final SurfaceSeams seams;
  final ContactTracker tracker;

  private final Set<SimulatedBody> members = new LinkedHashSet<>();
  private final Set<SimulatedBody> disturbed = new LinkedHashSet<>();
  private final List<SimulatedBody> leaving = new ArrayList<>();
  private final Sweeps sweeps;

  BodyWorld(PhysicsConfig config) {
    units = new Units(config.scale());
    oneWays = new OneWays(1 / config.stepRate());
    seams = new SurfaceSeams(broadphase, narrowphase, oneWays);
    tracker = new ContactTracker(units);
    broadphaseDetector = broadphase.detector;
    broadphaseFilter = (a, first, b, second) -> meet(a, b);
    narrowphaseDetector = narrowphase;
    contactConstraintSolver = new ContactSolver();
    timeStep.update(1 / config.stepRate());
    settings.setVelocityConstraintSolverIterations(config.iterations());
    settings.setPositionConstraintSolverIterations((config.iterations() + 2) / 3);
    settings.setLinearTolerance(JOINT_TOLERANCE);
    settings.setAngularTolerance(JOINT_TOLERANCE);
    sweeps = new Sweeps(this);
    addContactListener(tracker);
    addCollisionListener(
        new CollisionListenerAdapter<>() {
          @Override
          public boolean collision(NarrowphaseCollisionData<SimulatedBody, BodyFixture> data) {
            ConvexPiece a = (ConvexPiece) data.getFixture1();
            ConvexPiece b = (ConvexPiece) data.getFixture2();
            seams.smooth(a, b, data.getPenetration());
            return oneWays.allow(a, b, data.getPenetration(), true);
          }
        });
  }

  int size() {
    return members.size();
  }

  /** Returns the bodies, oldest first. */
  Iterable<SimulatedBody> members() {
    return members;
  }

  boolean meet(ConvexPiece a, ConvexPiece b) {
    return a.canMeet(b) && meet(a.body, b.body) && !oneWays.arePassing(a, b);
  }

  private boolean meet(SimulatedBody a, SimulatedBody b) {
    // dyn4j goes through the joints of the first, and the ground may have thousands.
    boolean fewer = getJoints(a).size() <= getJoints(b).size();
    return !a.isCarriedBy(b) && !b.isCarriedBy(a) && !(fewer ? isJoined(a, b) : isJoined(b, a));
  }

  /** Adds a body, or gives one that is here new pieces. */
  void define(SimulatedBody body, RigidBody definition, List<List<ConvexPiece>> parts) {
    broadphaseDetector.remove(body);
    body.define(definition, parts);
    members.add(body);
    constraintGraph.addBody(body);
    teleported(body);
  }

  void teleported(SimulatedBody body) {
    broadphase.update(body);
    disturbed.add(body);
    body.setAtRest(false);
  }

  void remove(SimulatedBody body) {
    List.copyOf(getJoints(body)).forEach(this::unjoin);
    broadphaseDetector.remove(body);
    members.remove(body);
    disturbed.add(body);
    leaving.add(body);
  }

  void join(Joint<SimulatedBody> joint) {
    joint.setOwner(this);
    constraintGraph.addJoint(joint);
    disturb(joint);
  }

  void unjoin(Joint<SimulatedBody> joint) {
    if (joint.getOwner() != null) {
      joint.setOwner(null);
      constraintGraph.removeJoint(joint);
      disturb(joint);
    }
  }

  static void wake(Joint<SimulatedBody> joint) {
    joint.getBodies().forEach(body -> body.setAtRest(false));
  }

  private void disturb(Joint<SimulatedBody> joint) {
    wake(joint);
    updateRequired = true;
  }

  /** Moves the bodies by one step. {@link #findContacts} must follow. */
  void advance() {
    if (updateRequired || !disturbed.isEmpty()) {
      takeInChanges();
    }
    members.forEach(this::noteWhatHolds);
    constraintGraph.solve(contactConstraintSolver, gravity, timeStep, settings);
    sweeps.run(members.stream().filter(body -> body.course != null).toList());
  }

  /** Ends the step, and returns how it has changed the contacts. */
  List<Touch> findContacts() {
    tracker.beforeLastSearch();
    detect();
    oneWays.endSearch();
    return tracker.changes();
  }

  /** Wakes what the game has moved a body away from, and what it has moved one into. */
  private void takeInChanges() {
    disturbed.forEach(this::wakeNeighbours);
    constraintGraph.removeAllContactConstraints();
    leaving.forEach(constraintGraph::removeBody);
    leaving.clear();
    detect();
    oneWays.endSearch();
    disturbed.forEach(this::wakeNeighbours);
    disturbed.clear();
    updateRequired = false;
  }

  private void wakeNeighbours(SimulatedBody body) {
    for (ContactConstraint<SimulatedBody> contact : getContacts(body)) {
      if (!contact.isSensor()) {
        contact.getOtherBody(body).setAtRest(false);
      }
    }
    getJoints(body).forEach(this::disturb);
  }

  private void noteWhatHolds(SimulatedBody body) {
    body.isJoined = body.isDynamic() && !getJoints(body).isEmpty();
    body.isHeld = body.isJoined;
    body.isTakingOff = false;
    body.isSunk = false;
    if (!body.isDynamic()) {
      return;
    }
    for (ContactConstraint<SimulatedBody> contact : getContacts(body)) {
      body.isHeld |= !contact.isSensor();
      if (!contact.isSensor() && !contact.getOtherBody(body).isDynamic()) {
        for (Contact point : contact.getContacts()) {
          body.isSunk |= point.getDepth() > body.thickness() / 4;
        }
      }
    }
  }

  void wakeAll() {
    members.forEach(body -> body.setAtRest(false));
  }
}
