package kinora.backend.software.internal.kernel;

/** The direction and width of a straight stripe, as the terms of the half-plane formula. */
public final class Stripe {
  private static final float LEAST_SLANT = 1e-4f;

  public float normalX;
  public float normalY;

  /** The greater and the lesser part of the normal. */
  public float major;

  public float minor;

  /** The offsets at which a pixel first touches each of the two sides. */
  public float upper;

  public float lower;

  /** What the square of a depth within a corner counts for. */
  public float curve;

  /** Turns an area into a coverage. */
  public float scale;

  /** Creates a level stripe of no width. */
  public Stripe() {
    set(0, 1, 0);
  }

  /** Takes a unit normal and half the width. */
  public void set(float x, float y, float radius) {
    boolean steep = Math.abs(x) > Math.abs(y);
    normalX = x;
    normalY = y;
    major = Math.abs(steep ? x : y);
    minor = Math.abs(steep ? y : x) + LEAST_SLANT;
    curve = 0.5f / minor;
    scale = 255 / major;
    upper = (major + minor) / 2 + radius;
    lower = (major + minor) / 2 - radius;
  }

  /** Returns how far from the middle a pixel's centre may lie and still be touched. */
  public float reach() {
    return upper;
  }
}
