package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.Channels.spread;
import static kinora.backend.software.internal.kernel.Rounding.SIGNED_WHOLE;
import static kinora.backend.software.internal.kernel.Rounding.clamp;
import static kinora.backend.software.internal.kernel.Rounding.round;

/**
 * Kernels that take a batch of {@link SampleBatch} through the stages of an image or a gradient. A
 * region of a bitmap is given by the index of its first texel, its stride and its size. The texel
 * after a region's last column may be read, and is given no weight.
 */
public class Sampler {
  /** Finds the range of each row in a block. */
  public void ranges(RowRanges ranges, int w, int h) {
    float[] s = ranges.strips;
    for (int y = 0; y < h; y++) {
      int from = 0;
      int to = Rounding.bits(w);
      for (int at = 0; at < 3 * RowRanges.STRIPS; at += 3) {
        float shift = Kernels.COUNTING[y] * s[at + 2];
        from = Math.max(from, Rounding.bits(shift + s[at]));
        to = Math.min(to, Rounding.bits(shift + s[at + 1]));
      }
      ranges.from[y] = round(Float.intBitsToFloat(from), w);
      ranges.to[y] = round(Float.intBitsToFloat(to), w);
    }
  }

  /**
   * Narrows each row's range, exactly, to where {@code across*x + down*y} is at least {@code start}
   * and less than {@code end}. The step across is not negative.
   */
  public void cut(RowRanges ranges, int across, int down, int start, int end, int w, int h) {
    float columns = columns(across);
    for (int y = 0; y < h; y++) {
      int from = firstReaching(start - down * y, across, columns, w);
      ranges.from[y] = Math.min(Math.max(ranges.from[y], from), w);
      ranges.to[y] = Math.min(ranges.to[y], firstReaching(end - down * y, across, columns, w));
    }
  }

  /**
   * Returns the columns in which a sum grows by one, or if it never does, more than any row has.
   */
  protected static float columns(int across) {
    return 1 / (across + 1e-9f);
  }

  /** The nearest column is the first to reach a limit, or the one before. */
  private static int firstReaching(int limit, int across, float columns, int w) {
    int nearest = round(limit * columns, w);
    return nearest - (nearest * across - limit >> 31);
  }

  /** Gives each pixel its coordinates, which change by the given steps along a span. */
  public void locate(SampleBatch batch, float stepU, float stepV) {
    for (int span = 0, at = 0; span < batch.spans; at += batch.spanLength[span++]) {
      float u = batch.spanU[span];
      float v = batch.spanV[span];
      for (int i = 0; i < batch.spanLength[span]; i++) {
        batch.u[at + i] = Kernels.COUNTING[i] * stepU + u;
        batch.v[at + i] = Kernels.COUNTING[i] * stepV + v;
      }
    }
  }

  /**
   * Gives each pixel that has been poured the coordinates of its place, wherever its span starts.
   */
  public void place(SampleBatch batch, RowRanges ranges) {
    float stepU = (float) ranges.columnU;
    float stepV = (float) ranges.columnV;
    for (int span = 0, at = 0; span < batch.spans; at += batch.spanLength[span++]) {
      int x = ranges.places[span] + at & 0xFFFF;
      float y = ranges.places[span] + at >> 16;
      float u = y * (float) ranges.rowU + (float) ranges.firstU;
      float v = y * (float) ranges.rowV + (float) ranges.firstV;
      for (int i = 0; i < batch.spanLength[span]; i++) {
        batch.u[at + i] = Kernels.COUNTING[x + i] * stepU + u;
        batch.v[at + i] = Kernels.COUNTING[x + i] * stepV + v;
      }
    }
  }

  /** Takes the texel that each pixel falls in. */
  public void nearest(SampleBatch batch, int[] texels, int origin, int stride, int w, int h) {
    for (int i = 0; i < batch.count; i++) {
      int x = (int) clamp(batch.u[i], w - 1);
      int y = (int) clamp(batch.v[i], h - 1);
      batch.color[i] = texels[origin + y * stride + x];
    }
  }

