package kinora.backend.software.internal.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A frame's operations, and for each band a list of those that reach it, as {@link Entry} says. */
final class Bins {
  final BitmapSlots bitmaps = new BitmapSlots();
  private final Covers covers = new Covers();
  private RasterOp[] ops = new RasterOp[64];
  private int opCount;
  private int order;
  private int afterOpening;
  private int openGroups;
  private int[][] entries = new int[0][];
  private int[] sizes = new int[0];

  void reset(int width, int bands) {
    covers.reset(width, bands);
    if (bands > entries.length) {
      entries = new int[bands][16 * Entry.SIZE];
      sizes = new int[bands];
    }
    Arrays.fill(sizes, 0);
    opCount = 0;
    order = 0;
    openGroups = 0;
  }

  /** Appends an operation that is no group. */
  void add(RasterOp op) {
    append(op, order++, Entry.OPERATION, keep(op));
  }

  /** Appends a box or blit, by its window and the other fields of its entry. */
  void add(int left, int top, int right, int bottom, int kind, int place, int color) {
    append(left, top, right, bottom, order++, kind, place, color);
  }

  /** Appends a group, and returns the index to close it with. */
  int open(RasterOp group) {
    openGroups++;
    int index = keep(group);
    append(group, order++, Entry.OPEN, index);
    afterOpening = order;
    return index;
  }

  /** Returns the operation in an open group, if it holds one and nothing else. */
  @Nullable RasterOp onlyIn(int group) {
    return group == opCount - 2 && order == afterOpening + 1 ? ops[group + 1] : null;
  }

  void close(int group) {
    openGroups--;
    append(ops[group], -1, Entry.CLOSE, group);
  }

  /** Comes after the last operation, and forgets those that earlier frames left behind. */
  void finish() {
    covers.flush();
    int end = opCount;
    while (end < ops.length && ops[end] != null) {
      end++;
    }
    Arrays.fill(ops, opCount, end, null);
  }

  /** Says that the operation to be added next replaces the pixels of a rectangle. */
  void hide(int left, int top, int right, int bottom) {
    if (openGroups == 0 && left < right) {
      covers.add(order, left, top, right, bottom);
    }
    if (right - left >= Covers.LEAST_WIDTH) {
      dropLatest(left, top, right, bottom);
    }
  }

  /** Takes from a band's wanted columns those that are covered. */
  void applyCovers(int band, WantedColumns wanted) {
    covers.apply(band, wanted);
  }

  int[] entries(int band) {
    return entries[band];
  }

  /** Returns the ints that a band's entries take. */
  int size(int band) {
    return sizes[band];
  }

  RasterOp operation(int index) {
    return ops[index];
  }

  /**
   * Drops the latest operations of each band, as far back as a rectangle hides them. Unlike {@link
   * Covers}, this needs no whole tiles, and works within a group.
   */
  private void dropLatest(int left, int top, int right, int bottom) {
    for (int band = top / Band.HEIGHT; band * Band.HEIGHT < bottom; band++) {
      int[] list = entries[band];
      for (int at = sizes[band] - Entry.SIZE; at >= 0; at -= Entry.SIZE) {
        int kind = list[at + Entry.KIND];
        int columns = list[at + Entry.COLUMNS];
        int rows = list[at + Entry.ROWS];
        if (Entry.kindOf(kind) == Entry.OPEN
            || Entry.low(columns) < left
            || Entry.high(columns) > right
            || Math.max(Entry.low(rows), band * Band.HEIGHT) < top
            || Math.min(Entry.high(rows), (band + 1) * Band.HEIGHT) > bottom) {
          break;
        }
        if (Entry.kindOf(kind) == Entry.CLOSE) {
          while (list[at + Entry.KIND] != kind - Entry.CLOSE + Entry.OPEN) {
            at -= Entry.SIZE;
          }
        }
        sizes[band] = at;
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // Skipping a needless store spares the collector.
  private int keep(RasterOp op) {
    if (opCount == ops.length) {
      ops = Arrays.copyOf(ops, 2 * opCount);
    }
    if (ops[opCount] != op) {
      ops[opCount] = op;
    }
    return opCount++;
  }

  private void append(RasterOp op, int turn, int kind, int index) {
    append(op.left, op.top, op.right, op.bottom, turn, kind | index << Entry.KIND_BITS, 0, 0);
  }

  private void append(
      int left, int top, int right, int bottom, int turn, int kind, int place, int color) {
    int band = top / Band.HEIGHT;
    do {
      int at = sizes[band];
      sizes[band] = at + Entry.SIZE;
      int[] list = entries[band];
      if (at == list.length) {
        list = Arrays.copyOf(list, 2 * at);
        entries[band] = list;
      }
      list[at + Entry.ORDER] = turn;
      list[at + Entry.COLUMNS] = left | right << 16;
      list[at + Entry.ROWS] = top | bottom << 16;
      list[at + Entry.KIND] = kind;
      list[at + Entry.PLACE] = place;
      list[at + Entry.COLOR] = color;
    } while (++band * Band.HEIGHT < bottom);
  }
}
