package kinora.engine.ecs.internal.store;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import kinora.engine.api.Registration;
import kinora.engine.api.internal.hosting.MemberList;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Query;
import kinora.engine.ecs.entity.Resource;
import kinora.engine.ecs.internal.store.DeferredChanges.Kind;
import org.jspecify.annotations.Nullable;

/** The entities as a game sees them: checks each request, then queues or applies it. */
public final class EntityStore implements Entities {
  private record Held(Resource<?> resource, Object value) {}

  public final EntityStructure structure;
  private final EntitySlots slots;
  private final ComponentTables tables;
  private final Map<String, Held> resources = new LinkedHashMap<>();

  public EntityStore(EcsPlatform platform) {
    structure = new EntityStructure(platform);
    slots = structure.slots;
    tables = structure.tables;
  }

  @Override
  public long spawn(Record... components) {
    long entity = slots.take();
    try {
      // Setting up a loop costs as much as a component, so the first two go without.
      if (components.length > 0) {
        give(entity, 0, components[0]);
      }
      if (components.length > 1) {
        give(entity, 1, components[1]);
      }
      for (int i = 2; i < components.length; i++) {
        give(entity, i, components[i]);
      }
    } catch (RuntimeException failure) {
      structure.discard(EntitySlots.slotOf(entity));
      throw failure;
    }
    arrive(entity);
    return entity;
  }

  /** Writes the component at a place in a spawn. */
  private void give(long entity, int place, Record component) {
    int slot = EntitySlots.slotOf(entity);
    ColumnPage page = tables.pageAt(place, component.getClass(), slot);
    ComponentTable table = page.table;
    if (structure.isDeferring()) {
      if (!stage(table, slot, component)) {
        throw givenTwo(table);
      }
      structure.commands.add(Kind.SPAWN_WITH, entity, table);
    } else if (page.has(slot)) {
      throw givenTwo(table);
    } else {
      slots.hint(slot, table);
      table.putNew(page, slot, component);
    }
  }

  /** Ends a spawn, or queues its end. */
  private void arrive(long entity) {
    int slot = EntitySlots.slotOf(entity);
    if (structure.isDeferring()) {
      slots.conceal(slot >>> 6, 1L << slot);
      structure.commands.add(Kind.SPAWN, entity, null);
    } else if (structure.listenerCount > 0) {
      structure.enter();
      structure.announce(slot);
      structure.leave();
    }
  }

  static IllegalArgumentException givenTwo(ComponentTable table) {
    return new IllegalArgumentException(
        "An entity has one " + table.name + " at most, but spawn was given two");
  }

  /** Writes a value ahead of its queued command, so that it can be set meanwhile. */
  private boolean stage(ComponentTable table, int slot, Record component) {
    if (table.has(slot) || table.isStaged(slot)) {
      return false;
    }
    slots.hint(slot, table);
    table.stage(slot, component);
    return true;
  }

  @Override
  public void despawn(long entity) {
    if (!slots.isAlive(entity)) {
      return;
    }
    if (structure.isDeferring() || structure.listenerCount > 0) {
      queue(Kind.DESPAWN, entity, null);
    } else {
      structure.destroy(entity);
    }
  }

  @Override
  public long[] spawnMany(int count, Maker... components) {
    if (count < 0) {
      throw new IllegalArgumentException("spawnMany needs a count of 0 or more, but got " + count);
    }
    if (count == 0) {
      return new long[0];
    }
    boolean queued = structure.isDeferring();
    structure.enter();
    try {
      EntityBatch batch = new EntityBatch(structure, count, components);
      structure.commands.add(Kind.SPAWN_MANY, batch.entities[0], batch);
      return queued ? batch.entities.clone() : batch.entities;
    } finally {
      structure.leave();
    }
  }

  @Override
  public void despawnMany(long[] entities) {
    queue(Kind.DESPAWN_MANY, NONE, structure.isDeferring() ? entities.clone() : entities);
  }

  @Override
  public void despawnOwnedBy(Object owner) {
    queue(Kind.DESPAWN_OWNED, NONE, Objects.requireNonNull(owner, "owner"));
  }

  @Override
  public boolean isAlive(long entity) {
    return slots.isAlive(entity);
  }

  @Override
  public void add(long entity, Record component) {
    ComponentTable table = tables.of(component.getClass());
    if (!accepts(entity, "add", table)) {
      return;
    }
    int slot = EntitySlots.slotOf(entity);
    if (!structure.isDeferring() && !table.hasListeners) {
      structure.putQuietly(table, slot, component);
    } else if (!structure.draining && stage(table, slot, component)) {
      queue(Kind.ADD_STAGED, entity, table);
    } else {
      queue(Kind.ADD, entity, component);
    }
  }

  @Override
  public void add(long entity, Class<? extends Record> type) {
    add(entity, tables.defaultsOf(type));
  }

  @Override
  public void remove(long entity, Class<? extends Record> type) {
    ComponentTable table = tables.of(type);
    if (!accepts(entity, "remove", table)) {
      return;
    }
    if (structure.isDeferring() || table.hasListeners) {
      queue(Kind.REMOVE, entity, table);
    } else {
      table.erase(EntitySlots.slotOf(entity));
    }
  }

