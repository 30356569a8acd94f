package kinora.engine.ecs.internal.store;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The slots of each owner. It catches up with the table's changes only when it is asked, so that
 * spawning costs nothing more. A slot that has lost its owner stays listed until it gains another.
 */
final class OwnerIndex {
  private final ComponentTable owners;
  private final SlotBits changed;
  private final Map<Object, SortedSet<Integer>> slotsByOwner = new HashMap<>();
  private final Map<Integer, Object> listedUnder = new HashMap<>();

  OwnerIndex(ComponentTable owners) {
    this.owners = owners;
    changed = owners.watch();
  }

  /** Returns, in order, and forgets the slots that may belong to an owner. */
  SortedSet<Integer> take(Object owner) {
    changed.forEach(this::relist);
    changed.clear();
    SortedSet<Integer> slots = slotsByOwner.remove(owner);
    if (slots == null) {
      return new TreeSet<>();
    }
    slots.forEach(listedUnder::remove);
    return slots;
  }

  @Nullable Object ownerOf(int slot) {
    return owners.has(slot) ? owners.object(slot, 0) : null;
  }

  private void relist(int slot) {
    Object now = ownerOf(slot);
    Object before = now == null ? listedUnder.remove(slot) : listedUnder.put(slot, now);
    SortedSet<Integer> left = before == null ? null : slotsByOwner.get(before);
    if (left != null && left.remove(slot) && left.isEmpty()) {
      slotsByOwner.remove(before);
    }
    if (now != null) {
      slotsByOwner.computeIfAbsent(now, owner -> new TreeSet<>()).add(slot);
    }
  }
}
