package kinora.engine.assets.internal.bmfont;

import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** A rectangle of a page's pixels, whose rows are {@code stride} long. */
@SuppressWarnings("ArrayRecordComponent") // Areas are never compared.
record PageArea(int[] pixels, int stride, int x, int y, int width, int height) {
  boolean all(IntPredicate test) {
    for (int row = y; row < y + height; row++) {
      for (int i = row * stride + x, end = i + width; i < end; i++) {
        if (!test.test(pixels[i])) {
          return false;
        }
      }
    }
    return true;
  }

  boolean isGray() {
    return all(pixel -> (pixel & 0xFFFF) == (pixel >> 8 & 0xFFFF));
  }

  /**
   * Writes the pixels, converted, to the same place in a page of the same size, and returns that.
   */
  PageArea convert(IntUnaryOperator conversion, int[] target) {
    for (int row = y; row < y + height; row++) {
      for (int i = row * stride + x, end = i + width; i < end; i++) {
        target[i] = conversion.applyAsInt(pixels[i]);
      }
    }
    return new PageArea(target, stride, x, y, width, height);
  }
}
