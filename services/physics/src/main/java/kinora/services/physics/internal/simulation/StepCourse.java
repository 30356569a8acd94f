package kinora.services.physics.internal.simulation;

import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Vector2;

/**
 * The last straight stretch of a body's motion in one step, which ends where the body is now. Times
 * are shares of the step.
 */
final class StepCourse {
  private final SimulatedBody body;
  private Vector2 start;
  private double startAngle;
  private double startTime;
  private int bends;

  /** Whether the body is tested all along it, and not just at its end. */
  boolean isSwept;

  /** Begins where the body is. */
  StepCourse(SimulatedBody body) {
    this.body = body;
    start = body.getWorldCenter();
    startAngle = body.getTransform().angle();
  }

  /** Begins a new stretch where the body is. */
  void bend(double time) {
    start = body.getWorldCenter();
    startAngle = body.getTransform().angle();
    startTime = time;
    bends++;
    isSwept = true;
  }

  int bends() {
    return bends;
  }

  double startTime() {
    return startTime;
  }

  /** Returns how far the body's centre would go in a whole step. */
  Vector2 velocity() {
    return start.to(body.getWorldCenter()).multiply(perStep());
  }

  /** Returns how far the body would turn in a whole step. */
  double spin() {
    return (body.getTransform().angle() - startAngle) * perStep();
  }

  private double perStep() {
    return startTime < 1 ? 1 / (1 - startTime) : 0;
  }

  /** Returns the most that any of the body's outline moves. */
  double length() {
    double reach = 0;
    for (int i = 0; spin() != 0 && i < body.getFixtureCount(); i++) {
      reach = Math.max(reach, body.pieces().get(i).reach());
    }
    return velocity().getMagnitude() + Math.abs(spin()) * reach;
  }

  StrictTransform at(double time) {
    Vector2 centre = velocity().multiply(time - startTime).add(start);
    var pose = new StrictTransform();
    pose.copyFrom(body.getTransform());
    pose.place(body.getLocalCenter(), centre.x, centre.y, startAngle + spin() * (time - startTime));
    return pose;
  }

  /** Returns a box around everywhere that a piece of the body passes. */
  AABB around(ConvexPiece piece) {
    AABB box = piece.getShape().createAABB(body.getTransform());
    box.union(piece.getShape().createAABB(at(startTime)));
    return box.expand(2 * piece.reach() * Math.min(2, Math.abs(spin())));
  }
}
