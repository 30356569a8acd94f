package kinora.backend.software.internal.kernel;

import java.util.Arrays;

/** Masks to draw one colour through. Each has a window of pixels, and a bitmap by its slot. */
public final class GlyphList {
  public static final int LEFT = 0;
  public static final int WIDTH = 1;
  public static final int TOP = 2;
  public static final int BOTTOM = 3;
  public static final int SLOT = 4;

  /** The index of the texel at the window's corner. */
  public static final int CORNER = 5;

  /** The bitmap's width. */
  public static final int STRIDE = 6;

  public static final int FIELDS = 7;

  public int[] data = {};

  /** The ints in use. */
  public int size;

  public int color;

  /** Empties the list, and makes room for so many masks. */
  public void reset(int count) {
    size = 0;
    if (data.length < count * FIELDS) {
      data = Arrays.copyOf(data, Math.max(count * FIELDS, 2 * data.length));
    }
  }
}
