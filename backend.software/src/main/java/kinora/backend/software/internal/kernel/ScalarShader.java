package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.Channels.divideOne;
import static kinora.backend.software.internal.kernel.Rounding.round;

/** Shades one pixel at a time. */
final class ScalarShader implements Shader {
  @Override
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

  @Override
  public void project(SampleBatch batch, float[] p) {
    for (int i = 0; i < batch.count; i++) {
      float u = batch.u[i];
      float v = batch.v[i];
      batch.u[i] = u * p[13] + v * p[14] + p[12];
      batch.v[i] = u * p[16] + v * p[17] + p[15];
    }
  }

  @Override
  public void modulate(SampleBatch batch) {
    for (int i = 0; i < batch.count; i++) {
      batch.color[i] = Channels.product(batch.color[i], batch.tone[i]);
    }
  }

  @Override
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

  @Override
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

  @Override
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

  @Override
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
