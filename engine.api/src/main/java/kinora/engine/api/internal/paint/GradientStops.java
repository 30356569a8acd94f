package kinora.engine.api.internal.paint;

import java.util.Arrays;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.scene.Color;
import org.jspecify.annotations.Nullable;

/** A gradient's colours and their offsets, as a value by which ramps are cached. */
public final class GradientStops {
  public static final int RAMP_WIDTH = 1024;

  /** Whether some colour changes too quickly for a magnified ramp to show its place. */
  public final boolean sharp;

  private final int[] colors;
  private final double[] offsets;
  private final int hash;

  private GradientStops(int[] colors, double[] offsets) {
    this.colors = colors;
    this.offsets = offsets;
    this.hash = 31 * Arrays.hashCode(colors) + Arrays.hashCode(offsets);
    this.sharp = isSharp(offsets);
  }

  static GradientStops even(Color[] colors) {
    if (colors.length == 0) {
      throw new IllegalArgumentException("a gradient needs at least one colour");
    }
    int[] premultiplied = new int[colors.length];
    double[] offsets = new double[colors.length];
    for (int i = 0; i < colors.length; i++) {
      premultiplied[i] = Premultiplied.of(colors[i].argb());
      offsets[i] = i / Math.max(1.0, colors.length - 1);
    }
    return new GradientStops(premultiplied, offsets);
  }

  GradientStops at(double[] places) {
    double[] copy = places.clone();
    if (copy.length != colors.length) {
      throw new IllegalArgumentException(
          "a gradient of %d colours needs as many offsets, but got %d"
              .formatted(colors.length, copy.length));
    }
    for (int i = 0; i < copy.length; i++) {
      Require.fraction("a gradient offset", copy[i]);
      if (i > 0 && copy[i] < copy[i - 1]) {
        throw new IllegalArgumentException(
            "gradient offsets must not decrease, but " + copy[i] + " follows " + copy[i - 1]);
      }
    }
    return new GradientStops(colors, copy);
  }

  /** Returns the last colour, premultiplied. */
  public int last() {
    return colors[colors.length - 1];
  }

  /** Samples the colours into a row of pixels. */
  public PixelBitmap ramp() {
    int[] ramp = PixelBitmap.allocate(RAMP_WIDTH, 1);
    for (int i = 0; i < RAMP_WIDTH; i++) {
      ramp[i] = color(i / (RAMP_WIDTH - 1.0));
    }
    return new PixelBitmap(RAMP_WIDTH, 1, ramp);
  }

  /** Returns the premultiplied colour at any offset. */
  public int color(double t) {
    int next = 0;
    for (int end = offsets.length; next < end; ) {
      int middle = (next + end) >>> 1;
      if (offsets[middle] <= t) {
        next = middle + 1;
      } else {
        end = middle;
      }
    }
    if (next == 0 || next == offsets.length) {
      return next == 0 ? colors[0] : last();
    }
    double amount = (t - offsets[next - 1]) / (offsets[next] - offsets[next - 1]);
    return Color.argb(colors[next - 1]).mix(Color.argb(colors[next]), amount).argb();
  }

  /** Returns whether a channel could change by over two levels from one pixel to the next. */
  private static boolean isSharp(double[] offsets) {
    for (int i = 1; i < offsets.length; i++) {
      if ((offsets[i] - offsets[i - 1]) * RAMP_WIDTH < 128) {
        return true;
      }
    }
    return false;
  }

  public boolean isOpaque() {
    return Arrays.stream(colors).allMatch(color -> color >>> 24 == 255);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GradientStops that
        && Arrays.equals(colors, that.colors)
        && Arrays.equals(offsets, that.offsets);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
