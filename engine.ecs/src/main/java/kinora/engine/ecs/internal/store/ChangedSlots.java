package kinora.engine.ecs.internal.store;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import kinora.engine.ecs.entity.Entities;

/**
 * The slots that have gained, changed or lost some components, for a service that keeps its own
 * copy of them. At first these are all that have one.
 */
public final class ChangedSlots {
  private final EntitySlots slots;
  private final ComponentTable[] tables;
  private final SlotBits[] marks;

  public ChangedSlots(Entities entities, List<Class<? extends Record>> types) {
    EntityStructure structure = ((EntityStore) entities).structure;
    slots = structure.slots;
    tables = types.stream().map(structure.tables::of).toArray(ComponentTable[]::new);
    marks = Arrays.stream(tables).map(ComponentTable::watch).toArray(SlotBits[]::new);
  }

  /** Gives the id that each of the slots has now, in order, and then forgets them. */
  public void take(LongConsumer action) {
    int words = 0;
    for (SlotBits marked : marks) {
      words = Math.max(words, marked.used());
    }
    for (int word = 0; word < words; word++) {
      long bits = 0;
      for (SlotBits marked : marks) {
        bits |= marked.word(word);
      }
      for (; bits != 0; bits &= bits - 1) {
        action.accept(slots.idAt(word << 6 | Long.numberOfTrailingZeros(bits)));
      }
    }
    forget();
  }

  /** Forgets the slots, except for those that a running system may be about to write. */
  public void forget() {
    for (int i = 0; i < tables.length; i++) {
      if (!tables[i].isBeingWritten) {
        marks[i].clear();
      }
    }
  }
}
