package kinora.backend.software.internal.raster;

import java.util.function.ToLongFunction;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;

/**
 * Finds the tiles of one surface that a list would draw differently from the last. It pairs equal
 * operations of the two lists, in order, so a tile that no unpaired one reaches is as it was.
 *
 * <p>While nearly everything changes, comparing only costs time. The tracker then rests for more
 * and more frames, and counts every tile as changed.
 */
final class ChangeTracker {
  /** The most frames between looks, and so about how long a scene takes to be found still. */
  private static final int LONGEST_REST = 64;

  /** The comparisons in a row that may be in vain before the first rest. */
  private static final int PATIENCE = 3;

  private final Tiles changed = new Tiles();
  private final OpLogger logger;
  private OpLog last = new OpLog();
  private OpLog next = new OpLog();

  /** Whether the surface holds what the last log draws. */
  private boolean known;

  private int[] surface = {};
  private boolean transparent;
  private int inVain;
  private int rest;

  ChangeTracker(ToLongFunction<Bitmap> versions) {
    logger = new OpLogger(versions);
  }

  /** Returns the tiles to draw, which the caller must draw or else call {@link #forget}. */
  @SuppressWarnings("ReferenceEquality") // Another array holds other pixels.
  Tiles changes(DrawList list, int[] pixels) {
    boolean comparable =
        known
            && pixels == surface
            && list.width() == changed.width
            && list.height() == changed.height
            && list.isTransparent() == transparent;
    surface = pixels;
    transparent = list.isTransparent();
    changed.reset(list.width(), list.height());
    known = false;
    if (rest > 0) {
      rest--;
    } else if (!logger.copy(list, next)) {
      rest = LONGEST_REST;
    } else {
      if (comparable) {
        judge(compare());
      }
      known = rest == 0;
    }
    if (!comparable || !known) {
      changed.addAll();
    }
    OpLog spare = last;
    last = next;
    next = spare;
    next.clear();
    return changed;
  }

  /** Returns what {@link #changes} last did. */
  Tiles lastChanges() {
    return changed;
  }

  /** Says that the surface may hold anything. */
  void forget() {
    known = false;
  }

  /** Marks the tiles of the operations that have no pair, and returns the number of pairs. */
  private int compare() {
    int pairs = 0;
    int old = 0;
    for (int entry = 0; entry < next.count(); entry++) {
      int pair = last.matches(old, next, entry) ? old : last.find(next, entry);
      if (pair < old) {
        next.mark(entry, changed);
      } else {
        while (old < pair) {
          last.mark(old++, changed);
        }
        old++;
        pairs++;
      }
    }
    while (old < last.count()) {
      last.mark(old++, changed);
    }
    return pairs;
  }

  /** Decides whether to rest. Copying an operation costs about half as much as clearing a tile. */
  private void judge(int pairs) {
    int spared = changed.capacity() - changed.count();
    boolean paid = 8 * spared >= changed.capacity() && next.count() - pairs <= pairs + 2 * spared;
    if (paid) {
      inVain = 0;
    } else if (++inVain > PATIENCE) {
      // Twice as long each time.
      inVain = Math.min(inVain, PATIENCE + Integer.numberOfTrailingZeros(LONGEST_REST));
      rest = 1 << (inVain - PATIENCE);
    }
  }
}
