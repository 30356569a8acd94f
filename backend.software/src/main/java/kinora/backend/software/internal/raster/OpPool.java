package kinora.backend.software.internal.raster;

import java.util.ArrayList;
import java.util.function.Supplier;

/** Operations of one kind, reused from frame to frame so that drawing allocates nothing. */
final class OpPool<T extends RasterOp> {
  /** The frames after which what went unused is let go, along with any bitmaps that it holds. */
  private static final int MEMORY = 256;

  private final Supplier<T> factory;
  private final ArrayList<T> items = new ArrayList<>();
  private int used;
  private int peak;
  private int frames;

  OpPool(Supplier<T> factory) {
    this.factory = factory;
  }

  T next() {
    if (used == items.size()) {
      items.add(factory.get());
    }
    return items.get(used++);
  }

  /** Makes every operation free for the next list. */
  void reset() {
    peak = Math.max(peak, used);
    used = 0;
  }

  void endFrame() {
    reset();
    if (++frames == MEMORY) {
      items.subList(peak, items.size()).clear();
      frames = 0;
      peak = 0;
    }
  }
}
