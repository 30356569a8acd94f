package kinora.engine.api.internal.tessellation;

import java.util.Arrays;
import kinora.engine.api.internal.image.PixelBitmap;

/**
 * Fills a glyph's outline into a mask by area. All backends draw these same masks, so their text is
 * identical.
 */
public final class MaskRasterizer implements PolygonSink {
  /** Each pixel's coverage less that of the pixel to its left, with two spare columns. */
  private double[] steps = {};

  private int width;
  private int height;
  private double startX;
  private double startY;
  private double lastX;
  private double lastY;

  public void begin(int maskWidth, int maskHeight) {
    width = maskWidth;
    height = maskHeight;
    int size = (width + 2) * height;
    if (steps.length < size) {
      steps = new double[size];
    }
    Arrays.fill(steps, 0, size, 0);
    startX = startY = lastX = lastY = 0;
  }

  public PixelBitmap end(boolean smooth) {
    lineTo(startX, startY);
    int[] mask = PixelBitmap.allocate(width, height);
    for (int y = 0; y < height; y++) {
      double area = 0;
      for (int x = 0; x < width; x++) {
        area += steps[y * (width + 2) + x];
        int level = (int) (255 * Math.min(Math.abs(area), 1) + 0.5);
        mask[y * width + x] = smooth ? level * 0x01010101 : -(level >> 7);
      }
    }
    return new PixelBitmap(width, height, mask);
  }

  @Override
  public void moveTo(double x, double y) {
    lineTo(startX, startY);
    startX = lastX = x;
    startY = lastY = y;
  }

  @Override
  public void lineTo(double x, double y) {
    double top = Math.max(0, Math.min(lastY, y));
    double bottom = Math.min(height, Math.max(lastY, y));
    double slope = (x - lastX) / (y - lastY);
    for (int row = (int) top; top < bottom; row++) {
      double next = Math.min(bottom, row + 1);
      double x0 = Math.max(0, Math.min(width, lastX + (top - lastY) * slope));
      double x1 = Math.max(0, Math.min(width, lastX + (next - lastY) * slope));
      cross(row, Math.min(x0, x1), Math.max(x0, x1), y > lastY ? next - top : top - next);
      top = next;
    }
    lastX = x;
    lastY = y;
  }

  /** Adds an edge within one row: each cell that it crosses gains the area to the edge's right. */
  private void cross(int row, double left, double right, double rise) {
    double from = left;
    do {
      int cell = (int) from;
      double to = Math.min(right, cell + 1);
      double share = right > left ? rise * (to - from) / (right - left) : rise;
      double middle = (from + to) / 2 - cell;
      steps[row * (width + 2) + cell] += share * (1 - middle);
      steps[row * (width + 2) + cell + 1] += share * middle;
      from = to;
    } while (from < right);
  }
}
