package kinora.services.physics.internal.simulation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.dyn4j.collision.BasicCollisionItem;
import org.dyn4j.collision.BasicCollisionPair;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.ValueMixer;
import org.jspecify.annotations.Nullable;

/** Has two pieces meet partway through a step, and sends their bodies on for the rest of it. */
final class Impacts {
  private final Bounces bounces = new Bounces();
  private final BodyWorld world;

  Impacts(BodyWorld world) {
    this.world = world;
  }

  /** Reports a meeting at a share of the step, and returns the bodies whose courses it bent. */
  List<SimulatedBody> resolve(ConvexPiece a, ConvexPiece b, double time) {
    var moment = new Moment(time);
    moment.rewind(a.body);
    moment.rewind(b.body);
    List<SimulatedBody> turned;
    if (a.isSensor() || b.isSensor()) {
      touch(a, b, moment, new ArrayList<>());
      turned = List.of();
    } else if ((a.part.isOneWay() || b.part.isOneWay()) && overlap(a, b, moment) == null) {
      turned = List.of();
    } else if (a.body.isDynamic() && b.body.isDynamic() && (a.body.isHeld || b.body.isHeld)) {
      touch(a, b, moment, new ArrayList<>());
      turned = List.of(rides(a.body, b.body) ? ride(a.body, b, moment) : ride(b.body, a, moment));
    } else {
      turned = Stream.of(a.body, b.body).filter(SimulatedBody::isDynamic).toList();
      bounce(turned, moment);
    }
    moment.end();
    return turned;
  }

  private static boolean rides(SimulatedBody a, SimulatedBody b) {
    return a.isHeld == b.isHeld
        ? a.getLinearVelocity().getMagnitude() >= b.getLinearVelocity().getMagnitude()
        : b.isHeld;
  }

  /**
   * How a held body gives way depends on all that holds it, which the next step's solver knows.
   * Until then the other keeps its velocity, and goes along with the piece that it met.
   */
  private static SimulatedBody ride(SimulatedBody rider, ConvexPiece mount, Moment moment) {
    StrictTransform end = moment.endOf(mount.body);
    boolean round = mount.getShape() instanceof Circle;
    Vector2 seat = round ? mount.centre() : rider.getWorldCenter();
    Vector2 distance = seat.to(end.getTransformed(mount.body.getLocalPoint(seat)));
    boolean turns = !round && rider.getMass().getInverseInertia() > 0;
    moment.sendOn(rider, distance, turns ? end.angle() - mount.body.getTransform().angle() : 0);
    return rider;
  }

  /** Solves all that the bodies touch at once, so a box that lands flat on two tiles stays flat. */
  private void bounce(List<SimulatedBody> bodies, Moment moment) {
    List<ContactConstraint<SimulatedBody>> contacts = new ArrayList<>();
    for (SimulatedBody body : bodies) {
      forSolidsNear(body, List.of(), (piece, wall) -> liftOut(piece, wall, moment));
    }
    for (SimulatedBody body : bodies) {
      List<SimulatedBody> later = bodies.subList(bodies.indexOf(body) + 1, bodies.size());
      forSolidsNear(body, later, (piece, other) -> touch(piece, other, moment, contacts));
    }
    TimeStep step = world.getTimeStep();
    bounces.spread(contacts, step, world.getSettings());
    bounces.settle(contacts, step, world.getSettings());
    double left = 1 - moment.time;
    double seconds = left * step.getDeltaTime();
    for (SimulatedBody body : bodies) {
      Vector2 mean = gainInFlight(body, left / 2).add(body.getLinearVelocity());
      Vector2 distance = mean.multiply(seconds).add(toCurve(body, moment.time));
      moment.sendOn(body, distance, body.getAngularVelocity() * seconds);
    }
  }

  /** A course is a chord of a body's curve, and each bounce would lose the height between them. */
  private Vector2 toCurve(SimulatedBody body, double time) {
    double since = body.course == null ? 0 : time - body.course.startTime();
    return gainInFlight(body, since * (time - 1) / 2).multiply(world.getTimeStep().getDeltaTime());
  }

