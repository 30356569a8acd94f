package kinora.engine.assets.internal.svg;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Tells how many pixels a picture's header declares, so that they are counted before they exist.
 */
final class PictureSize {
  /** The answer for what is no PNG, JPEG, GIF or BMP. */
  static final long UNKNOWN = -1;

  /** No picture of these formats is shorter, and every fixed field that is read lies within it. */
  private static final int SHORTEST = 26;

  private static final int PNG = 0x89504E47;
  private static final int GIF = 0x47494638;
  private static final int JPEG = 0xFFD8;
  private static final int BMP = 0x424D;

  private PictureSize() {}

  static long pixels(byte[] bytes) {
    if (bytes.length < SHORTEST) {
      return UNKNOWN;
    }
    ByteBuffer big = ByteBuffer.wrap(bytes);
    ByteBuffer little = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (big.getInt(0) == PNG) {
      return area(big.getInt(16), big.getInt(20));
    }
    if (big.getInt(0) == GIF) {
      return gif(little);
    }
    if (big.getChar(0) == BMP) {
      return little.getInt(14) == 12
          ? area(little.getChar(18), little.getChar(20))
          : area(little.getInt(18), little.getInt(22));
    }
    return big.getChar(0) == JPEG ? jpeg(big) : UNKNOWN;
  }

  private static long area(long width, long height) {
    return Math.abs(width * height);
  }

  /** The first frame, which follows the palette and any extensions, may outgrow the canvas. */
  private static long gif(ByteBuffer in) {
    int flags = in.get(10);
    int at = 13 + (flags < 0 ? 6 << (flags & 7) : 0);
    while (at < in.limit() && in.get(at) == '!') {
      at += 2;
      while (at < in.limit() && in.get(at) != 0) {
        at += 1 + (in.get(at) & 0xFF);
      }
      at++;
    }
    if (at + 9 > in.limit() || in.get(at) != ',') {
      return area(in.getChar(6), in.getChar(8));
    }
    return area(
        Math.max(in.getChar(6), in.getChar(at + 1) + in.getChar(at + 5)),
        Math.max(in.getChar(8), in.getChar(at + 3) + in.getChar(at + 7)));
  }

  private static long jpeg(ByteBuffer in) {
    for (int at = 2; at + 9 <= in.limit(); ) {
      int marker = in.getChar(at);
      // Three markers of this range are not those of a frame.
      if ((marker & ~15) == 0xFFC0 && (marker == 0xFFC0 || (marker & 3) != 0)) {
        return area(in.getChar(at + 7), in.getChar(at + 5));
      }
      at += marker > 0xFF00 && marker != 0xFFFF ? 2 + in.getChar(at + 2) : 1;
    }
    return 0;
  }
}
