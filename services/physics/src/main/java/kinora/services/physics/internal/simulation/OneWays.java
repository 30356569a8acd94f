package kinora.services.physics.internal.simulation;

import java.util.HashMap;
import java.util.Map;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.geometry.Vector2;

/**
 * Decides which overlaps with one-way pieces are contacts. A body is borne if it came from above,
 * and otherwise passes; either holds for as long as the two overlap, so that a body neither pops up
 * from halfway through nor is pressed through by a load.
 */
final class OneWays {
  /** A face is a top if its normal has more than this of the platform's up: about 75 degrees. */
  private static final double LEAST_RISE = 0.25;

  private record Visit(ConvexPiece platform, SimulatedBody visitor) {}

  private final double dt;

  /** Whether each visitor is borne, as the last search found and as this one has so far. */
  private Map<Visit, Boolean> known = new HashMap<>();

  private Map<Visit, Boolean> found = new HashMap<>();

  OneWays(double dt) {
    this.dt = dt;
  }

  static boolean isTop(ConvexPiece platform, Vector2 normal) {
    return platform.body.getLocalVector(normal).y > LEAST_RISE;
  }

  /** Ends a search of all pairs. */
  void endSearch() {
    known = found;
    found = new HashMap<>();
  }

  /** Returns whether either of two pieces is on its way through the other. */
  boolean arePassing(ConvexPiece a, ConvexPiece b) {
    return passes(a, b) || passes(b, a);
  }

  private boolean passes(ConvexPiece platform, ConvexPiece visitor) {
    return applies(platform, visitor)
        && !known.getOrDefault(new Visit(platform, visitor.body), true);
  }

  /**
   * Returns whether an overlap, whose normal points from the first piece to the second, is a
   * contact.
   *
   * @param remember whether this is part of a search of all pairs
   */
  boolean allow(ConvexPiece a, ConvexPiece b, Penetration overlap, boolean remember) {
    Vector2 normal = overlap.getNormal();
    boolean first = !applies(a, b) || bears(a, b, normal, overlap.getDepth(), remember);
    boolean second =
        !applies(b, a) || bears(b, a, normal.getNegative(), overlap.getDepth(), remember);
    return first && second;
  }

  private static boolean applies(ConvexPiece platform, ConvexPiece visitor) {
    return platform.part.isOneWay() && !platform.isSensor() && !visitor.isSensor();
  }

  private boolean bears(
      ConvexPiece platform, ConvexPiece visitor, Vector2 normal, double depth, boolean remember) {
    var visit = new Visit(platform, visitor.body);
    Boolean before = known.get(visit);
    boolean borne =
        isTop(platform, normal)
            && (before != null ? before : depth <= fromAbove(platform, visitor, normal));
    if (remember) {
      found.merge(visit, borne, Boolean::logicalOr);
    }
    return borne;
  }

  /** Returns how deep a visitor can be that was above the platform a step ago. */
  private double fromAbove(ConvexPiece platform, ConvexPiece visitor, Vector2 normal) {
    SimulatedBody body = visitor.body;
    Vector2 foot = visitor.getShape().getFarthestPoint(normal.getNegative(), body.getTransform());
    double closing =
        platform.body.getLinearVelocity(foot).subtract(body.getLinearVelocity(foot)).dot(normal);
    double resting = Math.max(3 * SimulatedBody.slop(platform.body, body), body.thickness() / 8);
    return resting + 1.5 * closing * dt;
  }
}
