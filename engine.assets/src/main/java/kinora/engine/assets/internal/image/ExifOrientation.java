package kinora.engine.assets.internal.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import kinora.engine.api.scene.Image;

/** How a camera says that its picture must be turned: the EXIF orientation, from 1 to 8. */
record ExifOrientation(int code) {
  static final ExifOrientation UPRIGHT = new ExifOrientation(1);

  private static final int START_OF_IMAGE = 0xFFD8;
  private static final int START_OF_SCAN = 0xFFDA;
  private static final int APP1 = 0xFFE1;
  private static final int FILL = 0xFFFF;
  private static final int EXIF = 0x45786966;
  private static final int TAG = 0x0112;
  private static final int ENTRY_BYTES = 12;

  /** Returns the orientation of a JPEG, and {@link #UPRIGHT} for any other file. */
  static ExifOrientation ofJpeg(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (bytes.length < 2 || in.getChar(0) != START_OF_IMAGE) {
      return UPRIGHT;
    }
    int at = 2;
    while (at + 10 <= bytes.length && in.getChar(at) != START_OF_SCAN) {
      if (in.getChar(at) == APP1 && in.getInt(at + 4) == EXIF) {
        return ofExif(in.slice(at + 10, bytes.length - at - 10));
      }
      at += in.getChar(at) == FILL ? 1 : 2 + in.getChar(at + 2);
    }
    return UPRIGHT;
  }

  /** Reads the first directory of EXIF data. As in viewers, damaged data turns nothing. */
  static ExifOrientation ofExif(ByteBuffer exif) {
    if (exif.limit() < 8) {
      return UPRIGHT;
    }
    exif.order(exif.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int directory = exif.getInt(4);
    if (directory < 0 || directory > exif.limit() - 2) {
      return UPRIGHT;
    }
    int entries = Math.min(exif.getChar(directory), (exif.limit() - directory - 2) / ENTRY_BYTES);
    for (int i = 0; i < entries; i++) {
      int entry = directory + 2 + i * ENTRY_BYTES;
      int value = exif.getChar(entry + 8);
      if (exif.getChar(entry) == TAG && value >= 1 && value <= 8) {
        return new ExifOrientation(value);
      }
    }
    return UPRIGHT;
  }

  /** Returns the upright image of pixels as they were stored. */
  Image apply(int width, int height, int[] argb) {
    if (equals(UPRIGHT)) {
      return Image.ofArgb(width, height, argb);
    }
    boolean transposed = code >= 5;
    boolean fromRight = code == 2 || code == 3 || code == 7 || code == 8;
    boolean fromBottom = code == 3 || code == 4 || code == 6 || code == 7;
    int[] turned = new int[argb.length];
    for (int y = 0; y < height; y++) {
      int row = fromBottom ? height - 1 - y : y;
      for (int x = 0; x < width; x++) {
        int column = fromRight ? width - 1 - x : x;
        turned[transposed ? x * height + y : y * width + x] = argb[row * width + column];
      }
    }
    return transposed ? Image.ofArgb(height, width, turned) : Image.ofArgb(width, height, turned);
  }
}
