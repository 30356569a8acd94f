package kinora.engine.ecs.internal.store;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** A growing set of slots that, unlike {@code BitSet}, gives access to whole words. */
final class SlotBits {
  private long[] words = new long[ColumnPage.WORDS];
  private int used;

  long word(int index) {
    return index < words.length ? words[index] : 0;
  }

  /** The number of words beyond which none has a slot. */
  int used() {
    return used;
  }

  void add(int slot) {
    addWord(slot >>> 6, 1L << slot);
  }

  void addWord(int index, long bits) {
    if (index >= used) {
      used = index + 1;
      if (index >= words.length) {
        words = Arrays.copyOf(words, Math.max(used, 2 * words.length));
      }
    }
    words[index] |= bits;
  }

  void forEach(IntConsumer action) {
    for (int index = 0; index < used; index++) {
      for (long bits = words[index]; bits != 0; bits &= bits - 1) {
        action.accept(index << 6 | Long.numberOfTrailingZeros(bits));
      }
    }
  }

  void clear() {
    Arrays.fill(words, 0, used, 0);
    used = 0;
  }
}
