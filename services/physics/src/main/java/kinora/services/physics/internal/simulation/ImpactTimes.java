package kinora.services.physics.internal.simulation;

import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Separation;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;

/** Finds when two pieces first overlap on their courses, by steps that are too short to miss it. */
final class ImpactTimes {
  static final double NEVER = Double.POSITIVE_INFINITY;

  /**
   * The sizes at which a body's piece is swept. One that already rests on or in something would
   * meet it at once, so it is swept smaller, which still keeps its middle on the right side.
   */
  private static final double[] SIZES = {1, 0.75, 0.05};

  /** Only a spinning piece close to another takes more steps, and they then grow. */
  private static final int FINE_STEPS = 24;

  private static final int MOST_STEPS = 1000;

  private final Narrowphase narrowphase;
  private final Gjk distances = new Gjk();

  ImpactTimes(Narrowphase narrowphase) {
    this.narrowphase = narrowphase;
    // It is compared with a length times the distance, which ends far below a millimetre.
    distances.setDistanceEpsilon(1e-14);
  }

  /** Returns the share of the step at which a swept piece meets another, or {@link #NEVER}. */
  double between(ConvexPiece a, ConvexPiece b) {
    var closing = new Closing(a, b);
    double travel = closing.velocity.getMagnitude() + closing.turning;
    if (travel <= a.body.stride()) {
      return NEVER;
    }
    boolean sensed = a.isSensor() || b.isSensor();
    int first = !sensed && (a.body.isHeld || b.body.isHeld) ? 1 : 0;
    for (int size = first; size < (sensed ? 1 : SIZES.length); size++) {
      Convex shapeA = shrunk(a, SIZES[size]);
      Convex shapeB = shrunk(b, SIZES[size]);
      if (!overlap(closing, shapeA, shapeB, closing.from)) {
        return advance(closing, shapeA, shapeB);
      }
    }
    return NEVER;
  }

  /** Pieces that cannot be pushed keep their size, so that no gap opens between tiles. */
  private static Convex shrunk(ConvexPiece piece, double size) {
    return size == 1 || !piece.body.isDynamic()
        ? piece.getShape()
        : Convexes.shrunk(piece.getShape(), size);
  }

  private boolean overlap(Closing closing, Convex a, Convex b, double time) {
    return narrowphase.detect(a, closing.a.at(time), b, closing.b.at(time));
  }

  private double advance(Closing closing, Convex a, Convex b) {
    double slop = SimulatedBody.slop(closing.a, closing.b);
    double time = closing.from;
    var gap = new Separation();
    for (int step = 0; step < MOST_STEPS && time <= 1; step++) {
      boolean apart =
          distances.distance(a, closing.a.at(time), b, closing.b.at(time), gap)
              && gap.getDistance() > slop / 100;
      if (!apart && overlap(closing, a, b, time)) {
        return time;
      }
      Vector2 direction = apart ? gap.getNormal() : closing.velocity.getNormalized();
      double speed = closing.velocity.dot(direction) + closing.turning;
      if (speed <= 0) {
        return NEVER;
      }
      double overshoot = step < FINE_STEPS ? slop / 10 : slop * Math.min(step - FINE_STEPS + 1, 10);
      time += ((apart ? gap.getDistance() : 0) + overshoot) / speed;
    }
    return NEVER;
  }

  /** How one piece moves towards another, for a whole step. */
  private static final class Closing {
    final SimulatedBody a;
    final SimulatedBody b;
    final Vector2 velocity = new Vector2();

    /** The most that their spins add to that speed. */
    double turning;

    double from;

    Closing(ConvexPiece first, ConvexPiece second) {
      a = first.body;
      b = second.body;
      add(first, 1);
      add(second, -1);
    }

    private void add(ConvexPiece piece, double sign) {
      StepCourse course = piece.body.course;
      if (course != null) {
        velocity.add(course.velocity().multiply(sign));
        turning += Math.abs(course.spin()) * piece.reach();
        from = Math.max(from, course.startTime());
      }
    }
  }
}
