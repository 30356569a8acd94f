package kinora.services.physics.internal.simulation;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Follows quick bodies along their courses once a step has been solved, and has them meet what they
 * would have passed through, in order of time.
 */
final class Sweeps {
  /** After this many impacts in one step, a body waits for the next where it is. */
  private static final int MOST_IMPACTS = 32;

  private final BodyWorld world;
  private final Impacts impacts;
  private final ImpactTimes times;
  private final Queue<Meeting> meetings =
      new PriorityQueue<>(
          Comparator.comparingDouble(Meeting::time).thenComparingInt(Meeting::order));
  private int found;

  /** Two pieces that meet, unless either body's course bends before then. */
  private record Meeting(double time, int order, ConvexPiece a, ConvexPiece b, int bends) {}

  Sweeps(BodyWorld world) {
    this.world = world;
    impacts = new Impacts(world);
    times = new ImpactTimes(world.narrowphase);
  }

  /** Corrects the places and velocities of the bodies that have moved in this step. */
  void run(List<SimulatedBody> moved) {
    Set<SimulatedBody> involved = new LinkedHashSet<>(moved);
    for (SimulatedBody body : moved) {
      StepCourse course = Objects.requireNonNull(body.course);
      course.isSwept = course.length() > body.stride();
      world.broadphase.update(body);
    }
    found = 0;
    moved.forEach(this::search);
    while (!meetings.isEmpty()) {
      Meeting next = meetings.remove();
      if (next.bends == bends(next.a.body) + bends(next.b.body)) {
        involved.addAll(meet(next));
      }
    }
    involved.forEach(this::finish);
  }

  private List<SimulatedBody> meet(Meeting meeting) {
    List<SimulatedBody> turned = impacts.resolve(meeting.a, meeting.b, meeting.time);
    for (SimulatedBody body : turned) {
      if (bends(body) >= MOST_IMPACTS) {
        body.getTransform().copyFrom(body.at(meeting.time));
      }
      world.broadphase.update(body);
    }
    turned.stream().filter(body -> bends(body) < MOST_IMPACTS).forEach(this::search);
    return turned;
  }

  private void finish(SimulatedBody body) {
    boolean swept = body.course != null && body.course.isSwept;
    body.course = null;
    if (swept) {
      world.broadphase.update(body);
    }
  }

  private static int bends(SimulatedBody body) {
    return body.course == null ? 0 : body.course.bends();
  }

  private void search(SimulatedBody body) {
    if (body.course == null || !body.course.isSwept) {
      return;
    }
    for (ConvexPiece piece : body.pieces()) {
      for (ConvexPiece other : world.broadphase.near(PieceTree.around(piece))) {
        double time = world.meet(piece, other) ? times.between(piece, other) : ImpactTimes.NEVER;
        if (time != ImpactTimes.NEVER) {
          meetings.add(new Meeting(time, found++, piece, other, bends(body) + bends(other.body)));
        }
      }
    }
  }
}
