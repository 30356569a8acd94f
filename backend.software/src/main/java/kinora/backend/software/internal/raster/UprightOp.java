package kinora.backend.software.internal.raster;

import static kinora.backend.software.internal.kernel.UprightSpan.STRIDE;

import java.util.Arrays;
import kinora.backend.software.internal.kernel.Scaler;
import kinora.backend.software.internal.kernel.UprightSpan;
import kinora.backend.software.internal.kernel.UprightSpan.Taps;
import kinora.engine.api.backend.Bitmap;
import org.jspecify.annotations.Nullable;

/** An image that is moved, scaled or flipped, but not turned. Its origin is the region's corner. */
final class UprightOp extends RasterOp {
  final TexelAxis columns = new TexelAxis();
  final TexelAxis rows = new TexelAxis();
  @Nullable TapTable table;
  int tint;
  int added;

  /** Whether it is added to what is below, and not drawn over it. */
  boolean adds;

  private int[] texels = {};
  private int origin;
  private int stride;

  @SuppressWarnings("ReferenceEquality") // Skipping a needless store spares the collector.
  void readFrom(Bitmap bitmap, int x, int y) {
    if (texels != bitmap.pixels()) {
      texels = bitmap.pixels();
    }
    stride = bitmap.width();
    origin = y * stride + x;
  }

  @Override
  void draw(Band band, int y, int height) {
    UprightSpan upright = band.upright;
    Scaler scaler = band.kernels.scaler();
    int[] lines = upright.lines;
    rows.fill(upright.down, y, height);
    int count = listLines(upright.down, height, band.lineStarts);
    for (int x = band.wanted.start(left), w; x < right; x = band.wanted.start(x + w)) {
      w = Math.min(UprightSpan.COLUMNS, band.wanted.end(x, right) - x);
      Taps across = upright.across;
      if (table == null) {
        columns.fill(across, x, w);
      } else {
        table.fill(across, x, w);
      }
      if (columns.isRun()) {
        copy(across, columns.texel(x), w, band.lineStarts, count, lines);
        scaler.across(upright, lines, 1, w, count);
      } else if (columns.mixes()) {
        gather(band, lines, across.first, w, count);
        gather(band, upright.neighbours, across.second, w, count);
        scaler.across(upright, upright.neighbours, 0, w, count);
      } else {
        gather(band, lines, across.first, w, count);
        scaler.across(upright, lines, 0, w, count);
      }
      band.recolor(lines, STRIDE, w, count, tint, 0);
      if (adds) {
        scaler.addDown(upright, band.pixels, band.at(x, y), band.stride, w, height);
      } else if (added == 0) {
        scaler.down(upright, band.pixels, band.at(x, y), band.stride, w, height);
      } else {
        drawBrightened(band, band.at(x, y), w, height);
      }
    }
  }

  /** An added colour is clamped, so unlike a tint it must wait until the filtering is done. */
  private void drawBrightened(Band band, int at, int w, int height) {
    int[] block = band.upright.neighbours;
    Arrays.fill(block, 0, height * STRIDE, 0);
    band.kernels.scaler().down(band.upright, block, 0, STRIDE, w, height);
    band.recolor(block, STRIDE, w, height, -1, added);
    band.kernels.compositor().over(band.pixels, at, band.stride, w, height, block, 0, STRIDE);
  }

  /** Gives each row of texels in use a line, points the taps at those, and returns their number. */
  private int listLines(Taps taps, int height, int[] starts) {
    int count = 0;
    int upper = -1;
    int lower = -1;
    int upperAt = 0;
    int lowerAt = 0;
    for (int i = 0; i < height; i++) {
      int first = taps.first[i];
      int second = taps.second[i];
      int firstAt = first == lower ? lowerAt : upperAt;
      if (first != lower && first != upper) {
        firstAt = count * STRIDE;
        starts[count++] = origin + first * stride;
      }
      int secondAt = second == first ? firstAt : second == upper ? upperAt : lowerAt;
      if (second != first && second != upper && second != lower) {
        secondAt = count * STRIDE;
        starts[count++] = origin + second * stride;
      }
      upper = first;
      lower = second;
      taps.first[i] = firstAt;
      taps.second[i] = secondAt;
      upperAt = firstAt;
      lowerAt = secondAt;
    }
    return count;
  }

  private void copy(Taps taps, int texel, int w, int[] starts, int count, int[] into) {
    int head = taps.first[0];
    int tail = taps.second[w - 1];
    for (int line = 0, at = 0; line < count; line++, at += STRIDE) {
      int start = starts[line];
      into[at] = texels[start + head];
      System.arraycopy(texels, start + texel + 1, into, at + 1, w - 1);
      into[at + w] = texels[start + tail];
    }
  }

  private void gather(Band band, int[] into, int[] offsets, int w, int count) {
    if (columns.enlarges()) {
      band.kernels.scaler().stretch(into, offsets, w, texels, band.lineStarts, count);
    } else {
      Scaler.gather(into, offsets, w, texels, band.lineStarts, count);
    }
  }
}
