package kinora.engine.assets.internal.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import kinora.engine.api.scene.Image;

/** How a camera says that its picture must be turned: the EXIF orientation, from 1 to 8. */
public record ExifOrientation(int code) {
  static final ExifOrientation UPRIGHT = new ExifOrientation(1);

  private static final int TAG = 0x0112;
  private static final int ENTRY_BYTES = 12;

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
  public Image upright(int width, int height, int[] argb) {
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
