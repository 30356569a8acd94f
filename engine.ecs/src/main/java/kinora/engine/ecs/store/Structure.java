package kinora.engine.ecs.store;

import java.util.function.LongConsumer;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.entity.Entities.Listener;
import kinora.engine.ecs.entity.Owner;
import kinora.engine.ecs.store.Commands.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Which entities exist and which components they have. The changes here apply at once; a caller
 * that may reach a listener makes them between {@link #enter} and {@link #leave}.
 */
public final class Structure {
  public final Slots slots = new Slots();
  public final Tables tables = new Tables();
  public final Failures failures = new Failures();

  final Commands commands = new Commands();

  int listenerCount;
  boolean draining;
  private int depth;
  private @Nullable OwnerIndex ownerIndex;
  private LongConsumer beforeDespawn = entity -> {};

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
    int slot = Slots.slotOf(entity);
    switch (kind) {
      case SPAWN_WITH -> ((Table) commands.argument(command)).unstage(slot);
      case SPAWN -> {
        slots.reveal(slot >>> 6, 1L << slot);
        announce(slot);
      }
      case SPAWN_MANY -> ((Crowd) commands.argument(command)).arrive();
      case DESPAWN_MANY -> destroyMany((long[]) commands.argument(command));
      case DESPAWN -> destroy(entity);
      case DESPAWN_OWNED -> destroyOwned(commands.argument(command));
      case ADD -> {
        Record value = (Record) commands.argument(command);
        put(tables.of(value.getClass()), slot, value);
      }
      case ADD_STAGED -> {
        Table table = (Table) commands.argument(command);
        if (table.unstage(slot)) {
          tell(table, table.added, slot);
        }
      }
      case REMOVE -> take((Table) commands.argument(command), slot);
    }
  }

  /** A new entity with no components, which queries see. */
  public long create() {
    return slots.take();
  }

  /** Writes a component, without telling the listeners. Returns whether it is new. */
  public boolean putQuietly(Table table, int slot, Record value) {
    slots.hint(slot, table);
    return table.put(slot, value);
  }

  public void put(Table table, int slot, Record value) {
    if (putQuietly(table, slot, value) && table.hasListeners) {
      tell(table, table.added, slot);
    }
  }

  /** Writes a rest value, which is erased when the entity is despawned. */
  public void putRest(Table table, int slot, Record value) {
    slots.hint(slot, table);
    table.rest().put(slot, value);
  }

  public void take(Table table, int slot) {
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
      for (Table table : tables.all()) {
        if (table.hasListeners && table.has(slot)) {
          tell(table, table.added, slot);
        }
      }
    }
  }

  /** Destroys a live entity. */
  public void destroy(long entity) {
    int slot = Slots.slotOf(entity);
    if (listenerCount > 0) {
      for (Table table : tables.all()) {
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
      int slot = Slots.slotOf(entity);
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
    discard(slot >>> 6, 1L << slot);
  }

  /** Frees some of the 64 slots of a word. */
  void discard(int word, long mask) {
    Table[] all = tables.all();
    for (long hints = slots.free(word, mask); hints != 0; hints &= hints - 1) {
      for (int i = Long.numberOfTrailingZeros(hints); i < all.length; i += Long.SIZE) {
        all[i].eraseWithRest(word, mask);
      }
    }
  }

  public void destroyOwned(Object owner) {
    Table owners = tables.existing(Owner.class);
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

  private void tell(Table table, Roster<Listener<Record>> listeners, int slot) {
    for (Listener<Record> listener : listeners.members()) {
      try {
        listener.accept(slots.idAt(slot), table.read(slot));
      } catch (Throwable failure) {
        failures.report("a listener of component " + table.name, failure);
      }
    }
  }
}
