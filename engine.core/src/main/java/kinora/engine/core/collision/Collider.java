package kinora.engine.core.collision;

import kinora.engine.api.shape.Rect;
import kinora.engine.core.internal.collision.GridCollider;

/**
 * A box in a {@link CollisionWorld}. It is equal only to itself, so it can key a map to the game's
 * own objects, and after its removal it never stands for another.
 */
public sealed interface Collider permits GridCollider {
  /** What a collider does to a moving body. */
  enum Kind {
    /** Blocks from every side. */
    SOLID,
    /** Blocks only a body that falls onto its top from no deeper than the skin. */
    ONE_WAY,
    /** Never blocks, and is reported when a body overlaps it or passes through. */
    SENSOR
  }

  /** Returns how many colliders its world had been given before this one. */
  long id();

  /** Returns what this collider does to a moving body. */
  Kind kind();

  /** Returns where this collider is now, or was when it was removed. */
  Aabb box();

  /** Returns {@link #box} as a rectangle: the very one that it was given, if it was given one. */
  Rect rect();
}
