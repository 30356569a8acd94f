package kinora.engine.api.internal.lowering;

import java.util.Arrays;

/** Grows what a bitmap covers into a white mask, as the outline of a colour glyph. */
final class Silhouette {
  /** Fainter pixels, as of a glow, are left outside. */
  private static final int LEAST_ALPHA = 48;

  private final int[] pixels;
  private final int width;
  private final int height;

  /** What a step down measures, in steps across. */
  private final double aspect;

  /** For each pixel the index of the nearest that is covered, or -1, and the way to its edge. */
  private final int[] nearest;

  private final float[] distance;

  private Silhouette(int[] pixels, int width, int height, double aspect) {
    this.pixels = pixels;
    this.width = width;
    this.height = height;
    this.aspect = aspect;
    nearest = new int[width * height];
    distance = new float[width * height];
    Arrays.fill(nearest, -1);
    Arrays.fill(distance, Float.POSITIVE_INFINITY);
  }

  /**
   * Replaces the pixels by a mask that reaches some pixels further each way. It is hollow where
   * they are solid, or it would darken a glyph that fades.
   */
  static void grow(
      int[] pixels, int width, int height, double across, double down, boolean smooth) {
    var silhouette = new Silhouette(pixels, width, height, across / down);
    for (int i = 0; i < width * height; i++) {
      if (pixels[i] >>> 24 >= LEAST_ALPHA) {
        silhouette.offer(i % width, i / width, i);
      }
    }
    silhouette.sweep(1);
    silhouette.sweep(-1);
    silhouette.hollow();
    for (int i = 0; i < width * height; i++) {
      double covered = Math.max(0, Math.min(1, across + 0.5 - silhouette.distance[i]));
      int level = smooth ? (int) (255 * covered + 0.5) : covered < 0.5 ? 0 : 255;
      pixels[i] = level * 0x01010101;
    }
  }

  private void hollow() {
    for (int y = 1; y < height - 1; y++) {
      for (int i = y * width + 1; i < (y + 1) * width - 1; i++) {
        if (isSolid(i) && isSolid(i - width) && isSolid(i + width)) {
          distance[i] = Float.POSITIVE_INFINITY;
        }
      }
    }
  }

  /** Returns whether a pixel and those on its left and right are opaque. */
  private boolean isSolid(int index) {
    return (pixels[index - 1] & pixels[index] & pixels[index + 1]) >>> 24 == 255;
  }

  /** Goes down or up, handing each pixel the finds of the row before and of both neighbours. */
  private void sweep(int way) {
    for (int y = way > 0 ? 0 : height - 1; y >= 0 && y < height; y += way) {
      for (int x = 0; x < width; x++) {
        learn(x, y, x - 1, y);
        for (int from = x - 1; from <= x + 1; from++) {
          learn(x, y, from, y - way);
        }
      }
      for (int x = width - 1; x >= 0; x--) {
        learn(x, y, x + 1, y);
      }
    }
  }

  private void learn(int x, int y, int fromX, int fromY) {
    if (fromX >= 0 && fromX < width && fromY >= 0 && fromY < height) {
      int source = nearest[fromY * width + fromX];
      if (source >= 0 && distance[y * width + x] > 0 && source != nearest[y * width + x]) {
        offer(x, y, source);
      }
    }
  }

  private void offer(int x, int y, int source) {
    double across = x - source % width;
    int rows = y - source / width;
    double down = rows * aspect;
    // The edge passes through the middle of a pixel that is half covered.
    double way = Math.sqrt(across * across + down * down) + 0.5 - (pixels[source] >>> 24) / 255.0;
    if (way < distance[y * width + x]) {
      distance[y * width + x] = (float) way;
      nearest[y * width + x] = source;
    }
  }
}
