package kinora.engine.api.internal.image;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An image cut into three columns and three rows, of which the middle ones stretch. */
public final class NineSlice {
  private final int[] columns;
  private final int[] rows;
  private final @Nullable BitmapImage[] parts = new BitmapImage[9];

  NineSlice(BitmapImage image, int left, int top, int right, int bottom) {
    if ((left | top | right | bottom) < 0
        || left >= image.width() - right
        || top >= image.height() - bottom) {
      throw new IllegalArgumentException(
          "nine-slice borders must not be negative and must leave a middle in the %d x %d image, but are %d, %d, %d and %d"
              .formatted(image.width(), image.height(), left, top, right, bottom));
    }
    columns = new int[] {0, left, image.width() - right, image.width()};
    rows = new int[] {0, top, image.height() - bottom, image.height()};
    for (int i = 0; i < 9; i++) {
      int x = columns[i % 3];
      int y = rows[i / 3];
      int width = columns[i % 3 + 1] - x;
      int height = rows[i / 3 + 1] - y;
      parts[i] = width > 0 && height > 0 ? image.region(x, y, width, height) : null;
    }
  }

  /** Returns a part, or null where a border has no width. */
  public @Nullable BitmapImage part(int column, int row) {
    return parts[3 * row + column];
  }

  /** Returns where one of the four upright cuts falls, as a part of the drawn width. */
  public double across(int cut, double width) {
    return place(columns, cut, width);
  }

  /** Returns where one of the four level cuts falls, as a part of the drawn height. */
  public double down(int cut, double height) {
    return place(rows, cut, height);
  }

  private static double place(int[] cuts, int cut, double length) {
    double room = Math.max(length, cuts[1] + cuts[3] - cuts[2]);
    return cut < 2 ? cuts[cut] / room : 1 - (cuts[3] - cuts[cut]) / room;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NineSlice that
        && Arrays.equals(columns, that.columns)
        && Arrays.equals(rows, that.rows);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(columns) + Arrays.hashCode(rows);
  }
}
