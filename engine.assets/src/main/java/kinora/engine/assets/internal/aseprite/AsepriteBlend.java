package kinora.engine.assets.internal.aseprite;

import java.util.List;

/**
 * The blend modes of layers, in the order in which files number them. Colours are straight-alpha
 * {@code 0xAARRGGBB}, and each step rounds as Aseprite does, so that the pixels are the artist's.
 */
enum AsepriteBlend {
  NORMAL,
  MULTIPLY,
  SCREEN,
  OVERLAY,
  DARKEN,
  LIGHTEN,
  COLOR_DODGE,
  COLOR_BURN,
  HARD_LIGHT,
  SOFT_LIGHT,
  DIFFERENCE,
  EXCLUSION,
  HUE,
  SATURATION,
  COLOR,
  LUMINOSITY,
  ADDITION,
  SUBTRACT,
  DIVIDE;

  static final List<AsepriteBlend> ALL = List.of(values());

  /** Lays a run of pixels on another, with an opacity from 0 to 255. */
  void paint(int[] source, int from, int[] target, int to, int count, int opacity) {
    for (int i = 0; i < count; i++) {
      int above = source[from + i];
      int alpha = times(above >>> 24, opacity);
      if (alpha != 0) {
        target[to + i] = blended(target[to + i], above & 0xFFFFFF, alpha);
      }
    }
  }

  private int blended(int below, int rgb, int alpha) {
    int plain = over(below, rgb, alpha);
    int backing = below >>> 24;
    if (this == NORMAL || backing == 0) {
      return plain;
    }
    // The mode counts for as much as there is below to blend with, in two steps.
    int full = over(below, mixed(below, rgb), alpha);
    return backing == 255
        ? full
        : towards(towards(plain, full, backing), full, times(backing, alpha));
  }

  private static int over(int below, int rgb, int alpha) {
    int backing = below >>> 24;
    if (backing == 0 || alpha == 255) {
      return alpha << 24 | rgb;
    }
    int both = alpha + backing - times(backing, alpha);
    int result = both << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int old = below >> shift & 0xFF;
      result |= (old + ((rgb >> shift & 0xFF) - old) * alpha / both) << shift;
    }
    return result;
  }

  /** Moves a colour part of the way to another that has the same alpha. */
  private static int towards(int start, int end, int share) {
    int result = start & 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
      int old = start >> shift & 0xFF;
      result |= (old + times((end >> shift & 0xFF) - old, share)) << shift;
    }
    return result;
  }

  private int mixed(int below, int above) {
    return switch (this) {
      case HUE -> Shade.of(above).withSpreadOf(below).withLightOf(below);
      case SATURATION -> Shade.of(below).withSpreadOf(above).withLightOf(below);
      case COLOR -> Shade.of(above).withLightOf(below);
      case LUMINOSITY -> Shade.of(below).withLightOf(above);
      default ->
          channel(below >> 16 & 0xFF, above >> 16) << 16
              | channel(below >> 8 & 0xFF, above >> 8 & 0xFF) << 8
              | channel(below & 0xFF, above & 0xFF);
    };
  }

  private int channel(int below, int above) {
    return switch (this) {
      case MULTIPLY -> times(below, above);
      case SCREEN -> screen(below, above);
      case OVERLAY -> hardLight(above, below);
      case DARKEN -> Math.min(below, above);
      case LIGHTEN -> Math.max(below, above);
      case COLOR_DODGE -> divided(below, 255 - above);
      case COLOR_BURN -> 255 - divided(255 - below, above);
      case HARD_LIGHT -> hardLight(below, above);
      case SOFT_LIGHT -> softLight(below / 255.0, above / 255.0);
      case DIFFERENCE -> Math.abs(below - above);
      case EXCLUSION -> below + above - 2 * times(below, above);
      case ADDITION -> Math.min(255, below + above);
      case SUBTRACT -> Math.max(0, below - above);
      case DIVIDE -> divided(below, above);
      default -> above;
    };
  }

  /** Returns {@code a * b / 255}, rounded. */
  static int times(int a, int b) {
    int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
  }

  private static int divided(int a, int b) {
    if (a == 0) {
      return 0;
    }
    return a >= b ? 255 : (a * 255 + b / 2) / b;
  }

  private static int screen(int a, int b) {
    return a + b - times(a, b);
  }

  private static int hardLight(int base, int light) {
    return light < 128 ? times(base, 2 * light) : screen(base, 2 * light - 255);
  }

  private static int softLight(double base, double light) {
    double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
    double result =
        light <= 0.5
            ? base - (1 - 2 * light) * base * (1 - base)
            : base + (2 * light - 1) * (lifted - base);
    return (int) (result * 255 + 0.5);
  }

  /** A colour from 0 to 1, for the modes that take its channels together. */
  private record Shade(double red, double green, double blue) {
    static Shade of(int rgb) {
      return new Shade((rgb >> 16 & 0xFF) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0);
    }

    double least() {
      return Math.min(red, Math.min(green, blue));
    }

    double most() {
      return Math.max(red, Math.max(green, blue));
    }

    double light() {
      return 0.3 * red + 0.59 * green + 0.11 * blue;
    }

    Shade withSpreadOf(int rgb) {
      Shade other = of(rgb);
      double own = most() - least();
      return own > 0 ? scaled(least(), other.most() - other.least(), own, 0) : new Shade(0, 0, 0);
    }

    /** Returns the result as {@code 0xRRGGBB}, drawn towards its grey until it is in range. */
    int withLightOf(int rgb) {
      double step = of(rgb).light() - light();
      var moved = new Shade(red + step, green + step, blue + step);
      double grey = moved.light();
      Shade fit = moved.least() < 0 ? moved.scaled(grey, grey, grey - moved.least(), grey) : moved;
      fit = moved.most() > 1 ? fit.scaled(grey, 1 - grey, moved.most() - grey, grey) : fit;
      return level(fit.red) << 16 | level(fit.green) << 8 | level(fit.blue);
    }

    /** Scales each channel's distance from one level by a fraction, and adds it to another. */
    private Shade scaled(double from, double times, double over, double to) {
      return new Shade(
          to + (red - from) * times / over,
          to + (green - from) * times / over,
          to + (blue - from) * times / over);
    }

    private static int level(double channel) {
      return Math.max(0, Math.min(255, (int) (255 * channel)));
    }
  }
}