  /** Finds each pixel's upper left texel and its {@link SampleBatch#fractions}. */
  public void weigh(SampleBatch batch, int origin, int stride, int w, int h) {
    int[] index = batch.index;
    int[] fractions = batch.fractions;
    int count = batch.count;
    int lastY = Math.max(h - 2, 0);
    // Apart from the loop below, this one is simple enough for the compiler to vectorise.
    for (int i = 0; i < count; i++) {
      int u = texel(batch.u[i], w);
      int v = texel(batch.v[i], h);
      int y = Math.min(v >> 8, lastY);
      index[i] = origin + y * stride + (u >> 8);
      fractions[i] = 256 << 17 | (v - (y << 8)) << 8 | (u & 0xFF);
    }
    // The vector kernel that follows reads two pixels at a time.
    index[count] = origin;
    Rim rim = batch.rim;
    if (rim.least == 0) {
      for (int i = 0; i < count; i++) {
        int cover = rim.cover(batch.u[i], batch.v[i], 256);
        if (cover != 256) {
          fractions[i] += (cover - 256) << 17;
        }
      }
    }
  }

  /** Mixes the four texels around each pixel that has been weighed, given the step between rows. */
  public void linear(SampleBatch batch, int[] texels, int below) {
    for (int i = 0; i < batch.count; i++) {
      int at = batch.index[i];
      batch.color[i] =
          mixFour(
              texels[at],
              texels[at + 1],
              texels[at + below],
              texels[at + below + 1],
              batch.fractions[i]);
    }
  }

  private static int mixFour(int a, int b, int c, int d, int fractions) {
    int cover = fractions >> 17;
    if (a == d && b == c && a == b && (a == 0 || cover == 256)) {
      return a;
    }
    int across = fractions & 0xFF;
    int right = (across * cover + 128) >> 8;
    int down = ((fractions >> 8 & 0x1FF) * cover + 128) >> 8;
    int weightD = (across * down + 128) >> 8;
    int weightC = down - weightD;
    int weightB = right - weightD;
    int weightA = cover - down - weightB;
    return Channels.round(
        spread(a) * weightA + spread(b) * weightB + spread(c) * weightC + spread(d) * weightD);
  }

  /** Returns a coordinate in 256ths from the first texel's centre, up to the last one's. */
  private static int texel(float coordinate, int size) {
    int rounded = Rounding.bits(coordinate * 256 + (Rounding.WHOLE - 128));
    return Math.min(Math.max(rounded, Rounding.ZERO) - Rounding.ZERO, (size - 1) << 8);
  }

  /** Computes what the batch's rim covers of each pixel, from 0 to 255. */
  public void edges(SampleBatch batch) {
    for (int i = 0; i < batch.count; i++) {
      batch.cover[i] = batch.rim.cover(batch.u[i], batch.v[i], 255);
    }
  }

  /** Replaces u by a radial gradient's parameter. */
  public void radial(SampleBatch batch, float focus) {
    float k = 1 - focus * focus;
    float inverse = 1 / k;
    for (int i = 0; i < batch.count; i++) {
      float p = batch.u[i] - focus;
      float v = batch.v[i];
      batch.u[i] = ((float) Math.sqrt(p * p + v * v * k) + p * focus) * inverse;
    }
  }

  /** Replaces u by its fraction. */
  public void repeat(SampleBatch batch) {
    for (int i = 0; i < batch.count; i++) {
      float t = batch.u[i];
      float fraction = t - (t + SIGNED_WHOLE - SIGNED_WHOLE);
      batch.u[i] = fraction + Float.intBitsToFloat(Rounding.bits(fraction) >> 31 & Rounding.UNIT);
    }
  }

  /** Replaces u by its distance from the nearest even number. */
  public void reflect(SampleBatch batch) {
    for (int i = 0; i < batch.count; i++) {
      float t = batch.u[i];
      batch.u[i] = Math.abs(t - (t + 2 * SIGNED_WHOLE - 2 * SIGNED_WHOLE));
    }
  }

  /** Takes the colour at u from a ramp that runs from 0 to 1. */
  public void ramp(SampleBatch batch, int[] ramp, int length) {
    float last = length - 1;
    for (int i = 0; i < batch.count; i++) {
      batch.color[i] = ramp[round(batch.u[i] * last, length - 1)];
    }
  }

  /** Draws a colour for each of the batch's pixels over its spans. */
  public void over(SampleBatch batch, int[] colors, int[] to) {
    for (int span = 0, at = 0; span < batch.spans; at += batch.spanLength[span++]) {
      Compositor.overRun(to, batch.spanAt[span], colors, at, batch.spanLength[span]);
    }
  }
}
