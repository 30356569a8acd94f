package kinora.backend.gpu.internal.atlas;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands out rectangles of a square page from shelves of like height, and takes them back. */
final class Shelves {
  private final int size;
  private final BitSet takenRows = new BitSet();
  private final List<Shelf> shelves = new ArrayList<>();

  /** A rectangle's place. */
  record Slot(Shelf shelf, int x, int width) {
    int y() {
      return shelf.y;
    }
  }

  static final class Shelf {
    private final int y;
    private final int height;
    private final BitSet takenColumns = new BitSet();
    private int freeColumns;

    private Shelf(int y, int height, int width) {
      this.y = y;
      this.height = height;
      freeColumns = width;
    }
  }

  Shelves(int size) {
    this.size = size;
  }

  /** Returns a place for a rectangle no larger than the page, or null if there is no room. */
  @Nullable Slot take(int width, int height) {
    // Heights are rounded up to three significant bits, which wastes a fifth at most.
    int step = Math.max(1, Integer.highestOneBit(height) / 4);
    int rounded = Math.min(size, (height + step - 1) / step * step);
    for (Shelf shelf : shelves) {
      int x =
          shelf.height == rounded && shelf.freeColumns >= width
              ? findGap(shelf.takenColumns, width)
              : -1;
      if (x >= 0) {
        return occupy(shelf, x, width);
      }
    }
    int y = findGap(takenRows, rounded);
    if (y < 0) {
      return null;
    }
    var shelf = new Shelf(y, rounded, size);
    shelves.add(shelf);
    takenRows.set(y, y + rounded);
    return occupy(shelf, 0, width);
  }

  void giveBack(Slot slot) {
    Shelf shelf = slot.shelf;
    shelf.takenColumns.clear(slot.x, slot.x + slot.width);
    shelf.freeColumns += slot.width;
    if (shelf.freeColumns == size) {
      shelves.remove(shelf);
      takenRows.clear(shelf.y, shelf.y + shelf.height);
    }
  }

  private static Slot occupy(Shelf shelf, int x, int width) {
    shelf.takenColumns.set(x, x + width);
    shelf.freeColumns -= width;
    return new Slot(shelf, x, width);
  }

  private int findGap(BitSet taken, int length) {
    for (int start = taken.nextClearBit(0); start + length <= size; ) {
      int end = taken.nextSetBit(start);
      if (end < 0 || end - start >= length) {
        return start;
      }
      start = taken.nextClearBit(end);
    }
    return -1;
  }
}
