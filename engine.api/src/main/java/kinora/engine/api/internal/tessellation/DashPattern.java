package kinora.engine.api.internal.tessellation;

import kinora.engine.api.scene.Stroke;

/** A place in a stroke's dash pattern. */
final class DashPattern {
  private double[] lengths = new double[2];
  private int count;
  private double period;
  private double offset;
  private int index;

  /** The distance to the end of the present dash or gap. */
  double remaining;

  /** The ends of each dash. */
  Stroke.Cap cap = Stroke.Cap.BUTT;

  /**
   * Takes a stroke's pattern, and returns false if it amounts to a solid line. One whose dashes
   * repeat within {@code finest} becomes a pattern of that period that lays down as much ink.
   */
  boolean load(Stroke stroke, double finest) {
    count = stroke.dashCount();
    if (lengths.length < count) {
      lengths = new double[count];
    }
    cap = stroke.cap();
    offset = stroke.dashOffset();
    period = 0;
    double capLength = cap == Stroke.Cap.BUTT ? 0 : stroke.width();
    double bare = 0;
    for (int i = 0; i < count; i++) {
      lengths[i] = stroke.dashLength(i);
      period += lengths[i];
      if (i % 2 == 1) {
        bare += Math.max(0, lengths[i] - capLength);
      }
    }
    if (2 * period / count >= finest) {
      return true;
    }
    lengths[1] = finest * (bare / period);
    lengths[0] = finest - lengths[1];
    count = 2;
    period = finest;
    cap = Stroke.Cap.BUTT;
    return bare > 0 && Double.isFinite(finest);
  }

  /** Goes to a distance from the start of the contour, in time that does not depend on it. */
  void seek(double distance) {
    double phase = (distance % period + offset % period) % period;
    if (phase < 0) {
      phase += period;
    }
    index = 0;
    while (phase > 0 && phase >= lengths[index] && index < count - 1) {
      phase -= lengths[index++];
    }
    remaining = Math.max(0, lengths[index] - phase);
  }

  void advance() {
    index = index + 1 == count ? 0 : index + 1;
    remaining = lengths[index];
  }

  boolean isOn() {
    return index % 2 == 0;
  }
}
