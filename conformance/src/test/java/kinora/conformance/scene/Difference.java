package kinora.conformance.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Locale;

/**
 * How two opaque pictures differ, in 8-bit levels, over the pixels that either one drew on.
 *
 * @param mean over all three channels
 * @param rare the 99.9th percentile of each pixel's worst channel
 * @param max the greatest of those
 */
public record Difference(double mean, int rare, int max, int pixels) {
  /** The most that a backend may differ from exact area. */
  public static final Difference FROM_EXACT = new Difference(0.5, 10, 16, 0);

  /** The most that a GPU backend may differ from the software one. */
  public static final Difference BETWEEN_BACKENDS = new Difference(0.5, 4, 12, 0);

  /**
   * Between backends, for an SVG's filters: linear light magnifies a difference of one level, and
   * Figma multiplies opacity by 127.
   */
  public static final Difference OF_FILTERS = new Difference(0.5, 12, 128, 0);

  public static Difference of(int[] first, int[] second, int background) {
    assertEquals(first.length, second.length, "pixels");
    int[] histogram = new int[256];
    long sum = 0;
    int pixels = 0;
    for (int i = 0; i < first.length; i++) {
      if (first[i] != background || second[i] != background) {
        pixels++;
        histogram[worst(first[i], second[i])]++;
        for (int shift = 0; shift < 24; shift += 8) {
          sum += Math.abs((first[i] >> shift & 0xFF) - (second[i] >> shift & 0xFF));
        }
      }
    }
    return new Difference(
        sum / (3.0 * Math.max(1, pixels)),
        above(histogram, pixels / 1000),
        above(histogram, 0),
        pixels);
  }

  /** Returns the difference in the channel that differs most. */
  public static int worst(int first, int second) {
    int worst = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      worst = Math.max(worst, Math.abs((first >> shift & 0xFF) - (second >> shift & 0xFF)));
    }
    return worst;
  }

  public boolean isWithin(Difference limit) {
    return pixels > 0 && mean <= limit.mean && rare <= limit.rare && max <= limit.max;
  }

  public void assertWithin(Difference limit, String what) {
    assertTrue(
        isWithin(limit), () -> what + ": " + this + " over " + pixels + " pixels passes " + limit);
  }

  /** Returns the greater of each figure. */
  public Difference orWorse(Difference other) {
    return new Difference(
        Math.max(mean, other.mean),
        Math.max(rare, other.rare),
        Math.max(max, other.max),
        pixels + other.pixels);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "mean %.2f, 99.9%% %d, max %d", mean, rare, max);
  }

  /** Returns the least level that no more than some number of pixels exceed. */
  private static int above(int[] histogram, int allowed) {
    int level = 255;
    for (int over = histogram[level]; level > 0 && over <= allowed; over += histogram[level]) {
      level--;
    }
    return level;
  }
}
