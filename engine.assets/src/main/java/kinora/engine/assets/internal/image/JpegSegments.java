package kinora.engine.assets.internal.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** One walk over a JPEG's markers, which refuses a file that has lost any of them. */
final class JpegSegments {
  private static final int FIRST_RESTART = 0xFFD0;
  private static final int START_OF_IMAGE = 0xFFD8;
  private static final int END_OF_IMAGE = 0xFFD9;
  private static final int START_OF_SCAN = 0xFFDA;
  private static final int APP1 = 0xFFE1;
  private static final int EXIF = 0x45786966;
  private static final byte[] FILLER = "no marker".getBytes(StandardCharsets.US_ASCII);

  /**
   * The file with each run of coded data followed by filler and by itself. A decoder reaches these
   * only where a run is too short, so this gives another picture just when data is missing.
   */
  final ByteArrayOutputStream withFiller = new ByteArrayOutputStream();

  @Nullable ExifOrientation orientation;

  static boolean isJpeg(byte[] bytes) {
    return bytes.length >= 2 && ByteBuffer.wrap(bytes).getChar() == START_OF_IMAGE;
  }

  static IOException damaged(String cause) {
    return new IOException("the image is cut short or damaged: " + cause);
  }

  JpegSegments(byte[] bytes) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    int run = 0;
    int copied = 0;
    int restarts = 0;
    for (int at = 2; at + 2 <= bytes.length; at++) {
      int marker = in.getChar(at);
      if (marker <= 0xFF00) {
        continue;
      }
      if (run > 0) {
        withFiller.write(bytes, copied, at - copied);
        withFiller.writeBytes(FILLER);
        withFiller.write(bytes, run, at - run);
        copied = at;
      }
      boolean restart = (marker & ~7) == FIRST_RESTART;
      if (marker == END_OF_IMAGE) {
        withFiller.write(bytes, copied, bytes.length - copied);
        return;
      } else if (restart && marker != FIRST_RESTART + restarts++ % 8) {
        throw damaged("a part of a scan is missing");
      } else if (!restart && marker != 0xFFFF && at + 10 <= bytes.length) {
        if (orientation == null && marker == APP1 && in.getInt(at + 4) == EXIF) {
          orientation = ExifOrientation.ofExif(in.slice(at + 10, bytes.length - at - 10));
        }
        restarts = 0;
        at += 1 + in.getChar(at + 2);
      } else if (restart) {
        at++;
      }
      run = restart || marker == START_OF_SCAN ? at + 1 : 0;
    }
    throw damaged("it has no end marker");
  }
}
