package kinora.engine.core.collision;

import kinora.engine.api.internal.check.Require;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** How bodies move, in the game's own units. Immutable, and without defaults. */
public final class CollisionConfig {
  private final double upX;
  private final double upY;
  private final double skin;
  private final double snapDistance;
  private final double normalThreshold;
  private final double blockEpsilon;

  private CollisionConfig(
      Vector2dc up, double skin, double snapDistance, double normalThreshold, double blockEpsilon) {
    double length = Require.positive("the length of up", StrictMath.hypot(up.x(), up.y()));
    if (!(normalThreshold > 0 && normalThreshold < 1)) {
      throw new IllegalArgumentException(
          "normalThreshold must be above 0 and below 1, but is " + normalThreshold);
    }
    this.upX = up.x() / length;
    this.upY = up.y() / length;
    this.skin = Require.nonNegative("skin", skin);
    this.snapDistance = Require.nonNegative("snapDistance", snapDistance);
    this.normalThreshold = normalThreshold;
    this.blockEpsilon = Require.nonNegative("blockEpsilon", blockEpsilon);
  }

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
  public static CollisionConfig of(
      Vector2dc up, double skin, double snapDistance, double normalThreshold, double blockEpsilon) {
    return new CollisionConfig(up, skin, snapDistance, normalThreshold, blockEpsilon);
  }

  /** Returns the up direction, of length 1. */
  public Vector2dc up() {
    return new Vector2d(upX, upY);
  }

  /** Returns the gap left between a body and what stops it. */
  public double skin() {
    return skin;
  }

  /** Returns how far down a snap looks for a floor. */
  public double snapDistance() {
    return snapDistance;
  }

  /** Returns the dot product with up beyond which a face is a floor or a ceiling. */
  public double normalThreshold() {
    return normalThreshold;
  }

  /** Returns how much motion must be lost before down or up counts as blocked. */
  public double blockEpsilon() {
    return blockEpsilon;
  }

  /** Returns the part of a vector that points up. */
  double rise(double x, double y) {
    return x * upX + y * upY;
  }

  boolean isFloor(double normalX, double normalY) {
    return rise(normalX, normalY) > normalThreshold;
  }

  boolean isCeiling(double normalX, double normalY) {
    return isFloor(-normalX, -normalY);
  }
}
