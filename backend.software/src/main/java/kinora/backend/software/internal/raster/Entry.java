package kinora.backend.software.internal.raster;

/**
 * The layout of an entry in a band's list. Boxes and blits are so many and so quickly drawn that an
 * object for each would be much of their cost, so they lie in the list itself. Any other entry
 * names a {@link RasterOp}.
 */
final class Entry {
  static final int SIZE = 6;

  /** The place in the frame's order, or -1 for the end of a group. */
  static final int ORDER = 0;

  /** The window's left, and in the high half its right. */
  static final int COLUMNS = 1;

  /** The window's top, and in the high half its bottom. They may lie outside the band. */
  static final int ROWS = 2;

  /** The kind, and above {@link #KIND_BITS} the index of an operation or the slot of a bitmap. */
  static final int KIND = 3;

  /**
   * For a box, a byte for how far each side lies inside the window, in 256ths: left, top, right and
   * bottom. For a bitmap, the index of the texel at the window's corner.
   */
  static final int PLACE = 4;

  /** The colour or tint. */
  static final int COLOR = 5;

  static final int KIND_BITS = 3;

  static final int OPERATION = 0;
  static final int OPEN = 1;
  static final int CLOSE = 2;

  /** An upright rectangle of one colour. */
  static final int BOX = 3;

  /** An image whose texels land exactly on pixels. */
  static final int BLIT = 4;

  /** A blit that replaces what is below. */
  static final int COPY = 5;

  private Entry() {}

  static int kindOf(int field) {
    return field & (1 << KIND_BITS) - 1;
  }

  static int low(int field) {
    return field & 0xFFFF;
  }

  static int high(int field) {
    return field >>> 16;
  }
}
