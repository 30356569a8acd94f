package kinora.engine.ecs.projection;

import java.util.Optional;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.internal.motion.LiveView;

/**
 * A handle on one projected entity, for moving it. Values read and written here leave out the
 * offsets of additive tweens, and muted fields are left alone. Whatever is off its rest pose when
 * the view's last motion ends is put back.
 *
 * @param <T> the projection's items
 */
public sealed interface View<T> permits LiveView {
  /** How long a view takes to settle at its rest pose, unless told otherwise. */
  double SETTLE_SECONDS = 0.35;

  /** Why a hook runs. */
  enum Why {
    /** The view comes or goes with its scene. */
    MOUNT,
    /** The model changed. */
    CHANGE
  }

  /** The entity. */
  long entity();

  /**
   * The latest item; for an exiting view, the last that it had.
   *
   * @throws IllegalStateException if no projection made the entity
   */
  T item();

  /** Why the latest hook was run. */
  Why why();

  /** The item that has this key in the same projection, after the current reconcile. */
  Optional<T> peer(Object key);

  /** A component as it is now. */
  <R extends Record> R get(Class<R> component);

  /** A component as the rest pose has it. */
  <R extends Record> R rest(Class<R> component);

  /** Writes a component that the entity has, at once, and returns this view. */
  View<T> set(Record component);

  /** Writes numeric fields at once, and returns this view. */
  View<T> set(Fields fields, double value);

  /**
   * Starts a tween. Once its delay is over, it takes its fields from any earlier tween, unless one
   * of the two is additive.
   */
  Motion tween(Tween tween);

  /** Takes every field that is off its rest pose back there, in {@link #SETTLE_SECONDS}. */
  Motion toRest();

  /** Takes every field that is off its rest pose back there, timed and eased as {@code tween}. */
  Motion toRest(Tween tween);
}
