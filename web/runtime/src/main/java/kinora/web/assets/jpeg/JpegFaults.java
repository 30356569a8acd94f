package kinora.web.assets.jpeg;

import java.io.IOException;

/** The words for a JPEG that cannot be read, which are the desktop's. */
final class JpegFaults {
  private JpegFaults() {}

  static IOException dataEnds() {
    return new IOException(
        "the image is cut short or damaged: its data ends before its picture does");
  }

  static IOException damaged(String cause) {
    return new IOException("the JPEG is damaged, or of a rare kind (" + cause + "); save it again");
  }
}
