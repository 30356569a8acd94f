package kinora.engine.ecs.projection;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import kinora.engine.api.Registration;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.internal.reconcile.Reconciler;

/**
 * What a game does with a world's projections.
 *
 * <p>A <em>scene</em> is a name under which projections are mounted. Scenes may share a projection,
 * whose views then stay while any of them has it. Mounting and its kin take effect at once, or at
 * the next reconcile when called from a system or a hook.
 */
public sealed interface Projections permits Reconciler {
  /**
   * Replaces the layers.
   *
   * @throws IllegalArgumentException if that drops a layer which a mounted projection uses
   */
  void setLayers(Layers layers);

  /** The layers; at first there is none. */
  Layers layers();

  /**
   * Mounts projections under a scene, beside any that it already has, and shows it.
   *
   * @throws IllegalArgumentException if a projection or its layer is unknown; nothing is mounted
   */
  void mount(String scene, List<String> projections);

  /**
   * Lets a scene's views exit. The scene is leaving until the last of them has gone; then the
   * entities that it {@linkplain kinora.engine.ecs.entity.Owner owns} are despawned.
   *
   * @throws IllegalArgumentException if no such scene is mounted, held or leaving
   */
  void unmount(String scene);

  /** As {@link #mount}, but {@link Hidden} and with no motions. Commits keep it up to date. */
  void hold(String scene, List<String> projections);

  /** Reveals the entities of a held scene, and plays their {@code enter}. */
  void show(String scene);

  /** Whether a scene is shown, or is leaving. */
  boolean isActive(String scene);

  /** The entity that has this key, unless it is exiting. */
  OptionalLong entityOf(String projection, Object key);

  /** The key of a view, even of one that is exiting. */
  Optional<Object> keyOf(long entity);

  /** The item that an entity shows, if it is a view of this projection. */
  <T> Optional<T> itemOf(Projection<T> projection, long entity);

  /** A projection's entities in the order of its items, without those that are exiting. */
  long[] entitiesOf(String projection);

  /**
   * Has the projection and its motions leave fields alone, as while they are dragged. On removal of
   * the mute they settle. Removing it twice, or after the entity has gone, is safe.
   */
  Registration mute(long entity, Fields... fields);

  /**
   * Moves a view to its projection's lift layer, or back once its motions have ended. Does nothing
   * for a dead entity.
   *
   * @throws IllegalArgumentException if the entity is no view, or its projection has no lift layer
   */
  void lift(long entity, boolean lifted);

  /**
   * Puts a projection in the place of the one with its name, as for a hot reload. Views whose keys
   * stay keep their entities, and take the new pose with no motion.
   */
  void replace(Projection<?> projection);
}
