package kinora.engine.assets.internal.image;

import java.io.IOException;

/** The words for an image file that cannot be read, which are the same for every format. */
final class ImageFaults {
  private ImageFaults() {}

  static IOException cutShort() {
    return new IOException("the image is cut short");
  }

  static IOException damaged(String format, String cause) {
    return new IOException(
        "the " + format + " is damaged, or of a rare kind (" + cause + "); save it again");
  }
}
