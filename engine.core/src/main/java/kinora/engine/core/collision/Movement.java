package kinora.engine.core.collision;

import java.util.List;
import java.util.Optional;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.internal.collision.MoveResult;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** What came of moving a body: where it is now, and what it met. Immutable. */
public sealed interface Movement permits MoveResult {
  /**
   * Returns the body where it ended. Keep this box: adding {@link #effective()} to the old one
   * rounds differently, and can leave it a hair inside a wall.
   */
  Aabb body();

  /**
   * Returns {@link #body} as a rectangle, to keep for the next move. A rectangle that was moved
   * keeps its corners' radius, and its exact edges along an axis on which it did not move. Its size
   * changes only by the rounding of the farthest place that it has been.
   */
  Rect rect();

  /** Returns the motion that was asked for. */
  default Vector2dc desired() {
    return new Vector2d(desiredOffset().x(), desiredOffset().y());
  }

  /** Returns {@link #desired} as a point. */
  Point desiredOffset();

  /** Returns the motion that took place: exactly the desired one, if nothing was in the way. */
  default Vector2dc effective() {
    return new Vector2d(effectiveOffset().x(), effectiveOffset().y());
  }

  /** Returns {@link #effective} as a point. */
  Point effectiveOffset();

  /**
   * Returns the faces that stopped the body, in the order met. For a {@link CharacterBody}, or near
   * a slope, the only floor among them is the one that the body ends on.
   */
  List<Contact> contacts();

  /** Returns the first floor that stopped the body. */
  Optional<Contact> floor();

  /** Returns the first ceiling that stopped the body. */
  Optional<Contact> ceiling();

  /** Returns the first wall that stopped the body. */
  Optional<Contact> wall();

  /** Returns whether a floor stopped the body. */
  default boolean onFloor() {
    return floor().isPresent();
  }

  /** Returns whether a ceiling stopped the body. */
  default boolean onCeiling() {
    return ceiling().isPresent();
  }

  /** Returns whether a wall stopped the body. */
  default boolean onWall() {
    return wall().isPresent();
  }

  /** Returns whether the body was to go down and fell short by more than the block epsilon. */
  boolean downBlocked();

  /** Returns whether the body was to go up and fell short by more than the block epsilon. */
  boolean upBlocked();

  /**
   * Returns the sensors that the body overlapped anywhere on its way, the start included, each once
   * and by ascending id.
   */
  List<Collider> sensors();
}
