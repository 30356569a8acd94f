package kinora.backend.software.internal.raster;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.backend.Bitmap;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the bitmaps that entries name. A bitmap keeps its slot from frame to frame, since storing
 * a reference costs the collector far more than finding it.
 */
final class BitmapSlots {
  /** The frames after which all are let go, so that unused ones can be collected. */
  private static final int MEMORY = 256;

  /** An open hash table of slots. Slot 0 is not used, and marks a free place. */
  private int[] table = new int[256];

  private @Nullable Bitmap[] bitmaps = new Bitmap[table.length / 4];

  /** The pixels of each slot's bitmap. */
  int[][] texels = new int[bitmaps.length][];

  private int count = 1;
  private int frames;

  @SuppressWarnings("ReferenceEquality") // A bitmap has no other equality.
  int slotOf(Bitmap bitmap) {
    int mask = table.length - 1;
    for (int at = System.identityHashCode(bitmap) & mask; ; at = (at + 1) & mask) {
      int slot = table[at];
      if (bitmaps[slot] == bitmap) {
        return slot;
      }
      if (slot == 0) {
        return add(bitmap, at);
      }
    }
  }

  Bitmap get(int slot) {
    return Objects.requireNonNull(bitmaps[slot]);
  }

  void endFrame() {
    if (++frames == MEMORY) {
      Arrays.fill(table, 0);
      Arrays.fill(bitmaps, null);
      Arrays.fill(texels, null);
      count = 1;
      frames = 0;
    }
  }

  private int add(Bitmap bitmap, int at) {
    int slot = count++;
    table[at] = slot;
    bitmaps[slot] = bitmap;
    texels[slot] = bitmap.pixels();
    if (count == bitmaps.length) {
      @Nullable Bitmap[] old = bitmaps;
      table = new int[2 * table.length];
      bitmaps = new Bitmap[2 * count];
      texels = new int[2 * count][];
      count = 1;
      for (Bitmap kept : old) {
        if (kept != null) {
          slotOf(kept);
        }
      }
    }
    return slot;
  }
}
