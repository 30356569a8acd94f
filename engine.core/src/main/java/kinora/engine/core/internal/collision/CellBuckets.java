package kinora.engine.core.internal.collision;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A hash table of fixed size from grid cells to the slots and edges of the colliders in them. Cells
 * may share a bucket.
 *
 * <p>A large world's cost is cache misses, so a bucket is one small array that holds all that a
 * search needs. Edges are kept as floats: rounding keeps their order, so none that touch are lost.
 */
final class CellBuckets {
  /** The ints of an entry: a slot, then the bits of min x, min y, max x and max y. */
  private static final int ENTRY = 5;

  /** Each bucket starts with the index at which its entries end. */
  private final int[][] buckets;

  private int entries;

  /** The size is a power of two. */
  CellBuckets(int size) {
    buckets = new int[size][];
    Arrays.fill(buckets, new int[] {1});
  }

  int size() {
    return buckets.length;
  }

  boolean isCrowded() {
    return entries > buckets.length;
  }

  void add(int x, int y, int slot, EdgeBox edges) {
    int index = indexOf(x, y);
    int end = buckets[index][0];
    if (end == buckets[index].length) {
      int capacity = end / ENTRY;
      buckets[index] = Arrays.copyOf(buckets[index], end + ENTRY * (1 + capacity / 2));
    }
    int[] bucket = buckets[index];
    bucket[0] = end + ENTRY;
    bucket[end] = slot;
    bucket[end + 1] = Float.floatToRawIntBits((float) edges.minX());
    bucket[end + 2] = Float.floatToRawIntBits((float) edges.minY());
    bucket[end + 3] = Float.floatToRawIntBits((float) edges.maxX());
    bucket[end + 4] = Float.floatToRawIntBits((float) edges.maxY());
    entries++;
  }

  /** Removes an entry that {@link #add} made for this cell and slot. */
  void remove(int x, int y, int slot) {
    int[] bucket = buckets[indexOf(x, y)];
    int at = 1;
    while (bucket[at] != slot) {
      at += ENTRY;
    }
    bucket[0] -= ENTRY;
    System.arraycopy(bucket, bucket[0], bucket, at, ENTRY);
    entries--;
  }

  /** Reports the slots in a cell's bucket whose edges touch a region. */
  void search(int x, int y, EdgeBox region, IntConsumer found) {
    int[] bucket = buckets[indexOf(x, y)];
    for (int at = 1; at < bucket[0]; at += ENTRY) {
      if (Float.intBitsToFloat(bucket[at + 1]) <= (float) region.maxX()
          && Float.intBitsToFloat(bucket[at + 2]) <= (float) region.maxY()
          && Float.intBitsToFloat(bucket[at + 3]) >= (float) region.minX()
          && Float.intBitsToFloat(bucket[at + 4]) >= (float) region.minY()) {
        found.accept(bucket[at]);
      }
    }
  }

  /** Scatters blocks of 4 x 4 cells but keeps each together, in about one cache line. */
  private int indexOf(int x, int y) {
    long block = (x >> 2) * 0x9e3779b97f4a7c15L + (y >> 2);
    block = (block ^ (block >>> 32)) * 0xbf58476d1ce4e5b9L;
    return ((int) (block >>> 32) + 4 * (y & 3) + (x & 3)) & (buckets.length - 1);
  }
}
