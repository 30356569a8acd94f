package kinora.web.assets.text;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The lists of pairs in a font's {@code kern} table, as Microsoft or Apple lays it out. */
final class KernTable {
  private static final int PAIR_BYTES = 6;
  private static final int LIST_HEADER = 8;

  /** Each is sorted: the two glyphs, and then the units between them. */
  private final List<ByteBuffer> lists = new ArrayList<>();

  KernTable(ByteBuffer table) {
    boolean apple = table.limit() >= 8 && table.getChar(0) == 1;
    long count = apple ? table.getInt(4) : table.limit() >= 4 ? table.getChar(2) : 0;
    int header = apple ? 8 : 6;
    long at = apple ? 8 : 4;
    for (long i = 0; i < count && at + header + LIST_HEADER <= table.limit(); i++) {
      int start = (int) at;
      int kind = table.getChar(start + 4);
      // Of format 0, and along the line.
      if (apple ? kind == 0 : (kind & 0xFF05) == 1) {
        int first = start + header + LIST_HEADER;
        int pairs = Math.min(table.getChar(start + header), (table.limit() - first) / PAIR_BYTES);
        lists.add(table.slice(first, pairs * PAIR_BYTES));
      }
      at += Math.max(header, apple ? table.getInt(start) : table.getChar(start + 2));
    }
  }

  boolean isEmpty() {
    return lists.isEmpty();
  }

  /** Returns the font's units that are added between two glyphs. */
  int between(int left, int right) {
    int sum = 0;
    for (ByteBuffer list : lists) {
      sum += find(list, left << 16 | right);
    }
    return sum;
  }

  private static int find(ByteBuffer list, int pair) {
    for (int low = 0, high = list.limit() / PAIR_BYTES - 1; low <= high; ) {
      int middle = (low + high) / 2;
      int order = Integer.compareUnsigned(pair, list.getInt(middle * PAIR_BYTES));
      if (order == 0) {
        return list.getShort(middle * PAIR_BYTES + 4);
      }
      low = order > 0 ? middle + 1 : low;
      high = order < 0 ? middle - 1 : high;
    }
    return 0;
  }
}