  /** Pairs a body's pieces with those near them that cannot be pushed, or are of some others. */
  private void forSolidsNear(
      SimulatedBody body, List<SimulatedBody> others, BiConsumer<ConvexPiece, ConvexPiece> action) {
    for (ConvexPiece piece : body.pieces()) {
      for (ConvexPiece other :
          world.broadphase.near(piece.getShape().createAABB(body.getTransform()))) {
        boolean counts = !other.body.isDynamic() || others.contains(other.body);
        if (counts && !piece.isSensor() && !other.isSensor() && world.meet(piece, other)) {
          action.accept(piece, other);
        }
      }
    }
  }

  /** A piece that was swept smaller is deep in the wall, and could turn its way on through. */
  private void liftOut(ConvexPiece piece, ConvexPiece wall, Moment moment) {
    Penetration overlap = overlap(piece, wall, moment);
    double slop = SimulatedBody.slop(piece.body, wall.body);
    if (overlap != null && overlap.getDepth() > slop) {
      piece.body.translate(overlap.getNormal().product(slop - overlap.getDepth()));
    }
  }

  private @Nullable Penetration overlap(ConvexPiece a, ConvexPiece b, Moment moment) {
    moment.rewind(b.body);
    var overlap = new Penetration();
    if (!world.narrowphase.detect(
        a.getShape(), a.body.getTransform(), b.getShape(), b.body.getTransform(), overlap)) {
      return null;
    }
    world.seams.smooth(a, b, overlap);
    return world.oneWays.allow(a, b, overlap, false) ? overlap : null;
  }

  /** If two pieces overlap at the moment, reports that and adds their contact to a list. */
  private void touch(
      ConvexPiece a, ConvexPiece b, Moment moment, List<ContactConstraint<SimulatedBody>> list) {
    Penetration overlap = overlap(a, b, moment);
    if (overlap == null) {
      return;
    }
    Transform atA = a.body.getTransform();
    Transform atB = b.body.getTransform();
    var manifold = new Manifold();
    if (world
        .getManifoldSolver()
        .getManifold(overlap, a.getShape(), atA, b.getShape(), atB, manifold)) {
      world.tracker.note(a, b, manifold);
      var contact =
          new ContactConstraint<SimulatedBody>(
              new BasicCollisionPair<>(
                  new BasicCollisionItem<>(a.body, a), new BasicCollisionItem<>(b.body, b)));
      double least = ContactSolver.leastBounce(a.body, b.body, manifold.getNormal());
      ValueMixer mixer = world.getValueMixer();
      double friction = mixer.mixFriction(a.getFriction(), b.getFriction());
      double restitution = mixer.mixRestitution(a.getRestitution(), b.getRestitution());
      contact.update(
          manifold, world.getSettings(), new ContactMaterial(friction, restitution, least));
      list.add(contact);
    }
  }

  private static Vector2 gainInFlight(SimulatedBody body, double share) {
    return body.gain.product(body.isHeld ? 0 : share);
  }

  /** Bodies that have been put back to a share of the step, and where each will end it. */
  private static final class Moment {
    final double time;
    private final Map<SimulatedBody, StrictTransform> ends = new LinkedHashMap<>();

    Moment(double time) {
      this.time = time;
    }

    void rewind(SimulatedBody body) {
      if (!ends.containsKey(body)) {
        ends.put(body, new StrictTransform());
        endOf(body).copyFrom(body.getTransform());
        body.getTransform().copyFrom(body.at(time));
        body.getLinearVelocity().subtract(gainInFlight(body, 1 - time));
      }
    }

    StrictTransform endOf(SimulatedBody body) {
      return Objects.requireNonNull(ends.get(body));
    }

    void sendOn(SimulatedBody body, Vector2 distance, double turn) {
      StepCourse course = body.course == null ? new StepCourse(body) : body.course;
      course.bend(time);
      body.course = course;
      body.setAtRest(false);
      body.shift(distance, turn);
      endOf(body).copyFrom(body.getTransform());
    }

    void end() {
      ends.forEach(
          (body, end) -> {
            body.getTransform().copyFrom(end);
            body.getLinearVelocity().add(gainInFlight(body, 1 - time));
          });
    }
  }
}
