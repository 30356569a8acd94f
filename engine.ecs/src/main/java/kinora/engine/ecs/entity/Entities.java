package kinora.engine.ecs.entity;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.Registration;
import kinora.engine.ecs.internal.store.EntityStore;

/**
 * The entities and resources of one world.
 *
 * <p>An entity is a {@code long}. It carries a generation, so the id of a dead entity never means
 * another: reading through it gives nothing, despawning does nothing, and writing throws.
 *
 * <p>Inside a phase, a hook or a listener, {@link #spawn}, {@link #despawn}, {@link #add} and
 * {@link #remove} are queued, and applied in order when it ends; a command for an entity that has
 * died by then is dropped. Anywhere else they apply at once. {@link #set} is always immediate.
 *
 * <p>A world belongs to one thread at a time.
 */
public sealed interface Entities permits EntityStore {
  /** An id that no entity ever has. */
  long NONE = 0;

  /**
   * Hears that an entity gained or lost a component.
   *
   * @param <R> the component
   */
  @FunctionalInterface
  interface Listener<R extends Record> {
    /** Receives the entity and the component's value. */
    void accept(long entity, R value);
  }

  /** Gives one component to each entity of a {@link #spawnMany}. */
  @FunctionalInterface
  interface Maker {
    /** Returns the value for the entity with this index, counted from 0. */
    Record make(int index);
  }

  /**
   * Makes an entity. Inside a phase the id can be read and written at once, and queries see it when
   * the phase ends.
   *
   * @throws IllegalArgumentException if two components are of one type
   */
  long spawn(Record... components);

  /**
   * Makes entities with the same kinds of component, much faster than one {@link #spawn} each. If a
   * maker throws, none is made.
   *
   * @param components one maker for each component, called for each index in order
   * @return the ids, by index
   * @throws IllegalArgumentException if two makers give one type, or one gives two
   */
  long[] spawnMany(int count, Maker... components);

  /** Destroys an entity, if it is alive. */
  void despawn(long entity);

  /** As {@link #despawn} for each, and much faster. Dead and repeated ids are passed over. */
  void despawnMany(long[] entities);

  /** Destroys every entity whose {@link Owner} equals {@code owner}. */
  void despawnOwnedBy(Object owner);

  /** Whether the entity has been spawned and not yet destroyed. */
  boolean isAlive(long entity);

  /**
   * Gives an entity a component, replacing any of that type.
   *
   * @throws IllegalStateException if the entity is dead and the command is not queued
   */
  void add(long entity, Record component);

  /** Gives an entity a component with its {@linkplain #define default values}. */
  void add(long entity, Class<? extends Record> type);

  /**
   * Takes a component from an entity, if it has one.
   *
   * @throws IllegalStateException if the entity is dead and the command is not queued
   */
  void remove(long entity, Class<? extends Record> type);

  /** Whether the entity is alive and has the component. */
  boolean has(long entity, Class<? extends Record> type);

  /** The component's value, or nothing if the entity lacks it or is dead. */
  <R extends Record> Optional<R> find(long entity, Class<R> type);

  /**
   * The value of a component that the entity must have.
   *
   * @throws IllegalStateException if the entity lacks it or is dead
   */
  <R extends Record> R get(long entity, Class<R> type);

  /**
   * Overwrites a component at once and marks it changed.
   *
   * @throws IllegalStateException if the entity lacks it or is dead
   */
  void set(long entity, Record component);

  /** Every component of an entity, in the order in which this world met their types. */
  List<Record> componentsOf(long entity);

  /**
   * The entities that match now, in the order in which a system would visit them. The array is a
   * copy, so the world may change while it is read.
   *
   * @throws IllegalArgumentException if the query asks for changes, which only a system can track
   */
  long[] select(Query query);

  /** How many entities {@link #select} would give. */
  int count(Query query);

  /** How many entities there are, not counting queued spawns. */
  int size();

  /**
   * Gives a component its name and default values. This is optional: without it, a component has
   * the simple name of its class and its primitive fields default to zero.
   *
   * @throws IllegalArgumentException if the name is reserved or names another component
   */
  void define(String name, Record defaults);

  /** Lets this world use the unexported records of one more module. */
  void allow(MethodHandles.Lookup lookup);

  /** Calls the listener when an entity has gained the component, by a spawn or an add. */
  <R extends Record> Registration onAdded(Class<R> type, Listener<? super R> listener);

  /**
   * Calls the listener just before an entity loses the component, by a despawn or a remove. The
   * entity can still be read.
   */
  <R extends Record> Registration onRemoved(Class<R> type, Listener<? super R> listener);

  /**
   * This world's value of a resource, made on first use.
   *
   * @throws IllegalArgumentException if another resource of that name is in use here
   */
  <T> T resource(Resource<T> resource);

  /** Replaces this world's value of a resource, at once. */
  <T> void setResource(Resource<T> resource, T value);
}
