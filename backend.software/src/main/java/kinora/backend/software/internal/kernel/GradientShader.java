package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.Channels.divideOne;
import static kinora.backend.software.internal.kernel.Rounding.round;

import kinora.backend.software.internal.lane.LaneKernels;
import kinora.backend.software.internal.lane.LaneRunner;

/** Kernels that compute each pixel of a batch by a formula, for meshes and colour effects. */
public class GradientShader {
  /** Returns one thread's kernels for games' shaders. They are loaded only now. */
  public LaneRunner lanes() {
    return LaneKernels.SCALAR;
  }

  /**
   * Gives each pixel the tone {@code p[0] + u*p[1] + v*p[2]}, with three such numbers for blue and
   * then for green, red and alpha.
   */
  public void interpolate(SampleBatch batch, float[] p) {
    for (int i = 0; i < batch.count; i++) {
      float u = batch.u[i];
      float v = batch.v[i];
      int alpha = round(u * p[10] + v * p[11] + p[9], 255);
      int red = round(u * p[7] + v * p[8] + p[6], alpha);
      int green = round(u * p[4] + v * p[5] + p[3], alpha);
      batch.tone[i] = alpha << 24 | red << 16 | green << 8;
      batch.tone[i] |= round(u * p[1] + v * p[2] + p[0], alpha);
    }
  }

  /** Replaces u and v by the same kind of sum, whose numbers follow those of the tone. */
  public void project(SampleBatch batch, float[] p) {
    for (int i = 0; i < batch.count; i++) {
      float u = batch.u[i];
      float v = batch.v[i];
      batch.u[i] = u * p[13] + v * p[14] + p[12];
      batch.v[i] = u * p[16] + v * p[17] + p[15];
    }
  }

  /** Multiplies each pixel's colour by its tone. */
  public void modulate(SampleBatch batch) {
    for (int i = 0; i < batch.count; i++) {
      batch.color[i] = Channels.product(batch.color[i], batch.tone[i]);
    }
  }

  /** Adds a colour times the alpha to a block of scratch pixels, as far as the alpha. */
  public void brighten(int[] pixels, int stride, int w, int h, int added) {
    for (int row = 0; row < h * stride; row += stride) {
      for (int i = row; i < row + w; i++) {
        int alpha = pixels[i] >>> 24;
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
          int gain = divideOne((added >> shift & 0xFF) * alpha);
          result |= Math.min(alpha, (pixels[i] >> shift & 0xFF) + gain) << shift;
        }
        pixels[i] = result;
      }
    }
  }

  /** Makes red, green and blue each a row of the matrix times (r, g, b, a), within the alpha. */
  public void recolor(SampleBatch batch, float[] m) {
    for (int i = 0; i < batch.count; i++) {
      int pixel = batch.color[i];
      int a = pixel >>> 24;
      int r = pixel >> 16 & 0xFF;
      int g = pixel >> 8 & 0xFF;
      int b = pixel & 0xFF;
      int result = a;
      for (int row = 0; row < 12; row += 4) {
        result <<= 8;
        result |= round(r * m[row] + g * m[row + 1] + b * m[row + 2] + a * m[row + 3], a);
      }
      batch.color[i] = result;
    }
  }

  /** Sets u to the place of each colour's brightness in a table of 256, and its cover to alpha. */
  public void brightness(SampleBatch batch) {
    for (int i = 0; i < batch.count; i++) {
      int pixel = batch.color[i];
      int alpha = pixel >>> 24;
      float light = 54 * (pixel >> 16 & 0xFF) + 183 * (pixel >> 8 & 0xFF) + 19 * (pixel & 0xFF);
      float half = 128 * Math.max(alpha, 1);
      batch.u[i] = (light * 255 + half) / (half + half);
      batch.cover[i] = alpha;
    }
  }

  /** Moves each pixel's coordinates by a 2 x 2 matrix times its red and green, less a half. */
  public void push(SampleBatch batch, float[] m) {
    for (int i = 0; i < batch.count; i++) {
      int pixel = batch.color[i];
      float rest = (pixel >>> 24) * (128f / 255);
      float across = ((pixel >> 16 & 0xFF) - rest) * (1f / 127);
      float down = ((pixel >> 8 & 0xFF) - rest) * (1f / 127);
      batch.u[i] += across * m[0] + down * m[2];
      batch.v[i] += across * m[1] + down * m[3];
    }
  }
}
