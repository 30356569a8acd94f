package kinora.web.assets.jpeg;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The codes of one table. They are consecutive numbers, the shortest first. */
final class HuffmanTable {
  static final int LONGEST = 16;

  private static final int QUICK_BITS = 9;

  /** What {@link #find} gives for each start that holds a whole code, and otherwise 0. */
  private final int[] quick = new int[1 << QUICK_BITS];

  /** By length: one more than the last code, and what takes a code to its place in the symbols. */
  private final int[] ends = new int[LONGEST + 1];

  private final int[] offsets = new int[LONGEST + 1];
  private final byte[] symbols;

  /** Reads how many codes there are of each length, and then their symbols. */
  HuffmanTable(ByteBuffer in) throws IOException {
    int count = 0;
    for (int length = 1; length <= LONGEST; length++) {
      int first = 2 * ends[length - 1];
      offsets[length] = count - first;
      ends[length] = first + (in.get() & 0xFF);
      count += ends[length] - first;
      if (ends[length] > 1 << length) {
        throw JpegFaults.damaged("a table has too many codes");
      }
    }
    symbols = new byte[count];
    in.get(symbols);
    for (int length = 1; length <= QUICK_BITS; length++) {
      int spare = QUICK_BITS - length;
      for (int code = 2 * ends[length - 1]; code < ends[length]; code++) {
        Arrays.fill(quick, code << spare, (code + 1) << spare, entry(code, length));
      }
    }
  }

  /** Returns the code that 16 bits begin with, as its length times 256 plus its symbol, or 0. */
  int find(int bits) {
    int found = quick[bits >> (LONGEST - QUICK_BITS)];
    for (int length = QUICK_BITS + 1; found == 0 && length <= LONGEST; length++) {
      int code = bits >> (LONGEST - length);
      found = code < ends[length] ? entry(code, length) : 0;
    }
    return found;
  }

  private int entry(int code, int length) {
    return length << 8 | (symbols[code + offsets[length]] & 0xFF);
  }
}
