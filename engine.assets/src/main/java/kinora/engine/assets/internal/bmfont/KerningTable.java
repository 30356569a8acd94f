package kinora.engine.assets.internal.bmfont;

import java.util.Arrays;
import java.util.List;
import kinora.engine.assets.internal.bmfont.FontDescription.KerningPair;

/** A font's kerning, in ten bytes a pair. Of a pair that is listed twice, the last entry counts. */
final class KerningTable {
  private static final int CODE_BITS = 21;
  private static final int INDEX_BITS = 20;
  private static final int LAST_INDEX = (1 << INDEX_BITS) - 1;

  /** Sorted. Each has a pair's two code points, and then its index among the amounts. */
  private final long[] keys;

  private final short[] amounts;

  KerningTable(List<KerningPair> pairs, CodePage codePage) {
    long[] found = new long[pairs.size()];
    amounts = new short[pairs.size()];
    int count = 0;
    for (KerningPair pair : pairs) {
      int first = codePage.codePoint(pair.first());
      int second = codePage.codePoint(pair.second());
      if (Character.isValidCodePoint(first) && Character.isValidCodePoint(second)) {
        found[count] = key(first, second) | count;
        amounts[count++] = (short) pair.amount();
      }
    }
    keys = Arrays.copyOf(found, count);
    Arrays.sort(keys);
  }

  /** Returns the pixels to add between a character and the one on its right. */
  int between(int left, int right) {
    if (left < 0 || right < 0) {
      return 0;
    }
    long key = key(left, right);
    // No pair has the last index, so the search ends just after the pair's entries.
    int last = -Arrays.binarySearch(keys, key | LAST_INDEX) - 2;
    return last >= 0 && (keys[last] & ~LAST_INDEX) == key ? amounts[(int) (keys[last] - key)] : 0;
  }

  private static long key(int first, int second) {
    return ((long) first << CODE_BITS | second) << INDEX_BITS;
  }
}
