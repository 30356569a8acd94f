package kinora.engine.api.scene;

import kinora.engine.api.internal.check.Require;

/**
 * An sRGB colour with straight alpha.
 *
 * @param argb the channels as {@code 0xAARRGGBB}
 */
public record Color(int argb) implements Paint {
  /** Opaque black. */
  public static final Color BLACK = new Color(0xFF000000);

  /** Opaque white. */
  public static final Color WHITE = new Color(0xFFFFFFFF);

  /** No colour at all. */
  public static final Color TRANSPARENT = new Color(0);

  /** Returns the opaque colour {@code 0xRRGGBB}. The top byte is ignored. */
  public static Color rgb(int rgb) {
    return new Color(rgb | 0xFF000000);
  }

  /** Returns the colour {@code 0xAARRGGBB}. */
  public static Color argb(int argb) {
    return new Color(argb);
  }

  /** Returns the colour with these channels, each from 0 to 1. */
  public static Color rgba(double red, double green, double blue, double alpha) {
    return new Color(
        level("alpha", alpha) << 24
            | level("red", red) << 16
            | level("green", green) << 8
            | level("blue", blue));
  }

  /** Returns the opaque colour with a hue in radians, and saturation and value from 0 to 1. */
  public static Color hsv(double hue, double saturation, double value) {
    double turns = Require.finite("hue", hue) / (2 * Math.PI);
    double sector = 6 * (turns - Math.floor(turns));
    double chroma = Require.fraction("saturation", saturation) * Require.fraction("value", value);
    return rgba(
        value - chroma * away(sector + 5),
        value - chroma * away(sector + 3),
        value - chroma * away(sector + 1),
        1);
  }

  /** Returns the red channel, from 0 to 1. */
  public double red() {
    return (argb >> 16 & 0xFF) / 255.0;
  }

  /** Returns the green channel, from 0 to 1. */
  public double green() {
    return (argb >> 8 & 0xFF) / 255.0;
  }

  /** Returns the blue channel, from 0 to 1. */
  public double blue() {
    return (argb & 0xFF) / 255.0;
  }

  /** Returns the alpha, from 0 (transparent) to 1 (opaque). */
  public double alpha() {
    return (argb >>> 24) / 255.0;
  }

  /**
   * Returns this colour with another alpha, which is clamped to [0, 1] so that fades may overshoot.
   */
  public Color withAlpha(double alpha) {
    return new Color(level("alpha", Require.clamped("alpha", alpha)) << 24 | (argb & 0xFFFFFF));
  }

  /** Returns the colour an amount of the way to another, channel by channel, clamped to [0, 1]. */
  public Color mix(Color other, double amount) {
    double t = Require.clamped("amount", amount);
    int mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int from = argb >> shift & 0xFF;
      int to = other.argb >> shift & 0xFF;
      mixed |= (int) (from + (to - from) * t + 0.5) << shift;
    }
    return new Color(mixed);
  }

  @Override
  public String toString() {
    return "Color[0x%08X]".formatted(argb);
  }

  private static int level(String channel, double value) {
    return (int) (Require.fraction(channel, value) * 255 + 0.5);
  }

  /** How far a channel has faded at a place on the six-sector hue wheel. */
  private static double away(double sector) {
    double k = sector % 6;
    return Math.max(0, Math.min(1, Math.min(k, 4 - k)));
  }
}
