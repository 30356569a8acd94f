package kinora.backend.software.internal.kernel;

/**
 * Translucent colours to be drawn in turn over the same opaque pixels, which are then taken apart
 * and put together only once.
 *
 * <p>A channel is held as a float plus {@link Rounding#WHOLE}, so one fused multiply and add both
 * blends and rounds it. The factor is a whole number of 2^-23, which is near enough to give the
 * exactly rounded blend, and leaves a whole number to add.
 */
public final class Glazes {
  public static final int CAPACITY = 32;

  /** A block's width is a multiple of this. */
  public static final int COLUMNS = 3 * Kernels.LANES;

  /** The floats for each colour. */
  public static final int TERMS = 4;

  public final int[] colors = new int[CAPACITY];

  /** For each colour, the factor and then what to add to red, green and blue. */
  public final float[] terms = new float[TERMS * CAPACITY];

  public int count;

  /** Puts a premultiplied colour on top. */
  public void add(int color) {
    int rest = ((~color >>> 24 << 23) + 127) / 255;
    int at = TERMS * count;
    terms[at] = rest / Rounding.WHOLE;
    terms[at + 1] = (1 << 23) - rest + (color >> 16 & 0xFF);
    terms[at + 2] = (1 << 23) - rest + (color >> 8 & 0xFF);
    terms[at + 3] = (1 << 23) - rest + (color & 0xFF);
    colors[count++] = color;
  }
}
