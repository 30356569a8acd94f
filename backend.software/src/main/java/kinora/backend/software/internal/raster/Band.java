package kinora.backend.software.internal.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.backend.software.internal.kernel.GridLines;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.RowRanges;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Stripe;
import kinora.backend.software.internal.kernel.UprightSpan;
import kinora.backend.software.internal.shading.BlockMachine;
import org.jspecify.annotations.Nullable;

/**
 * One thread's working memory: the band of pixels that it is drawing, and scratch space. Its rows
 * are padded, so a kernel may run past a row's end, and no other thread writes near them.
 */
final class Band {
  /** The rows in a band. It is the same for any thread count, so the pixels are too. */
  static final int HEIGHT = UprightSpan.ROWS;

  /** From this width a block is quicker to draw by rows than by strips. */
  static final int WIDE = 256;

  /** The stride of {@link #block}, which holds a band's share of the largest disc. */
  static final int BLOCK_STRIDE = 2 * GridLines.MAX_RADIUS + Kernels.LANES;

  final int[] block = new int[(HEIGHT + 2) * BLOCK_STRIDE];
  final GridLines lines = new GridLines();
  final Stripe stripe = new Stripe();
  final RowRanges ranges = new RowRanges();
  final SampleBatch samples = new SampleBatch();
  final UprightSpan upright = new UprightSpan();
  final int[] lineStarts = new int[2 * HEIGHT];
  final float[] sums = new float[BlurPass.ROOM];
  final AreaScanner scanner;
  final WantedColumns wanted = new WantedColumns();
  final Kernels kernels;

  /** The surface that operations draw on now: the frame's, or the innermost layer's. */
  int[] pixels = new int[0];

  int stride;

  /** A spare surface for each open group. */
  private final List<int[]> spares = new ArrayList<>();

  private final EntryPainter painter = new EntryPainter(this);
  private @Nullable BlockMachine machine;
  private boolean opaque;
  private int depth;
  private int top;

  Band(Kernels kernels) {
    this.kernels = kernels;
    scanner = new AreaScanner(kernels);
  }

  /** Draws one band of a frame, and copies its changed tiles into the frame's rows. */
  void draw(Bins bins, int index, int[] frame, Tiles changed, boolean transparent) {
    int width = changed.width;
    // An odd number of cache lines, so that the rows of a strip fall in different cache sets.
    stride = ((width + 2 * Kernels.LANES - 1) / Kernels.LANES | 1) * Kernels.LANES;
    if (pixels.length < HEIGHT * stride) {
      pixels = new int[HEIGHT * stride];
      spares.clear();
      scanner.resize(stride);
    }
    top = index * HEIGHT;
    depth = 0;
    opaque = !transparent;
    wanted.begin(changed, index);
    bins.applyCovers(index, wanted);
    painter.draw(bins, index);
    for (int x = wanted.start(0), end; x < width; x = wanted.start(end)) {
      end = wanted.end(x, width);
      for (int y = top; y < Math.min(top + HEIGHT, changed.height); y++) {
        System.arraycopy(pixels, at(x, y), frame, y * width + x, end - x);
      }
    }
  }

  /** Forgets a band that failed half way, so that the next starts clean. */
  void discard() {
    pixels = new int[0];
    samples.clear();
  }

  /** Returns whether the surface that is drawn on now is known to be opaque. */
  boolean isOpaque() {
    return opaque && depth == 0;
  }

  /** Returns what runs games' shaders, which a game with none never loads. */
  BlockMachine machine() {
    if (machine == null) {
      machine = new BlockMachine(kernels.shader().lanes());
    }
    return machine;
  }

  /** Returns the index of a pixel of the frame, in any of the band's surfaces. */
  int at(int x, int y) {
    return (y - top) * stride + x;
  }

  /** Draws a colour over whole pixels, where they are wanted. */
  void fill(int x, int y, int w, int h, int color) {
    for (int from = wanted.start(x), end; from < x + w; from = wanted.start(end)) {
      end = wanted.end(from, x + w);
      fillRun(from, y, end - from, h, color);
    }
  }

  /** As {@link #fill}, with a colour for each row. */
  void fillRows(int x, int y, int w, int h, int[] colors) {
    for (int from = wanted.start(x), end; from < x + w; from = wanted.start(end)) {
      end = wanted.end(from, x + w);
      for (int row = 0, at = at(from, y); row < h; row++, at += stride) {
        if (colors[row] >>> 24 == 255) {
          Arrays.fill(pixels, at, at + end - from, colors[row]);
        } else {
          fillRun(from, y + row, end - from, 1, colors[row]);
        }
      }
    }
  }

  private void fillRun(int x, int y, int w, int h, int color) {
    if (color >>> 24 == 255 && w > 4 * Kernels.LANES) {
      setRun(x, y, w, h, color);
      return;
    }
    int wide = w < WIDE ? 0 : w - w % (2 * Kernels.LANES);
    if (wide > 0) {
      kernels.compositor().wash(pixels, at(x, y), stride, wide, h, color);
    }
    if (wide < w) {
      kernels
          .compositor()
          .box(pixels, at(x + wide, y), stride, 0, 0, (w - wide) << 8, h << 8, color);
    }
  }

  /** Draws a colour through a mask, which starts at an index and has a stride of its own. */
  void mask(int x, int y, int w, int h, int[] mask, int from, int step, int color) {
    kernels.compositor().mask(pixels, at(x, y), stride, w, h, mask, from, step, color);
  }

  /** Replaces whole pixels, where they are wanted. */
  void set(int x, int y, int w, int h, int color) {
    for (int from = wanted.start(x), end; from < x + w; from = wanted.start(end)) {
      end = wanted.end(from, x + w);
      setRun(from, y, end - from, h, color);
    }
  }

  private void setRun(int x, int y, int w, int h, int color) {
    int first = at(x, y);
    Arrays.fill(pixels, first, first + w, color);
    for (int row = 1; row < h; row++) {
      System.arraycopy(pixels, first, pixels, first + row * stride, w);
    }
  }

  /** Tints a block of scratch pixels and adds a colour to them, where those change anything. */
  void recolor(int[] scratch, int step, int w, int h, int tint, int added) {
    if (tint != -1) {
      kernels.compositor().tint(scratch, 0, step, w, h, scratch, 0, step, tint);
    }
    if (added != 0) {
      kernels.shader().brighten(scratch, step, w, h, added);
    }
  }

  /** Copies a block between two of the band's surfaces. */
  void copy(int[] from, int[] to, int x, int y, int w, int h) {
    for (int row = 0, at = at(x, y); row < h; row++, at += stride) {
      System.arraycopy(from, at, to, at, w);
    }
  }

  /** Opens a group, whose spare surface holds anything. */
  void push() {
    if (depth++ == spares.size()) {
      spares.add(new int[pixels.length]);
    }
  }

  void pop() {
    depth--;
  }

  /** Returns the innermost group's spare surface. */
  int[] spare() {
    return spares.get(depth - 1);
  }

  /** Exchanges the surface that is drawn on with the innermost group's spare. */
  void swap() {
    pixels = spares.set(depth - 1, pixels);
  }
}
