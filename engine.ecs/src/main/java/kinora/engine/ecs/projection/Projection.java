package kinora.engine.ecs.projection;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.internal.reconcile.ProjectionSpec;

/**
 * How items of a model become entities. Immutable.
 *
 * <pre>{@code
 * Projection<Item> items = Projection.list("board.items", model, (player, session) -> player.items())
 *     .layer("items")
 *     .key(Item::id)
 *     .view(item -> List.of(Transform.at(item.x(), item.y()), new Spin(2)));
 * }</pre>
 *
 * <p>The latest result of {@link #view} is the entity's <em>rest pose</em>. Hooks may move it away
 * from there, and it is back when its motions have ended. Hooks run only in a live world, and not
 * for a load.
 *
 * @param <T> the items
 */
public sealed interface Projection<T> permits ProjectionSpec {
  /**
   * Picks items from the model and the scene switch.
   *
   * @param <P> the player's state
   * @param <S> the session's state
   * @param <R> what is picked
   */
  @FunctionalInterface
  interface From<P, S, R> {
    /** Returns the pick, from its arguments alone. */
    R pick(P player, S session, SceneSwitch sceneSwitch);
  }

  /**
   * Starts a view's motion.
   *
   * @param <T> the items
   */
  @FunctionalInterface
  interface Hook<T> {
    /** Returns the motion, or {@link Motion#NONE}. */
    Motion play(View<T> view);
  }

  /**
   * Starts the motion for a changed component.
   *
   * @param <T> the items
   * @param <R> the component
   */
  @FunctionalInterface
  interface ChangeHook<T, R> {
    /** Returns the motion, given the old and the new rest value. */
    Motion play(View<T> view, R before, R after);
  }

  /**
   * A projection with a view for each item of a list. It needs a {@link #key} and a {@link #view}.
   * The list must be immutable: getting the same one again costs nothing at any size.
   */
  static <P, S, T> Projection<T> list(
      String name, Model<P, S> model, BiFunction<P, S, List<T>> from) {
    Objects.requireNonNull(from, "from");
    return new ProjectionSpec<>(
        name, model, false, sw -> from.apply(model.player(), model.session()));
  }

  /** As the other {@code list}, and reconciled also when the scene switch moves. */
  static <P, S, T> Projection<T> list(String name, Model<P, S> model, From<P, S, List<T>> from) {
    Objects.requireNonNull(from, "from");
    return new ProjectionSpec<>(
        name, model, true, sw -> from.pick(model.player(), model.session(), sw));
  }

  /** A projection with one view or none. Unless it is given a {@link #key}, that is its name. */
  static <P, S, T> Projection<T> one(
      String name, Model<P, S> model, BiFunction<P, S, Optional<T>> from) {
    Objects.requireNonNull(from, "from");
    return list(name, model, (p, s) -> from.apply(p, s).stream().toList()).key(item -> name);
  }

  /** As the other {@code one}, and reconciled also when the scene switch moves. */
  static <P, S, T> Projection<T> one(String name, Model<P, S> model, From<P, S, Optional<T>> from) {
    Objects.requireNonNull(from, "from");
    return list(name, model, (p, s, sw) -> from.pick(p, s, sw).stream().toList()).key(item -> name);
  }

  /** The name. */
  String name();

  /** Puts the views in this layer. Without one they are drawn beneath all layers. */
  Projection<T> layer(String layer);

  /** Puts views in this layer while they exit or are {@linkplain Projections#lift lifted}. */
  Projection<T> lift(String layer);

  /**
   * Says which items are the same across commits. Keys are compared by {@code equals}. Of items
   * with one key, the first wins and a warning is logged.
   */
  Projection<T> key(Function<? super T, ?> key);

  /**
   * Gives the components of an item's entity, at most 64. It must depend on the item alone, because
   * it is not called again for the same object.
   */
  Projection<T> view(Function<? super T, List<? extends Record>> view);

  /** Runs for a new key, once its entity stands at the rest pose. */
  Projection<T> enter(Hook<T> hook);

  /** Runs for a gone key. The entity is {@link Exiting} until the motion ends. */
  Projection<T> exit(Hook<T> hook);

  /**
   * Runs when the view gives this component a new value, in place of writing its numeric fields.
   * Those that the hook does not tween then settle.
   */
  <R extends Record> Projection<T> change(Class<R> component, ChangeHook<T, R> hook);

  /**
   * Runs once for each view. Its tweens must be {@linkplain Tween#by additive}. They repeat for as
   * long as the view lives, go on through changes, and do not count as movement.
   */
  Projection<T> loop(Hook<T> hook);

  /** Writes these fields at birth and never again, so that a system can own them. */
  Projection<T> initialOnly(Fields... fields);
}
