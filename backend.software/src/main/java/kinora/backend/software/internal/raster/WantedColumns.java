package kinora.backend.software.internal.raster;

import java.util.Arrays;

/**
 * The columns of a band in which drawing now would show: those of the tiles that have changed, less
 * those that a later operation covers. What is drawn in any other column is thrown away, so an
 * operation may leave it out, provided that the rest of its pixels stay exactly the same.
 */
final class WantedColumns {
  /** For each tile, a bit for each row that the covers so far leave open. */
  private final long[] openRows = new long[Long.SIZE];

  /** For each hidden tile, the index of the operation from which it is wanted. */
  private final int[] wantedFrom = new int[Long.SIZE];

  private int shift;
  private long all;
  private long wanted;
  private long hidden;
  private int nextChange;

  /** Starts a band, with its changed tiles wanted. */
  void begin(Tiles changed, int band) {
    shift = changed.shift;
    all = Tiles.spanning(0, changed.width, shift);
    wanted = changed.inBand(band);
    hidden = 0;
    nextChange = 0;
    int rows = Math.min(Band.HEIGHT, changed.height - band * Band.HEIGHT);
    Arrays.fill(openRows, -1L >>> -rows);
  }

  /**
   * Notes that the operations from an index on replace some rows of some tiles. Later covers come
   * first. Returns whether any tile is left for an earlier one to hide.
   */
  boolean cover(int operation, long tiles, long rows) {
    for (long rest = tiles & wanted; rest != 0; rest &= rest - 1) {
      int tile = Long.numberOfTrailingZeros(rest);
      openRows[tile] &= ~rows;
      if (openRows[tile] == 0) {
        wantedFrom[tile] = operation;
        wanted &= ~(1L << tile);
        hidden |= 1L << tile;
      }
    }
    return wanted != 0;
  }

  /** Moves on to an entry of the band, and returns whether its operation needs drawing. */
  boolean reach(int order, int left, int right) {
    if (order >= nextChange) {
      reveal(order);
    }
    return wanted == all || holdsAny(left, right);
  }

  /** Returns whether every column from one up to a later one is wanted. */
  boolean holdsAll(int left, int right) {
    return (Tiles.spanning(left, right, shift) & ~wanted) == 0;
  }

  /** Returns whether any column from one up to a later one is wanted. */
  boolean holdsAny(int left, int right) {
    return (Tiles.spanning(left, right, shift) & wanted) != 0;
  }

  /** Returns the first wanted column from x on, or one beyond the surface. */
  int start(int x) {
    int tile = x >> shift;
    return Math.max(x, (tile + Long.numberOfTrailingZeros(wanted >>> tile)) << shift);
  }

  /** Returns the end of the run of wanted columns that holds x, or a limit if that comes first. */
  int end(int x, int limit) {
    int tile = x >> shift;
    return Math.min(limit, (tile + Long.numberOfTrailingZeros(~wanted >>> tile)) << shift);
  }

  private void reveal(int operation) {
    nextChange = Integer.MAX_VALUE;
    for (long rest = hidden; rest != 0; rest &= rest - 1) {
      int tile = Long.numberOfTrailingZeros(rest);
      if (wantedFrom[tile] <= operation) {
        wanted |= 1L << tile;
        hidden &= ~(1L << tile);
      } else {
        nextChange = Math.min(nextChange, wantedFrom[tile]);
      }
    }
  }
}
