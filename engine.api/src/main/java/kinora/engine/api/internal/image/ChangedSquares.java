package kinora.engine.api.internal.image;

import java.util.Arrays;
import kinora.engine.api.backend.Bitmap;

/** When each square of a mutable bitmap last changed, so that any number of copies can catch up. */
final class ChangedSquares {
  private static final int SQUARE = 32;

  private final int width;
  private final int height;
  private final int columns;
  private final long[] squares;
  private final long[] rows;
  private long version;

  ChangedSquares(int width, int height) {
    this.width = width;
    this.height = height;
    columns = (width + SQUARE - 1) / SQUARE;
    rows = new long[(height + SQUARE - 1) / SQUARE];
    squares = new long[columns * rows.length];
  }

  long version() {
    return version;
  }

  void mark(int left, int top, int right, int bottom) {
    version++;
    for (int row = top / SQUARE; row <= (bottom - 1) / SQUARE; row++) {
      rows[row] = version;
      int start = row * columns;
      Arrays.fill(squares, start + left / SQUARE, start + (right - 1) / SQUARE + 1, version);
    }
  }

  /** Reports each run of squares in a row that is newer than a version. */
  void since(long known, Bitmap.Regions regions) {
    for (int row = 0; row < rows.length; row++) {
      int column = rows[row] > known ? 0 : columns;
      while (column < columns) {
        int first = column;
        while (column < columns && squares[row * columns + column] > known) {
          column++;
        }
        if (column > first) {
          int bottom = Math.min(height, (row + 1) * SQUARE);
          regions.accept(first * SQUARE, row * SQUARE, Math.min(width, column * SQUARE), bottom);
        }
        column++;
      }
    }
  }
}
