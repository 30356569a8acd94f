package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.Channels.mix;

/** Kernels that take an {@link UprightSpan} from its texels to a surface. */
public class Scaler {
  /** As {@link #gather}, where each offset is at most one from the last, all the same way. */
  public void stretch(int[] lines, int[] offsets, int w, int[] texels, int[] starts, int count) {
    gather(lines, offsets, w, texels, starts, count);
  }

  /**
   * Fills some lines of an {@link UprightSpan} with the texels at offsets from each one's start.
   */
  public static void gather(
      int[] lines, int[] offsets, int w, int[] texels, int[] starts, int count) {
    for (int line = 0, at = 0; line < count; line++, at += UprightSpan.STRIDE) {
      int start = starts[line];
      for (int i = 0; i < w; i++) {
        lines[at + i] = texels[start + offsets[i]];
      }
    }
  }

  /** Mixes each column of some lines with a second texel, from a block of the same stride. */
  public void across(UprightSpan upright, int[] second, int secondAt, int w, int lines) {
    int[] first = upright.lines;
    int[] firstWeight = upright.across.firstWeight;
    int[] secondWeight = upright.across.secondWeight;
    for (int at = 0; at < lines * UprightSpan.STRIDE; at += UprightSpan.STRIDE) {
      for (int x = 0; x < w; x++) {
        first[at + x] =
            mix(first[at + x], firstWeight[x], second[secondAt + at + x], secondWeight[x]);
      }
    }
  }

  /** Mixes two lines for each row of a block, and draws them over it. */
  public void down(UprightSpan upright, int[] to, int at, int stride, int w, int h) {
    int[] lines = upright.lines;
    UprightSpan.Taps taps = upright.down;
    for (int y = 0; y < h; y++, at += stride) {
      int upper = taps.first[y];
      int lower = taps.second[y];
      int up = taps.firstWeight[y];
      int down = taps.secondWeight[y];
      for (int x = 0; x < w; x++) {
        int source = mix(lines[upper + x], up, lines[lower + x], down);
        to[at + x] = source >>> 24 == 255 ? source : Channels.over(source, to[at + x]);
      }
    }
  }

  /** As {@link #down}, but adds the rows to the block. */
  public void addDown(UprightSpan upright, int[] to, int at, int stride, int w, int h) {
    int[] lines = upright.lines;
    UprightSpan.Taps taps = upright.down;
    for (int y = 0; y < h; y++, at += stride) {
      int upper = taps.first[y];
      int lower = taps.second[y];
      int up = taps.firstWeight[y];
      int down = taps.secondWeight[y];
      for (int x = 0; x < w; x++) {
        int source = mix(lines[upper + x], up, lines[lower + x], down);
        to[at + x] = Channels.add(source, to[at + x]);
      }
    }
  }
}
