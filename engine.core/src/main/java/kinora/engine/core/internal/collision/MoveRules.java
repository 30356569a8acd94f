package kinora.engine.core.internal.collision;

import kinora.engine.core.collision.CollisionConfig;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** A configuration, and what it makes of a face or a motion. */
public record MoveRules(
    double upX,
    double upY,
    double skin,
    double snapDistance,
    double normalThreshold,
    double blockEpsilon)
    implements CollisionConfig {
  @Override
  public Vector2dc up() {
    return new Vector2d(upX, upY);
  }

  /** Returns the part of a vector that points up. */
  double rise(double x, double y) {
    return x * upX + y * upY;
  }

  boolean isFloor(double normalX, double normalY) {
    return rise(normalX, normalY) > normalThreshold;
  }
}
