package kinora.engine.ecs.internal.store;

import java.util.function.LongConsumer;
import kinora.engine.api.internal.hosting.MemberList;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Entities.Listener;
import kinora.engine.ecs.entity.Owner;
import kinora.engine.ecs.internal.store.DeferredChanges.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Which entities exist and which components they have. The changes here apply at once; a caller
 * that may reach a listener makes them between {@link #enter} and {@link #leave}.
 */
public final class EntityStructure {
  public final EntitySlots slots = new EntitySlots();
  public final ComponentTables tables;
  public final DeferredFailures failures = new DeferredFailures();

  final DeferredChanges commands = new DeferredChanges();

  int listenerCount;
  boolean draining;
  private int depth;
  private @Nullable OwnerIndex ownerIndex;
  private LongConsumer beforeDespawn = entity -> {};

  EntityStructure(EcsPlatform platform) {
    tables = new ComponentTables(platform);
  }

  public void beforeDespawn(LongConsumer action) {
    beforeDespawn = action;
  }

  /** Whether a game's structural changes are being queued. */
  public boolean isDeferring() {
    return depth > 0;
  }

  /** Starts to queue a game's structural changes. */
  public void enter() {
    depth++;
  }

  /** Matches {@link #enter}. The outermost call applies the queue and throws any kept failure. */
  public void leave() {
    if (depth > 1) {
      depth--;
      return;
    }
    try {
      draining = true;
      // Listeners may lengthen the queue.
      for (int i = 0; i < commands.size(); i++) {
        apply(i);
      }
    } finally {
      commands.clear();
      draining = false;
      depth = 0;
    }
    failures.rethrow();
  }

  private void apply(int command) {
    long entity = commands.entity(command);
    Kind kind = commands.kind(command);
    if (entity != Entities.NONE && !slots.isAlive(entity)) {
      return;
    }
    int slot = EntitySlots.slotOf(entity);
    switch (kind) {
      case SPAWN_WITH -> ((ComponentTable) commands.argument(command)).unstage(slot);
      case SPAWN -> {
        slots.reveal(slot >>> 6, 1L << slot);
        announce(slot);
      }
      case SPAWN_MANY -> ((EntityBatch) commands.argument(command)).arrive();
      case DESPAWN_MANY -> destroyMany((long[]) commands.argument(command));
      case DESPAWN -> destroy(entity);
      case DESPAWN_OWNED -> destroyOwned(commands.argument(command));
      case ADD -> {
        Record value = (Record) commands.argument(command);
        put(tables.of(value.getClass()), slot, value);
      }
      case ADD_STAGED -> {
        ComponentTable table = (ComponentTable) commands.argument(command);
        if (table.unstage(slot)) {
          tell(table, table.added, slot);
        }
      }
      case REMOVE -> take((ComponentTable) commands.argument(command), slot);
    }
  }

  /** A new entity with no components, which queries see. */
  public long create() {
    return slots.take();
  }

  /** Writes a component, without telling the listeners. Returns whether it is new. */
  public boolean putQuietly(ComponentTable table, int slot, Record value) {
    slots.hint(slot, table);
    return table.put(slot, value);
  }

  public void put(ComponentTable table, int slot, Record value) {
    if (putQuietly(table, slot, value) && table.hasListeners) {
      tell(table, table.added, slot);
    }
  }

  /** Writes a rest value, which is erased when the entity is despawned. */
  public void putRest(ComponentTable table, int slot, Record value) {
    slots.hint(slot, table);
    table.rest().put(slot, value);
  }

  /** Gives a new entity a component that is at rest, without telling the listeners. */
  public void putAtRest(ComponentTable table, int slot, Record value) {
    slots.hint(slot, table);
    table.putAtRest(slot, value);
  }

  /** {@linkplain ComponentTable#separateRest Separates} all of a slot's rest values. */
  public void separateRest(int slot) {
    for (ComponentTable table : tables.all()) {
      table.separateRest(slot);
    }
  }

  public void take(ComponentTable table, int slot) {
    if (table.has(slot)) {
      if (table.hasListeners) {
        tell(table, table.removed, slot);
      }
      table.erase(slot);
    }
  }

  /** Tells the listeners of each of a new entity's components. */
  public void announce(int slot) {
    if (listenerCount > 0) {
      for (ComponentTable table : tables.all()) {
        if (table.hasListeners && table.has(slot)) {
          tell(table, table.added, slot);
        }
      }
    }
  }

  /** Destroys a live entity. */
  public void destroy(long entity) {
    int slot = EntitySlots.slotOf(entity);
    if (listenerCount > 0) {
      for (ComponentTable table : tables.all()) {
        if (table.hasListeners && table.has(slot)) {
          tell(table, table.removed, slot);
        }
      }
    }
    beforeDespawn.accept(entity);
    discard(slot);
  }

  private void destroyMany(long[] entities) {
    int word = 0;
    long mask = 0;
    for (long entity : entities) {
      int slot = EntitySlots.slotOf(entity);
      if (slot >>> 6 != word && mask != 0) {
        discard(word, mask);
        mask = 0;
      }
      if (!slots.isAlive(entity) || (mask & 1L << slot) != 0) {
        continue;
      }
      if (listenerCount > 0) {
        destroy(entity);
      } else {
        beforeDespawn.accept(entity);
        word = slot >>> 6;
        mask |= 1L << slot;
      }
    }
    if (mask != 0) {
      discard(word, mask);
    }
  }

  /** Frees a slot and tells nobody. */
  void discard(int slot) {
    erase(slots.free(slot), slot >>> 6, 1L << slot);
  }

  /** Frees some of the 64 slots of a word. */
  void discard(int word, long mask) {
    erase(slots.free(word, mask), word, mask);
  }

  private void erase(long hints, int word, long mask) {
    ComponentTable[] all = tables.all();
    for (; hints != 0; hints &= hints - 1) {
      ComponentTable table = all[Long.numberOfTrailingZeros(hints)];
      do {
        table.eraseWithRest(word, mask);
        table = table.nextWithHint;
      } while (table != null);
    }
  }

  private void destroyOwned(Object owner) {
    ComponentTable owners = tables.existing(Owner.class);
    if (owners == null) {
      return;
    }
    if (ownerIndex == null) {
      ownerIndex = new OwnerIndex(owners);
    }
    for (int slot : ownerIndex.take(owner)) {
      if (owner.equals(ownerIndex.ownerOf(slot))) {
        destroy(slots.idAt(slot));
      }
    }
  }

  private void tell(ComponentTable table, MemberList<Listener<Record>> listeners, int slot) {
    for (Listener<Record> listener : listeners.members()) {
      try {
        listener.accept(slots.idAt(slot), table.read(slot));
      } catch (Throwable failure) {
        failures.report("a listener of component " + table.name, failure);
      }
    }
  }
}
