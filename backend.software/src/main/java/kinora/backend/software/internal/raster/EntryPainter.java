package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.raster.Entry.COLOR;
import static kinora.backend.software.internal.raster.Entry.COLUMNS;
import static kinora.backend.software.internal.raster.Entry.KIND;
import static kinora.backend.software.internal.raster.Entry.KIND_BITS;
import static kinora.backend.software.internal.raster.Entry.ORDER;
import static kinora.backend.software.internal.raster.Entry.PLACE;
import static kinora.backend.software.internal.raster.Entry.ROWS;
import static kinora.backend.software.internal.raster.Entry.SIZE;

import kinora.backend.software.internal.kernel.Compositor;
import kinora.backend.software.internal.kernel.Glazes;
import kinora.engine.api.backend.Bitmap;

/** Draws those entries of a band that can show in its wanted columns. */
final class EntryPainter {
  /** Fewer colours are quicker to draw one by one. */
  private static final int LEAST_GLAZES = 3;

  /**
   * The entries whose operations are fetched together. Those of a large frame overflow the caches.
   */
  private static final int AHEAD = 32;

  private final Band band;
  private final Glazes glazes = new Glazes();

  /** Keeps the compiler from dropping reads that are made only to fill the cache. */
  int fetched;

  EntryPainter(Band band) {
    this.band = band;
  }

  void draw(Bins bins, int index) {
    int[] list = bins.entries(index);
    int fetchedTo = 0;
    int bandTop = index * Band.HEIGHT;
    for (int at = 0, size = bins.size(index); at < size; at += SIZE) {
      int left = Entry.low(list[at + COLUMNS]);
      int right = Entry.high(list[at + COLUMNS]);
      if (!band.wanted.reach(list[at + ORDER], left, right)) {
        continue;
      }
      int top = Entry.low(list[at + ROWS]);
      int bottom = Entry.high(list[at + ROWS]);
      int y = Math.max(top, bandTop);
      int rows = Math.min(bottom, bandTop + Band.HEIGHT) - y;
      int kind = Entry.kindOf(list[at + KIND]);
      int slot = list[at + KIND] >>> KIND_BITS;
      int place = list[at + PLACE];
      int color = list[at + COLOR];
      if (kind == Entry.BOX) {
        if (right - left >= Band.WIDE && place == 0 && findGlazes(list, at, size)) {
          glaze(left, y, right - left, rows);
          at += (glazes.count - 1) * SIZE;
          continue;
        }
        int x0 = (left << 8) + (place & 255);
        int y0 = Math.max((top << 8) + (place >> 8 & 255), y << 8);
        int x1 = (right << 8) - (place >> 16 & 255);
        int y1 = Math.min((bottom << 8) - (place >>> 24), (y + rows) << 8);
        Boxes.draw(band, x0, y0, x1, y1, color);
      } else if (kind > Entry.BOX) {
        Bitmap bitmap = bins.bitmaps.get(slot);
        int from = place + (y - top) * bitmap.width();
        blit(bitmap, from, left, y, right, rows, color, kind == Entry.COPY);
      } else if (kind == Entry.CLOSE) {
        bins.operation(slot).close(band, y, rows);
      } else {
        if (at >= fetchedTo) {
          fetchedTo = Math.min(at + AHEAD * SIZE, size);
          fetch(bins, list, at, fetchedTo);
        }
        bins.operation(slot).draw(band, y, rows);
      }
    }
  }

  /** Reads the operations of some entries together, so that their cache misses overlap. */
  private void fetch(Bins bins, int[] list, int from, int to) {
    for (int at = from; at < to; at += SIZE) {
      if (Entry.kindOf(list[at + KIND]) == Entry.OPERATION) {
        fetched += bins.operation(list[at + KIND] >>> KIND_BITS).fetch();
      }
    }
  }

  /** Collects the translucent boxes from an entry on that share its pixels, if they are enough. */
  private boolean findGlazes(int[] list, int first, int size) {
    glazes.count = 0;
    for (int at = first;
        at < size
            && glazes.count < Glazes.CAPACITY
            && list[at + KIND] == Entry.BOX
            && list[at + COLUMNS] == list[first + COLUMNS]
            && list[at + ROWS] == list[first + ROWS]
            && list[at + PLACE] == 0
            && list[at + COLOR] >>> 24 != 255;
        at += SIZE) {
      glazes.add(list[at + COLOR]);
    }
    return glazes.count >= LEAST_GLAZES && band.isOpaque();
  }

  private void glaze(int left, int y, int w, int rows) {
    for (int x = band.wanted.start(left), end; x < left + w; x = band.wanted.start(end)) {
      end = band.wanted.end(x, left + w);
      int wide = (end - x) / Glazes.COLUMNS * Glazes.COLUMNS;
      band.kernels.compositor().glaze(band.pixels, band.at(x, y), band.stride, wide, rows, glazes);
      for (int i = 0; i < glazes.count; i++) {
        band.fill(x + wide, y, end - x - wide, rows, glazes.colors[i]);
      }
    }
  }

  private void blit(
      Bitmap bitmap, int origin, int left, int y, int right, int rows, int tint, boolean replaces) {
    Compositor compositor = band.kernels.compositor();
    int[] texels = bitmap.pixels();
    int stride = bitmap.width();
    for (int x = band.wanted.start(left), end; x < right; x = band.wanted.start(end)) {
      end = band.wanted.end(x, right);
      int from = origin + x - left;
      int at = band.at(x, y);
      if (replaces) {
        for (int row = 0; row < rows; row++, from += stride, at += band.stride) {
          System.arraycopy(texels, from, band.pixels, at, end - x);
        }
      } else if (tint == -1) {
        compositor.over(band.pixels, at, band.stride, end - x, rows, texels, from, stride);
      } else {
        int step = Band.BLOCK_STRIDE;
        for (int done = 0; done < end - x; done += step) {
          int w = Math.min(step, end - x - done);
          compositor.tint(band.block, 0, step, w, rows, texels, from + done, stride, tint);
          compositor.over(band.pixels, at + done, band.stride, w, rows, band.block, 0, step);
        }
      }
    }
  }
}
