package kinora.backend.software.internal.raster;

import kinora.engine.api.backend.Bitmap;

/**
 * An octagon around the texels of a region that are not clear: their least and greatest column,
 * row, sum of the two, and column less row, counted from the region's corner.
 */
record TexelHull(
    int left, int right, int top, int bottom, int minSum, int maxSum, int minGap, int maxGap) {
  private static final int FAR = 1 << 15;

  /** Holds all of any region. */
  static final TexelHull WHOLE = new TexelHull(0, FAR, 0, FAR, -FAR, FAR, -FAR, FAR);

  /** Looks at a region's texels. If all are clear, the hull is its first. */
  static TexelHull search(Bitmap bitmap, int corner, int width, int height) {
    int[] texels = bitmap.pixels();
    int left = FAR;
    int right = 0;
    int top = FAR;
    int bottom = 0;
    int minSum = FAR;
    int maxSum = 0;
    int minGap = FAR;
    int maxGap = -FAR;
    for (int y = 0, row = corner; y < height; y++, row += bitmap.width()) {
      int first = 0;
      int last = width - 1;
      while (first <= last && texels[row + first] == 0) {
        first++;
      }
      while (first < last && texels[row + last] == 0) {
        last--;
      }
      if (first <= last) {
        left = Math.min(left, first);
        right = Math.max(right, last);
        top = Math.min(top, y);
        bottom = y;
        minSum = Math.min(minSum, first + y);
        maxSum = Math.max(maxSum, last + y);
        minGap = Math.min(minGap, first - y);
        maxGap = Math.max(maxGap, last - y);
      }
    }
    return top == FAR
        ? new TexelHull(0, 0, 0, 0, 0, 0, 0, 0)
        : new TexelHull(left, right, top, bottom, minSum, maxSum, minGap, maxGap);
  }
}
