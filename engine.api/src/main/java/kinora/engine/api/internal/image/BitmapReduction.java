package kinora.engine.api.internal.image;

import java.util.Arrays;

/**
 * A region of a bitmap and the smaller size to average it down to. Each region is reduced apart
 * from the rest, so the neighbours of an atlas frame never bleed into it.
 */
record BitmapReduction(int x, int y, int width, int height, int toWidth, int toHeight) {
  PixelBitmap apply(PixelBitmap source) {
    int[] out = PixelBitmap.allocate(toWidth, toHeight);
    average(source, out, 0, 0, toWidth, toHeight);
    return new PixelBitmap(toWidth, toHeight, out, source.isMutable());
  }

  /** Redoes the part of a copy that depends on a rectangle of its source. */
  void refresh(PixelBitmap source, PixelBitmap copy, int left, int top, int right, int bottom) {
    int first = Math.max(0, left - x) * toWidth / width;
    int firstRow = Math.max(0, top - y) * toHeight / height;
    int end = (Math.min(width, right - x) * toWidth + width - 1) / width;
    int endRow = (Math.min(height, bottom - y) * toHeight + height - 1) / height;
    if (first < end && firstRow < endRow) {
      copy.beginChange(first, firstRow, end, endRow);
      average(source, copy.pixels(), first, firstRow, end, endRow);
      copy.endChange(first, firstRow, end, endRow);
    }
  }

  private void average(PixelBitmap source, int[] out, int left, int top, int right, int bottom) {
    long[] sums = new long[4 * (right - left)];
    long area = (long) width * height;
    for (int row = top; row < bottom; row++) {
      Arrays.fill(sums, 0);
      for (int from = row * height / toHeight; from * toHeight < (row + 1) * height; from++) {
        int start = (y + from) * source.width() + x;
        addRow(source.pixels(), start, overlap(from, toHeight, row, height), left, sums);
      }
      for (int i = 0; i < right - left; i++) {
        int pixel = 0;
        for (int channel = 0; channel < 4; channel++) {
          pixel |= (int) ((sums[4 * i + channel] + area / 2) / area) << 8 * channel;
        }
        out[row * toWidth + left + i] = pixel;
      }
    }
  }

  private void addRow(int[] pixels, int start, long rowWeight, int left, long[] sums) {
    for (int i = 0; i < sums.length / 4; i++) {
      int column = left + i;
      for (int from = column * width / toWidth; from * toWidth < (column + 1) * width; from++) {
        long weight = rowWeight * overlap(from, toWidth, column, width);
        int pixel = pixels[start + from];
        for (int channel = 0; channel < 4; channel++) {
          sums[4 * i + channel] += weight * (pixel >>> 8 * channel & 0xFF);
        }
      }
    }
  }

  /** The length shared by cell i of one size and cell j of another, on a common grid. */
  private static int overlap(int i, int iSize, int j, int jSize) {
    return Math.min((i + 1) * iSize, (j + 1) * jSize) - Math.max(i * iSize, j * jSize);
  }
}