  /** A command for a dead entity is dropped inside a phase, and is a mistake outside one. */
  private boolean accepts(long entity, String verb, ComponentTable table) {
    if (slots.isAlive(entity)) {
      return true;
    }
    if (structure.isDeferring()) {
      return false;
    }
    throw missing(verb, table.name, entity);
  }

  /** Queues a command, which outside a phase is then applied. */
  private void queue(Kind kind, long entity, @Nullable Object argument) {
    structure.enter();
    structure.commands.add(kind, entity, argument);
    structure.leave();
  }

  @Override
  public boolean has(long entity, Class<? extends Record> type) {
    return shows(tables.existing(type), entity);
  }

  private boolean shows(@Nullable ComponentTable table, long entity) {
    int slot = EntitySlots.slotOf(entity);
    return table != null
        && slots.isAlive(entity)
        && (table.has(slot) || (table.isStaged(slot) && slots.isUnborn(slot)));
  }

  @Override
  public <R extends Record> Optional<R> find(long entity, Class<R> type) {
    return has(entity, type) ? Optional.of(get(entity, type)) : Optional.empty();
  }

  @Override
  public <R extends Record> R get(long entity, Class<R> type) {
    ComponentTable table = tables.of(type);
    if (!shows(table, entity)) {
      throw missing("get", table.name, entity);
    }
    return type.cast(table.read(EntitySlots.slotOf(entity)));
  }

  @Override
  public void set(long entity, Record component) {
    ComponentTable table = tables.of(component.getClass());
    int slot = EntitySlots.slotOf(entity);
    if (!slots.isAlive(entity) || !(table.has(slot) || table.isStaged(slot))) {
      throw missing("set", table.name, entity);
    }
    table.write(slot, component);
  }

  private IllegalStateException missing(String verb, String component, long entity) {
    String reason =
        slots.isAlive(entity)
            ? "does not have it; add it first, or check with has"
            : "is dead; check with isAlive";
    return new IllegalStateException(
        "Cannot " + verb + " " + component + ": " + EntitySlots.describe(entity) + " " + reason);
  }

  @Override
  public List<Record> componentsOf(long entity) {
    List<Record> components = new ArrayList<>();
    for (ComponentTable table : tables.all()) {
      if (shows(table, entity)) {
        components.add(table.read(EntitySlots.slotOf(entity)));
      }
    }
    return List.copyOf(components);
  }

  @Override
  public long[] select(Query query) {
    return BoundQuery.outsideSystem(structure, (QueryTerms) query).select();
  }

  @Override
  public int count(Query query) {
    return BoundQuery.outsideSystem(structure, (QueryTerms) query).count();
  }

  @Override
  public int size() {
    return slots.size();
  }

  @Override
  public void define(String name, Record defaults) {
    tables.define(name, defaults);
  }

  @Override
  public void allow(MethodHandles.Lookup lookup) {
    tables.lookups.add(Objects.requireNonNull(lookup, "lookup"));
  }

  @Override
  public <R extends Record> Registration onAdded(Class<R> type, Listener<? super R> listener) {
    return listen(type, tables.of(type).added, listener);
  }

  @Override
  public <R extends Record> Registration onRemoved(Class<R> type, Listener<? super R> listener) {
    return listen(type, tables.of(type).removed, listener);
  }

  private <R extends Record> Registration listen(
      Class<R> type, MemberList<Listener<Record>> listeners, Listener<? super R> listener) {
    Objects.requireNonNull(listener, "listener");
    ComponentTable table = tables.of(type);
    Listener<Record> typed = (entity, value) -> listener.accept(entity, type.cast(value));
    MemberList<Listener<Record>>.Seat seat = listeners.add(typed);
    table.hasListeners = true;
    structure.listenerCount++;
    return () -> {
      if (seat.leave()) {
        table.hasListeners = !table.added.isEmpty() || !table.removed.isEmpty();
        structure.listenerCount--;
      }
    };
  }

  @Override
  @SuppressWarnings("unchecked") // A value is stored only under its own resource.
  public <T> T resource(Resource<T> resource) {
    Held held = held(resource);
    if (held == null) {
      T value = ((NamedResource<T>) resource).make();
      setResource(resource, value);
      return value;
    }
    return (T) held.value;
  }

  @Override
  public <T> void setResource(Resource<T> resource, T value) {
    held(resource);
    resources.put(resource.name(), new Held(resource, Objects.requireNonNull(value, "value")));
  }

  private @Nullable Held held(Resource<?> resource) {
    Held held = resources.get(resource.name());
    if (held != null && !held.resource.equals(resource)) {
      throw new IllegalArgumentException(
          "Two resources are named '" + resource.name() + "'; share one constant, or rename one");
    }
    return held;
  }

  /** The resources that have been made, as text by name. */
  public Map<String, String> describeResources() {
    Map<String, String> values = new LinkedHashMap<>();
    resources.forEach((name, held) -> values.put(name, held.value.toString()));
    return values;
  }
}
