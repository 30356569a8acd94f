package kinora.engine.ecs.entity;

import java.util.Objects;

/**
 * The component that ties an entity to an owner, for {@link Entities#despawnOwnedBy}. An entity
 * whose owner is a scene's name is despawned when that scene has left.
 *
 * @param owner any value that could be the key of a {@code HashMap}
 */
public record Owner(Object owner) {
  /** Refuses null. */
  public Owner {
    Objects.requireNonNull(owner, "owner");
  }
}
