package kinora.engine.api.internal.image;

/** Conversions between straight and premultiplied {@code 0xAARRGGBB}, rounded to nearest. */
public final class Premultiplied {
  private Premultiplied() {}

  public static int of(int straight) {
    return scale(straight | 0xFF000000, straight >>> 24);
  }

  /** Multiplies all four channels by {@code factor / 255}, two at a time. */
  public static int scale(int pixel, int factor) {
    int rb = (pixel & 0x00FF00FF) * factor + 0x00800080;
    int ag = (pixel >>> 8 & 0x00FF00FF) * factor + 0x00800080;
    return ((rb + (rb >>> 8 & 0x00FF00FF)) >>> 8 & 0x00FF00FF)
        | ((ag + (ag >>> 8 & 0x00FF00FF)) & 0xFF00FF00);
  }

  /** Multiplies two premultiplied colours, channel by channel. */
  public static int product(int first, int second) {
    if (first == -1 || second == -1) {
      return first & second;
    }
    int product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      product |= ((first >> shift & 0xFF) * (second >> shift & 0xFF) + 127) / 255 << shift;
    }
    return product;
  }

  public static int toStraight(int pixel) {
    int alpha = pixel >>> 24;
    if (alpha == 0 || alpha == 255) {
      return pixel;
    }
    int straight = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      straight |= ((pixel >> shift & 0xFF) * 255 + alpha / 2) / alpha << shift;
    }
    return straight;
  }
}
