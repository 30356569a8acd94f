package kinora.backend.software.internal.kernel;

/** Arithmetic on a pixel's four channels at once, each spread into 16 bits of a long. */
final class Channels {
  private static final long BYTES = 0x00FF00FF00FF00FFL;
  private static final long HALVES = 0x0080008000800080L;

  private Channels() {}

  static long spread(int pixel) {
    return (pixel & 0x00FF00FF) | (pixel & 0xFF00FF00L) << 24;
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

  /** Adds two pixels by weights in 256ths, each of which is in the low half of its int. */
  static int mix(int a, int weightA, int b, int weightB) {
    return round(spread(a) * (weightA & 0xFFFF) + spread(b) * (weightB & 0xFFFF));
  }

  /** Divides each channel by 256, rounding to nearest, and packs them into a pixel. */
  static int round(long products) {
    return pack((products + HALVES) >>> 8 & BYTES);
  }

  /** Returns by how much each channel of one spread pixel exceeds another's, or zero. */
  static long excess(long pixel, long least) {
    long difference = (pixel | HALVES << 1) - least;
    long above = difference & HALVES << 1;
    return difference & (above - (above >>> 8));
  }

  /** Multiplies two pixels, channel by channel. */
  static int product(int a, int b) {
    int redBlue = (a & 0xFF) * (b & 0xFF) | (a & 0xFF0000) * (b >> 16 & 0xFF);
    long green = (a >> 8 & 0xFF) * (b >> 8 & 0xFFL);
    long alpha = (a >>> 24) * (long) (b >>> 24);
    return divide((redBlue & 0xFFFFFFFFL) | green << 32 | alpha << 48);
  }

  /** Draws a colour over a pixel, by a coverage up to 255. */
  static void paint(int[] to, int at, int color, int cover) {
    if (cover != 0) {
      to[at] = blend(spread(color) * cover, 255 - divideOne((color >>> 24) * cover), to[at]);
    }
  }

  /** Adds a spread colour times 255 to what is left, in 255ths, of the pixel below. */
  static int blend(long source, int rest, int below) {
    return divide(source + spread(below) * rest);
  }

  /** Adds two pixels, as far as each channel goes. */
  static int add(int a, int b) {
    long sum = spread(a) + spread(b);
    long carries = sum & HALVES << 1;
    return pack((sum ^ carries) | (carries - (carries >>> 8)));
  }

  static int over(int source, int below) {
    return source + divide(spread(below) * (~source >>> 24));
  }

  static int pack(long spread) {
    return (int) (spread | spread >>> 24);
  }
}
