package kinora.engine.assets.internal.image;

/** PNG's filters, which store each byte of a row as its difference from a prediction. */
final class PngFilters {
  static final int NONE = 0;
  static final int SUB = 1;
  static final int UP = 2;
  static final int AVERAGE = 3;
  static final int PAETH = 4;

  private PngFilters() {}

  /**
   * Restores a row in place. Both rows begin with {@code step} zeros, which stand for the pixel
   * left of the image.
   *
   * @param step the bytes of a pixel, rounded up
   */
  static void undo(int filter, byte[] row, byte[] above, int step) {
    switch (filter) {
      case SUB -> {
        for (int i = step; i < row.length; i++) {
          row[i] = (byte) (row[i] + row[i - step]);
        }
      }
      case UP -> {
        for (int i = step; i < row.length; i++) {
          row[i] = (byte) (row[i] + above[i]);
        }
      }
      case AVERAGE -> {
        for (int i = step; i < row.length; i++) {
          row[i] = (byte) (row[i] + (((row[i - step] & 0xFF) + (above[i] & 0xFF)) >> 1));
        }
      }
      case PAETH -> {
        for (int i = step; i < row.length; i++) {
          row[i] = (byte) (row[i] + paeth(row[i - step], above[i], above[i - step]));
        }
      }
      default -> {}
    }
  }

  /** Returns whichever neighbour is nearest to {@code left + up - corner}. */
  private static byte paeth(byte left, byte up, byte corner) {
    int across = (up & 0xFF) - (corner & 0xFF);
    int down = (left & 0xFF) - (corner & 0xFF);
    int toLeft = Math.abs(across);
    int toUp = Math.abs(down);
    int toCorner = Math.abs(across + down);
    if (toLeft <= toUp && toLeft <= toCorner) {
      return left;
    }
    return toUp <= toCorner ? up : corner;
  }
}
