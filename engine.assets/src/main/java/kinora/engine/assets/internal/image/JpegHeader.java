package kinora.engine.assets.internal.image;

import java.io.IOException;
import java.nio.ByteBuffer;

/** The segments of a JPEG up to its first scan. */
final class JpegHeader {
  private static final int START_OF_IMAGE = 0xFFD8;
  private static final int END_OF_IMAGE = 0xFFD9;
  private static final int BASELINE_FRAME = 0xFFC0;
  private static final int START_OF_SCAN = 0xFFDA;
  private static final int APP1 = 0xFFE1;
  private static final int FILL = 0xFFFF;
  private static final int EXIF = 0x45786966;

  private JpegHeader() {}

  /**
   * Returns a JPEG's orientation, and leaves any other file upright. A baseline scan is made to say
   * that it has all 64 coefficients: some phones write zeros there, which would pass for damage.
   */
  static ExifOrientation mend(byte[] bytes) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (bytes.length < 2 || in.getChar(0) != START_OF_IMAGE) {
      return ExifOrientation.UPRIGHT;
    }
    ExifOrientation orientation = null;
    boolean baseline = false;
    for (int at = 2, end; at + 10 <= bytes.length; at = end) {
      int marker = in.getChar(at);
      end = at + (marker == FILL ? 1 : 2 + in.getChar(at + 2));
      baseline |= marker == BASELINE_FRAME;
      if (orientation == null && marker == APP1 && in.getInt(at + 4) == EXIF) {
        orientation = ExifOrientation.ofExif(in.slice(at + 10, bytes.length - at - 10));
      } else if (marker == START_OF_SCAN) {
        checkEnd(in, end);
        if (baseline) {
          in.put(end - 3, new byte[] {0, 63, 0});
        }
        break;
      }
    }
    return orientation == null ? ExifOrientation.UPRIGHT : orientation;
  }

  /** A progressive file that is cut between two scans would decode, as a blurred picture. */
  private static void checkEnd(ByteBuffer in, int from) throws IOException {
    for (int at = in.limit() - 2; at >= from; at--) {
      if (in.getChar(at) == END_OF_IMAGE) {
        return;
      }
    }
    throw new IOException("the image is cut short or damaged: it has no end marker");
  }
}
