package kinora.engine.ecs.internal.reconcile;

import java.util.Arrays;
import kinora.engine.ecs.internal.store.EntitySlots;
import org.jspecify.annotations.Nullable;

/** Finds the projection and the entry of a live entity. */
final class ViewDirectory {
  /** Moves when a view joins, starts to exit, returns or is despawned. */
  long membership;

  private @Nullable ViewLifecycle<?>[] homes = new ViewLifecycle<?>[0];
  private int[] entries = new int[0];

  void put(long entity, ViewLifecycle<?> home, int entry) {
    int slot = EntitySlots.slotOf(entity);
    if (slot >= homes.length) {
      homes = Arrays.copyOf(homes, 2 * slot + 16);
      entries = Arrays.copyOf(entries, homes.length);
    }
    homes[slot] = home;
    entries[slot] = entry;
    membership++;
  }

  void remove(long entity) {
    homes[EntitySlots.slotOf(entity)] = null;
    membership++;
  }

  @Nullable ViewLifecycle<?> homeOf(long entity) {
    int slot = EntitySlots.slotOf(entity);
    return slot < homes.length ? homes[slot] : null;
  }

  int entryOf(long entity) {
    return entries[EntitySlots.slotOf(entity)];
  }
}
