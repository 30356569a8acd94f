package kinora.backend.software.internal.kernel;

/** Arithmetic on a pixel's four channels at once, each spread into 16 bits of a long. */
final class Channels {
  private static final long BYTES = 0x00FF00FF00FF00FFL;
  private static final long HALVES = 0x0080008000800080L;

  private Channels() {}

  static long spread(int pixel) {
    return ((pixel & 0xFFFFFFFFL) | (long) pixel << 24 & 0x00FF00FF00000000L) & BYTES;
  }

  /** Divides each channel by 255, rounding to nearest, and packs them into a pixel. */
  static int divide(long products) {
    long t = products + HALVES;
    return pack((t + (t >>> 8 & BYTES)) >>> 8 & BYTES);
  }

  /** Divides by 255, rounding to nearest. */
  static int divideOne(int product) {
    int t = product + 128;
    return (t + (t >>> 8)) >>> 8;
  }

  /** Goes from one spread pixel towards another by a weight in 256ths. */
  static long between(long from, long to, int weight) {
    return (from * (256 - weight) + to * weight + HALVES) >>> 8 & BYTES;
  }

  /** Adds two pixels by weights in 256ths, each of which is in the low half of its int. */
  static int mix(int a, int weightA, int b, int weightB) {
    return sum(spread(a), weightA & 0xFFFF, spread(b), weightB & 0xFFFF);
  }

  /** Adds two spread pixels by weights in 256ths, and packs the result. */
  static int sum(long a, int weightA, long b, int weightB) {
    return pack((a * weightA + b * weightB + HALVES) >>> 8 & BYTES);
  }

  /** Multiplies two pixels, channel by channel. */
  static int product(int a, int b) {
    int redBlue = (a & 0xFF) * (b & 0xFF) | (a & 0xFF0000) * (b >> 16 & 0xFF);
    long green = (a >> 8 & 0xFF) * (b >> 8 & 0xFFL);
    long alpha = (a >>> 24) * (long) (b >>> 24);
    return divide((redBlue & 0xFFFFFFFFL) | green << 32 | alpha << 48);
  }

  static int over(int source, int below) {
    return source + divide(spread(below) * (~source >>> 24));
  }

  static int pack(long spread) {
    return (int) (spread | spread >>> 24);
  }
}
