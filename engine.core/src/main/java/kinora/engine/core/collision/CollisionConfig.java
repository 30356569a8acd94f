package kinora.engine.core.collision;

import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Point;
import kinora.engine.core.internal.collision.MoveRules;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** How bodies move, in the game's own units. Immutable, and without defaults. */
public sealed interface CollisionConfig permits MoveRules {
  /**
   * Returns a checked configuration. Distances are finite, and 0 or more.
   *
   * @param up the direction opposite to gravity, of any finite length above 0; copied
   * @param skin the gap left between a body and what stops it, such as a hundredth of a tile
   * @param snapDistance how far down {@link CollisionWorld#snapToGround} looks for a floor
   * @param normalThreshold a face is a floor if its normal's dot product with up exceeds this, a
   *     ceiling if that is below the negative, and otherwise a wall; above 0 and below 1
   * @param blockEpsilon how much motion must be lost before down or up counts as blocked
   */
  static CollisionConfig of(
      Vector2dc up, double skin, double snapDistance, double normalThreshold, double blockEpsilon) {
    double length = Require.positive("the length of up", StrictMath.hypot(up.x(), up.y()));
    if (!(normalThreshold > 0 && normalThreshold < 1)) {
      throw new IllegalArgumentException(
          "normalThreshold must be above 0 and below 1, but is " + normalThreshold);
    }
    return new MoveRules(
        up.x() / length,
        up.y() / length,
        Require.nonNegative("skin", skin),
        Require.nonNegative("snapDistance", snapDistance),
        normalThreshold,
        Require.nonNegative("blockEpsilon", blockEpsilon));
  }

  /** As {@link #of(Vector2dc, double, double, double, double)}, with up as seen from the origin. */
  static CollisionConfig of(
      Point up, double skin, double snapDistance, double normalThreshold, double blockEpsilon) {
    return of(new Vector2d(up.x(), up.y()), skin, snapDistance, normalThreshold, blockEpsilon);
  }

  /** Returns the up direction, of length 1. */
  Vector2dc up();

  /** Returns {@link #up} as a point. */
  default Point upDirection() {
    return Point.at(up().x(), up().y());
  }

  /** Returns the gap left between a body and what stops it. */
  double skin();

  /** Returns how far down a snap looks for a floor. */
  double snapDistance();

  /** Returns the dot product with up beyond which a face is a floor or a ceiling. */
  double normalThreshold();

  /** Returns how much motion must be lost before down or up counts as blocked. */
  double blockEpsilon();
}
