package kinora.backend.software.internal.kernel;

import static kinora.backend.software.internal.kernel.Rounding.UNIT;
import static kinora.backend.software.internal.kernel.Rounding.bits;

/**
 * How much of a pixel a region's edges leave covered. Along each axis that is {@code peak - |t -
 * middle| * slope} between two limits, which are kept as the bits of floats.
 */
public final class Rim {
  public float middleU;
  public float middleV;
  public float slopeU;
  public float slopeV;
  public float peakU;
  public float peakV;
  public int least;
  public int mostU;
  public int mostV;

  /** Smooths the edges of a region, given its size and the pixels that a texel spans. */
  public void smooth(int w, int h, float pixelsPerU, float pixelsPerV) {
    middleU = w * 0.5f;
    middleV = h * 0.5f;
    slopeU = pixelsPerU;
    slopeV = pixelsPerV;
    peakU = (w * pixelsPerU + 1) * 0.5f;
    peakV = (h * pixelsPerV + 1) * 0.5f;
    least = 0;
    mostU = Math.min(bits(w * pixelsPerU), UNIT);
    mostV = Math.min(bits(h * pixelsPerV), UNIT);
  }

  /** Leaves every pixel wholly covered. */
  public void none() {
    least = UNIT;
    mostU = UNIT;
    mostV = UNIT;
  }

  /** Returns the coverage at a point, from 0 to {@code full}. */
  int cover(float u, float v, int full) {
    float across = peakU - Math.abs(u - middleU) * slopeU;
    float down = peakV - Math.abs(v - middleV) * slopeV;
    if (across >= 1 && down >= 1 && mostU + mostV == 2 * UNIT) {
      return full;
    }
    return Rounding.round(limit(across, mostU) * limit(down, mostV) * full, full);
  }

  private float limit(float part, int most) {
    return Float.intBitsToFloat(Math.min(Math.max(bits(part), least), most));
  }
}
