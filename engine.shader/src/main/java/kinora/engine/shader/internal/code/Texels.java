package kinora.engine.shader.internal.code;

/** A region of premultiplied {@code 0xAARRGGBB} pixels, and how a shader reads it. */
public final class Texels {
  /** The farthest that a sample lies from the region's corner, in texels. */
  public static final float FARTHEST = 1 << 21;

  /**
   * How far an unfiltered sample is moved to the right and up, in texels. One that is meant for a
   * border then takes the same texel however it was rounded.
   */
  public static final float TIE = 1f / 512;

  public int[] pixels = {};
  public int stride;
  public int left;
  public int top;
  public int width;
  public int height;
  public boolean linear;
  public boolean repeats;

  /**
   * Writes premultiplied red, green, blue and alpha, from 0 to 1, for a point in texels right of
   * and below the region's top left corner. Any floats will do.
   */
  public void sample(float x, float y, float[] out, int at) {
    float across = near(x) + (linear ? -0.5f : TIE);
    float down = near(y) + (linear ? -0.5f : -TIE);
    int column = (int) Math.floor(across);
    int row = (int) Math.floor(down);
    float partX = linear ? across - (float) column : 0;
    float partY = linear ? down - (float) row : 0;
    int upperLeft = texel(column, row);
    int upperRight = texel(column + 1, row);
    int lowerLeft = texel(column, row + 1);
    int lowerRight = texel(column + 1, row + 1);
    for (int channel = 0; channel < 4; channel++) {
      int shift = channel == 3 ? 24 : 16 - 8 * channel;
      float upper = mix(upperLeft >> shift & 255, upperRight >> shift & 255, partX);
      float lower = mix(lowerLeft >> shift & 255, lowerRight >> shift & 255, partX);
      out[at + channel] = mix(upper, lower, partY) * (1f / 255);
    }
  }

  private int texel(int column, int row) {
    return pixels[(top + wrap(row, height)) * stride + left + wrap(column, width)];
  }

  private int wrap(int index, int size) {
    return repeats ? Math.floorMod(index, size) : Math.max(0, Math.min(size - 1, index));
  }

  private static float near(float place) {
    return place > -FARTHEST ? Math.min(place, FARTHEST) : -FARTHEST;
  }

  private static float mix(float from, float to, float part) {
    return from + (to - from) * part;
  }
}
