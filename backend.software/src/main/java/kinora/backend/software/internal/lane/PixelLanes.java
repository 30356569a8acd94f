package kinora.backend.software.internal.lane;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static kinora.engine.shader.internal.code.Texels.FARTHEST;

import kinora.backend.software.internal.kernel.Rounding;

/** Kernels that stop and start lanes, read textures as {@code Texels} does, and make pixels. */
public class PixelLanes {
  /** Makes the running lanes in which a condition holds wait at a place. */
  public void park(LaneScratch scratch, LaneOperand condition, int place, int from, int to) {
    float[] waits = scratch.waits;
    long rows = 0;
    for (int i = from; i < to; i++) {
      int old = floatToRawIntBits(waits[i]);
      int now = old == 0 ? -condition.bits(i) & place : old;
      waits[i] = intBitsToFloat(now);
      rows |= now == 0 ? 1L << (i / LaneScratch.COLUMNS) : 0;
    }
    scratch.runningRows = rows;
  }

  /** Starts the lanes that wait at a place, and sends the running ones to another, or to 0. */
  public void resume(LaneScratch scratch, int place, int other, int from, int to) {
    float[] waits = scratch.waits;
    long rows = 0;
    for (int i = from; i < to; i++) {
      int old = floatToRawIntBits(waits[i]);
      int now = old == place ? 0 : old == 0 ? other : old;
      waits[i] = intBitsToFloat(now);
      rows |= now == 0 ? 1L << (i / LaneScratch.COLUMNS) : 0;
    }
    scratch.runningRows = rows;
  }

  /** Finds the texels for coordinates, which may be any floats. */
  public void taps(TexelTaps taps, LaneOperand a, int from, int to) {
    int last = taps.size - 1;
    for (int i = from; i < to; i++) {
      float x = a.real(i);
      float place = (x > -FARTHEST ? x < FARTHEST ? x : FARTHEST : -FARTHEST) + taps.bias;
      int cut = (int) place;
      int below = place < (float) cut ? cut - 1 : cut;
      taps.part[i] = place - (float) below;
      int first = taps.period == 0 ? below : Math.floorMod(below, taps.period);
      int second = first == last ? first + 1 - taps.period : first + 1;
      taps.first[i] = Math.max(0, Math.min(first, last)) * taps.step + taps.origin;
      taps.second[i] = Math.max(0, Math.min(second, last)) * taps.step + taps.origin;
    }
  }

  /** Takes the channel at a shift from unfiltered samples. */
  public void nearest(float[] out, LaneScratch scratch, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = (float) (scratch.upperLeft[i] >> shift & 255) * (1f / 255);
    }
  }

  /** Takes the channel at a shift from filtered samples. */
  public void bilinear(float[] out, LaneScratch scratch, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      float a = (float) (scratch.upperLeft[i] >> shift & 255);
      float b = (float) (scratch.upperRight[i] >> shift & 255);
      float c = (float) (scratch.lowerLeft[i] >> shift & 255);
      float d = (float) (scratch.lowerRight[i] >> shift & 255);
      float upper = a + (b - a) * scratch.across.part[i];
      float lower = c + (d - c) * scratch.across.part[i];
      out[i] = (upper + (lower - upper) * scratch.down.part[i]) * (1f / 255);
    }
  }

  /** Makes pixels of red, green, blue and alpha from 0 to 1. A lane that waits is transparent. */
  public void pack(
      LaneScratch scratch,
      LaneOperand r,
      LaneOperand g,
      LaneOperand b,
      LaneOperand a,
      int from,
      int to) {
    for (int i = from; i < to; i++) {
      int color = level(a, i) << 24 | level(r, i) << 16 | level(g, i) << 8 | level(b, i);
      scratch.colors[i] = floatToRawIntBits(scratch.waits[i]) == 0 ? color : 0;
    }
  }

  private static int level(LaneOperand channel, int lane) {
    return floatToRawIntBits(channel.real(lane) * 255 + Rounding.WHOLE) & 255;
  }
}
