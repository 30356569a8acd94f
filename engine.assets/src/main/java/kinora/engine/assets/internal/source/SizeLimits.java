package kinora.engine.assets.internal.source;

import java.io.IOException;
import java.io.InputStream;

/** The sizes past which a file is refused. */
public final class SizeLimits {
  /** Bytes in a file, or in what one file decodes to unless that is an image. */
  public static final int BYTES = 256 << 20;

  /** Pixels along either side of an image. */
  public static final int IMAGE_SIDE = 16_384;

  /** Levels of elements, tables, arrays or references. */
  public static final int NESTING = 256;

  /** Values in one JSON, TOML or XML file, which as a tree take less than {@link #BYTES}. */
  public static final int VALUES = 1_000_000;

  private SizeLimits() {}

  /** Refuses a size that is past {@link #BYTES}. */
  public static void checkBytes(String what, long size) throws IOException {
    if (size > BYTES) {
      throw new IOException(what + " takes " + size + " bytes, and the limit is 256 MiB");
    }
  }

  /** Refuses to start on something that is larger than the whole heap. */
  public static void checkHeap(String what, long size) throws IOException {
    long heap = Runtime.getRuntime().maxMemory();
    if (size > heap) {
      throw new IOException(
          "%s needs %s MiB, and the heap has %s; raise -Xmx"
              .formatted(what, size >> 20, heap >> 20));
    }
  }

  /** Refuses a growing total that is past {@link #BYTES}, or whose copies would fill the heap. */
  public static void checkTotal(String what, long size, double copies) throws IOException {
    checkBytes(what, size);
    checkHeap(what, (long) (copies * size));
  }

  /** Refuses an image that is empty, past {@link #IMAGE_SIDE} or too large for the heap. */
  public static void checkImage(long width, long height) throws IOException {
    String image = "an image of " + width + " x " + height;
    if (width < 1 || height < 1 || width > IMAGE_SIDE || height > IMAGE_SIDE) {
      throw new IOException(image + " is past the limits of 1 and 16384 pixels a side");
    }
    // The decoded pixels and the image's own copy of them exist together.
    checkHeap(image, width * height * 8);
  }

  /** Reads a stream that must hold exactly {@code size} bytes, taking no more memory than that. */
  public static byte[] readExactly(InputStream in, long size, String what) throws IOException {
    checkTotal(what, size, 1);
    // Memory grows with what arrives, so a false size costs nothing.
    byte[] bytes = in.readNBytes((int) size);
    if (bytes.length < size || in.read() >= 0) {
      String amount = bytes.length < size ? "fewer" : "more";
      throw new IOException(what + " holds " + amount + " than its " + size + " bytes");
    }
    return bytes;
  }
}
