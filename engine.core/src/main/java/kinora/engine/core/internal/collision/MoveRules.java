package kinora.engine.core.internal.collision;

import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.CollisionConfig;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** A configuration, and what it makes of a face or a motion. A threshold of 1 is a top view. */
public record MoveRules(
    double upX,
    double upY,
    double skin,
    double snapDistance,
    double normalThreshold,
    double blockEpsilon)
    implements CollisionConfig {
  /** Lets a slope of exactly the steepest angle be a floor, however its normal was rounded. */
  private static final double LEEWAY = 1e-9;

  /** The most by which sliding along a wall may lengthen a motion. */
  private static final double MAX_STRETCH = 2;

  @Override
  public Vector2dc up() {
    return new Vector2d(upX, upY);
  }

  @Override
  public double maxSlope() {
    return StrictMath.acos(Math.min(1, normalThreshold + LEEWAY));
  }

  @Override
  public CollisionConfig withMaxSlope(double radians) {
    double threshold = StrictMath.cos(radians) - LEEWAY;
    if (!(radians >= 0 && radians < Math.PI / 2 && threshold > 0)) {
      throw new IllegalArgumentException(
          "maxSlope must be in radians, from 0 to below a right angle, but is " + radians);
    }
    return new MoveRules(upX, upY, skin, snapDistance, threshold, blockEpsilon);
  }

  /** Returns the part of a vector that points up. */
  double rise(double x, double y) {
    return x * upX + y * upY;
  }

  /** Returns the part of a vector that points a quarter turn clockwise from up. */
  double across(double x, double y) {
    return x * upY - y * upX;
  }

  boolean isRising(double dx, double dy) {
    return rise(dx, dy) > 1e-12 * Math.abs(across(dx, dy));
  }

  boolean hasFloors() {
    return normalThreshold < 1;
  }

  boolean isFloor(double normalX, double normalY) {
    return hasFloors() && rise(normalX, normalY) > normalThreshold;
  }

  /** Returns whether a face is a floor or a ceiling. */
  boolean isLevel(PartFace face) {
    return face.isFloor(this) || isFloor(-face.normalX(), -face.normalY());
  }

  /** Returns how far below a body a floor can be while the body is on it. */
  double reach(Aabb body) {
    double size =
        Math.abs(body.centerX()) + Math.abs(body.centerY()) + body.halfWidth() + body.halfHeight();
    return 3 * Math.max(skin, 1e-9 * size) / Math.max(0.05, normalThreshold);
  }

  /**
   * Turns a motion to run along a face. On a floor or ceiling it keeps its sideways part, so a body
   * neither slows on a slope nor creeps down it. On a wall it keeps its upright part, so a body
   * falls past a steep slope and cannot run up it.
   */
  Vector2d along(PartFace face, double dx, double dy) {
    Vector2d tangent = new Vector2d(face.normalY(), -face.normalX());
    if (!hasFloors()) {
      return tangent.mul(dx * tangent.x + dy * tangent.y);
    }
    if (isLevel(face)) {
      return tangent.mul(across(dx, dy) / across(tangent.x, tangent.y));
    }
    double most = MAX_STRETCH * Math.abs(rise(dx, dy));
    double length = rise(dx, dy) / rise(tangent.x, tangent.y);
    return tangent.mul(Math.max(-most, Math.min(most, length)));
  }
}
