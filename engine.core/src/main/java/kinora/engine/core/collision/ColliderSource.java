package kinora.engine.core.collision;

import kinora.engine.api.shape.Figure;

/**
 * What a collider is made from, such as a part of a map or a record of the game's own. The collider
 * keeps it, and {@link Collider#source} gives it back.
 */
public interface ColliderSource {
  /** Returns the shape, in the world's space. */
  Figure shape();

  /** Returns what the collider does to a moving body. */
  Collider.Kind kind();
}
