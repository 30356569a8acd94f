package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.Channels.divide;
import static kinora.backend.software.internal.kernel.Channels.divideOne;
import static kinora.backend.software.internal.kernel.Channels.spread;

/** Kernels that end a layer or clip, by combining the same block of two surfaces of one stride. */
public class Blender {
  /** Stores {@code min(s + d, 1)}. */
  public void add(int[] to, int[] from, int at, int stride, int w, int h) {
    for (int y = 0; y < h; y++, at += stride) {
      for (int i = at; i < at + w; i++) {
        to[i] = Channels.add(from[i], to[i]);
      }
    }
  }

  /** Stores {@code sd + s(1 - da) + d(1 - sa)}. */
  public void multiply(int[] to, int[] from, int at, int stride, int w, int h) {
    for (int y = 0; y < h; y++, at += stride) {
      for (int i = at; i < at + w; i++) {
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
          int s = from[i] >>> shift & 0xFF;
          int d = to[i] >>> shift & 0xFF;
          result |= divideOne(s * (d + (~to[i] >>> 24)) + d * (~from[i] >>> 24)) << shift;
        }
        to[i] = result;
      }
    }
  }

  /** Stores {@code s + d - sd}. */
  public void screen(int[] to, int[] from, int at, int stride, int w, int h) {
    for (int y = 0; y < h; y++, at += stride) {
      for (int i = at; i < at + w; i++) {
        int result = from[i];
        for (int shift = 0; shift < 32; shift += 8) {
          result += divideOne((to[i] >>> shift & 0xFF) * (~from[i] >>> shift & 0xFF)) << shift;
        }
        to[i] = result;
      }
    }
  }

  /**
   * Keeps each pixel by its coverage and takes the rest from the other surface. The mask's stride
   * is {@link Kernels#LANES}, and the block is no wider.
   */
  public void mix(int[] to, int[] from, int at, int stride, int w, int h, int[] mask) {
    for (int y = 0; y < h; y++, at += stride) {
      for (int x = 0; x < w; x++) {
        int cover = mask[y * Kernels.LANES + x] & 0xFF;
        to[at + x] = divide(spread(to[at + x]) * cover + spread(from[at + x]) * (255 - cover));
      }
    }
  }
}
