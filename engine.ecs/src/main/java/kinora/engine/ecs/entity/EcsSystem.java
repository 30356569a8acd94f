package kinora.engine.ecs.entity;

import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.ecs.internal.store.SystemSpec;

/**
 * A function that runs in a phase, over the entities that match a query. Immutable, so one system
 * can be added to many worlds. It needs one body: {@code update}, {@code each}, {@code columns} or
 * {@code run}.
 *
 * <pre>{@code
 * EcsSystem spin = EcsSystem.of("board.spin", Phase.ANIMATE)
 *     .update(Transform.class, Spin.class, (t, s, row) -> t.rotatedBy(s.speed() * row.dt()));
 * }</pre>
 *
 * <p>A system is skipped while no entity has one of the components that it requires.
 */
public sealed interface EcsSystem permits SystemSpec {
  /**
   * Computes a component's next value.
   *
   * @param <A> the component
   */
  @FunctionalInterface
  interface Update1<A> {
    /** Returns the next value of {@code a}. */
    A next(A a, Row row);
  }

  /**
   * Computes a component's next value from it and another.
   *
   * @param <A> the component that is written
   * @param <B> the component that is read
   */
  @FunctionalInterface
  interface Update2<A, B> {
    /** Returns the next value of {@code a}. */
    A next(A a, B b, Row row);
  }

  /**
   * Computes a component's next value from it and two others.
   *
   * @param <A> the component that is written
   * @param <B> a component that is read
   * @param <C> a component that is read
   */
  @FunctionalInterface
  interface Update3<A, B, C> {
    /** Returns the next value of {@code a}. */
    A next(A a, B b, C c, Row row);
  }

  /** Starts a system. Its name must be unique in a world. */
  static EcsSystem of(String name, Phase phase) {
    return SystemSpec.named(name, phase);
  }

  /** The name. */
  String name();

  /** Adds the terms of a query to those that the body implies. */
  EcsSystem where(Query query);

  /** Runs only while one of these scenes is mounted or leaving. */
  EcsSystem inScenes(String... scenes);

  /** Calls {@code action} before the first run after the system was skipped. */
  EcsSystem onResume(Consumer<? super Tick> action);

  /**
   * A body that replaces a component in each row. Once compiled it allocates nothing: the records
   * never leave the registers.
   */
  <A extends Record> EcsSystem update(Class<A> a, Update1<A> body);

  /** A body that replaces the first component in each row, and reads the second. */
  <A extends Record, B extends Record> EcsSystem update(Class<A> a, Class<B> b, Update2<A, B> body);

  /** A body that replaces the first component in each row, and reads the other two. */
  <A extends Record, B extends Record, C extends Record> EcsSystem update(
      Class<A> a, Class<B> b, Class<C> c, Update3<A, B, C> body);

  /** A body that is called for each row, and may read and write all that the query allows. */
  EcsSystem each(Consumer<? super Row> body);

  /**
   * A body that loops over primitive arrays, the fastest kind. {@code bind} is called once, when
   * the system is registered; it names the columns and returns the loop.
   */
  EcsSystem columns(Function<Columns, Columns.Loop> bind);

  /** A body that is called once each time the phase runs. */
  EcsSystem run(Consumer<? super Tick> body);
}
