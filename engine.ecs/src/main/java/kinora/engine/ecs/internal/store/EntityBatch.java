package kinora.engine.ecs.internal.store;

import java.util.Arrays;
import kinora.engine.ecs.entity.Entities.Maker;

/**
 * Entities that are spawned or despawned together. Slots that share a word of the bit sets are
 * handled at once, so only ids and values cost anything for each entity.
 */
final class EntityBatch {
  final long[] entities;

  private final EntityStructure structure;
  private final EntitySlots slots;
  private final ComponentTable[] tables;
  private int[] words = new int[4];
  private long[] masks = new long[4];
  private int wordCount;

  /** Takes the slots and stages the values, or throws and leaves nothing. */
  EntityBatch(EntityStructure structure, int count, Maker[] makers) {
    this.structure = structure;
    slots = structure.slots;
    entities = new long[count];
    tables = new ComponentTable[makers.length];
    Record[] firsts = new Record[makers.length];
    long hints = 0;
    for (int i = 0; i < makers.length; i++) {
      firsts[i] = makers[i].make(0);
      if (firsts[i] == null) {
        throw new IllegalArgumentException("Maker " + i + " of spawnMany gave null; give a record");
      }
      ComponentTable table = structure.tables.of(firsts[i].getClass());
      if (Arrays.asList(tables).contains(table)) {
        throw EntityStore.givenTwo(table);
      }
      tables[i] = table;
      hints |= 1L << table.index;
    }
    take(hints);
    try {
      for (int i = 0; i < makers.length; i++) {
        stage(tables[i], makers[i], firsts[i]);
      }
    } catch (Throwable failure) {
      for (int i = 0; i < wordCount; i++) {
        structure.discard(words[i], masks[i]);
      }
      throw failure;
    }
  }

  private void take(long hints) {
    for (int done = 0; done < entities.length; done += Long.bitCount(masks[wordCount++])) {
      if (wordCount == words.length) {
        words = Arrays.copyOf(words, 2 * wordCount);
        masks = Arrays.copyOf(masks, 2 * wordCount);
      }
      masks[wordCount] = slots.takeUnborn(entities, done, hints);
      words[wordCount] = EntitySlots.slotOf(entities[done]) >>> 6;
    }
  }

  private void stage(ComponentTable table, Maker maker, Record first) {
    int index = 0;
    for (int i = 0; i < wordCount; i++) {
      Object[] columns = table.stageWord(words[i], masks[i]);
      int firstRow = words[i] << 6 & ColumnPage.MASK;
      for (long bits = masks[i]; bits != 0; bits &= bits - 1, index++) {
        Record value = index == 0 ? first : maker.make(index);
        if (value == null || value.getClass() != table.type) {
          throw new IllegalArgumentException(
              "A maker of spawnMany gave a %s first, but %s for index %d; give one kind"
                  .formatted(table.name, value, index));
        }
        table.layout.codec.write(columns, firstRow | Long.numberOfTrailingZeros(bits), value);
      }
    }
  }

  /** Lets queries see the entities, then tells the listeners. */
  void arrive() {
    for (int i = 0; i < wordCount; i++) {
      slots.reveal(words[i], masks[i]);
      for (ComponentTable table : tables) {
        table.unstageWord(words[i], masks[i]);
      }
    }
    for (int i = 0; structure.listenerCount > 0 && i < entities.length; i++) {
      structure.announce(EntitySlots.slotOf(entities[i]));
    }
  }
}
