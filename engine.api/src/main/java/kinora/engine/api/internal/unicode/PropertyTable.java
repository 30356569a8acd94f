package kinora.engine.api.internal.unicode;

import java.util.Arrays;

/** The value of one property for every code point. */
final class PropertyTable<T extends Enum<T>> {
  /** The letter for each value, by its ordinal. None is a digit of a run's length. */
  static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZghijklmnopqrstuvwxyz";

  /** Code points below this are looked up without a search. */
  private static final int DIRECT = 0x530;

  private static final int FIRST_SYLLABLE = 0xAC00;
  private static final int ENDINGS = 28;

  private final T[] values;
  private final int[] starts;
  private final byte[] ordinals;
  private final byte[] direct = new byte[DIRECT];

  /** Reads runs of equal values from U+0000 on: each a length in hexadecimal, then a letter. */
  PropertyTable(String runs, T[] values) {
    this.values = values;
    int[] firsts = new int[runs.length() / 2];
    ordinals = new byte[firsts.length];
    int count = 0;
    int start = 0;
    int length = 0;
    for (int i = 0; i < runs.length(); i++) {
      char c = runs.charAt(i);
      int digit = "0123456789abcdef".indexOf(c);
      if (digit >= 0) {
        length = 16 * length + digit;
      } else {
        byte ordinal = (byte) LETTERS.indexOf(c);
        Arrays.fill(direct, Math.min(start, DIRECT), Math.min(start + length, DIRECT), ordinal);
        firsts[count] = start;
        ordinals[count++] = ordinal;
        start += length;
        length = 0;
      }
    }
    starts = Arrays.copyOf(firsts, count);
  }

  /** Returns whether a Korean syllable has no final consonant. This spares each table 800 runs. */
  static boolean isOpenSyllable(int syllable) {
    return (syllable - FIRST_SYLLABLE) % ENDINGS == 0;
  }

  T of(int codePoint) {
    if (codePoint < DIRECT) {
      return values[direct[codePoint]];
    }
    int found = Arrays.binarySearch(starts, codePoint);
    return values[ordinals[found >= 0 ? found : -found - 2]];
  }
}
