package kinora.engine.assets.internal.image;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.source.SizeLimits;

/** Reads a BMP: with a palette, plain or in runs, or with each channel under a mask. */
final class BmpReader {
  private static final int FILE_HEADER = 14;
  private static final int OS2_HEADER = 12;
  private static final int INFO_HEADER = 40;

  /** The first header that has a mask for alpha. */
  private static final int ALPHA_HEADER = 56;

  private static final int PLAIN = 0;
  private static final int RUNS_OF_8 = 1;
  private static final int RUNS_OF_4 = 2;
  private static final int MASKED = 3;
  private static final int JPEG = 4;
  private static final int PNG = 5;

  private final ByteBuffer in;
  private final int header;
  private final int width;
  private final int height;
  private final boolean fromTop;
  private final int depth;
  private final int packing;

  BmpReader(byte[] bytes) throws IOException {
    in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    need(FILE_HEADER + OS2_HEADER);
    header = in.getInt(FILE_HEADER);
    boolean old = header == OS2_HEADER;
    if (!old && header < INFO_HEADER) {
      throw ImageFaults.damaged("BMP", "its header has " + header + " bytes");
    }
    need((long) FILE_HEADER + header);
    width = old ? in.getChar(18) : in.getInt(18);
    int rows = old ? in.getChar(20) : in.getInt(22);
    height = Math.abs(rows);
    fromTop = rows < 0;
    depth = in.getChar(old ? 24 : 28);
    packing = old ? PLAIN : in.getInt(30);
    SizeLimits.checkImage(width, height);
    long start = Integer.toUnsignedLong(in.getInt(10));
    need(start);
    in.position((int) Math.max(start, FILE_HEADER + header));
  }

  static boolean isBmp(byte[] bytes) {
    return bytes.length >= 2 && bytes[0] == 'B' && bytes[1] == 'M';
  }

  /** Returns the JPEG or PNG that the file wraps, as those for printers do, or no bytes. */
  byte[] wrapped() {
    int start = packing == JPEG || packing == PNG ? in.position() : in.limit();
    return Arrays.copyOfRange(in.array(), start, in.limit());
  }

  Image read() throws IOException {
    boolean indexed = depth == 1 || depth == 2 || depth == 4 || depth == 8;
    boolean direct = depth == 16 || depth == 24 || depth == 32;
    if ((packing == RUNS_OF_8 && depth == 8) || (packing == RUNS_OF_4 && depth == 4)) {
      try {
        return Image.ofArgb(width, height, readRuns(palette()));
      } catch (BufferUnderflowException e) {
        throw ImageFaults.cutShort();
      }
    }
    if ((packing == PLAIN && (indexed || direct)) || (packing == MASKED && direct)) {
      return Image.ofArgb(width, height, readRows(indexed));
    }
    throw ImageFaults.damaged("BMP", "it has compression " + packing + " at " + depth + " bits");
  }

  private int[] readRows(boolean indexed) throws IOException {
    int stride = (width * depth + 31) / 32 * 4;
    need(in.position() + (long) stride * (height - 1) + (width * depth + 7) / 8);
    int[] colours = indexed ? palette() : masks();
    byte[] bytes = in.array();
    int[] argb = new int[width * height];
    for (int y = 0; y < height; y++) {
      int from = in.position() + y * stride;
      for (int x = 0, to = rowStart(y); x < width; x++) {
        int at = from + (x * depth >> 3);
        argb[to + x] =
            indexed
                ? colours[(bytes[at] >> (8 - depth - (x * depth & 7))) & (colours.length - 1)]
                : unmask(littleEndian(bytes, at, depth / 8), colours);
      }
    }
    return argb;
  }

  /** Pixels that the runs skip have the palette's first colour. */
  private int[] readRuns(int[] palette) {
    int[] argb = new int[width * height];
    Arrays.fill(argb, palette[0]);
    // The mark of the end may be left out once the last row is full.
    for (int x = 0, y = 0; y < height && (y < height - 1 || x < width); ) {
      int count = nextByte();
      int value = nextByte();
      if (count > 0 || value > 2) {
        boolean literal = count == 0;
        count = literal ? value : count;
        for (int i = 0; i < count; i++, x++) {
          boolean firstInByte = depth == 8 || i % 2 == 0;
          value = literal && firstInByte ? nextByte() : value;
          if (x < width) {
            int index = (firstInByte ? value >> (8 - depth) : value) & (palette.length - 1);
            argb[rowStart(y) + x] = palette[index];
          }
        }
        if (literal && (count * depth + 7) / 8 % 2 == 1) {
          nextByte();
        }
        x = Math.min(x, width);
      } else if (value == 2) {
        x = Math.min(x + nextByte(), width);
        y += nextByte();
      } else {
        x = 0;
        y = value == 0 ? y + 1 : height;
      }
    }
    return argb;
  }

  /** The palette lies between the header and the pixels. An entry past its end is black. */
  private int[] palette() {
    int size = header == OS2_HEADER ? 3 : 4;
    int[] palette = new int[1 << depth];
    for (int i = 0, at = FILE_HEADER + header; i < palette.length; i++, at += size) {
      palette[i] = 0xFF000000 | (at + size <= in.position() ? littleEndian(in.array(), at, 3) : 0);
    }
    return palette;
  }

  /** Returns the masks of alpha, which may be 0, and of red, green and blue. */
  private int[] masks() throws IOException {
    if (packing == PLAIN) {
      return depth == 16
          ? new int[] {0, 0x7C00, 0x3E0, 0x1F}
          : new int[] {0, 0xFF0000, 0xFF00, 0xFF};
    }
    int at = FILE_HEADER + INFO_HEADER;
    need(at + 12);
    int alpha = header >= ALPHA_HEADER && depth == 32 ? in.getInt(at + 12) : 0;
    return new int[] {alpha, in.getInt(at), in.getInt(at + 4), in.getInt(at + 8)};
  }

  private static int unmask(int pixel, int[] masks) {
    int argb = 0;
    for (int mask : masks) {
      int shift = Integer.numberOfTrailingZeros(mask);
      long max = Integer.toUnsignedLong(mask >>> shift);
      long sample = Integer.toUnsignedLong((pixel & mask) >>> shift);
      argb = argb << 8 | (int) (max == 255 || max == 0 ? sample : (sample * 255 + max / 2) / max);
    }
    return masks[0] == 0 ? argb | 0xFF000000 : argb;
  }

  private static int littleEndian(byte[] bytes, int at, int count) {
    int value = 0;
    for (int i = 0; i < count; i++) {
      value |= (bytes[at + i] & 0xFF) << 8 * i;
    }
    return value;
  }

  private int rowStart(int storedRow) {
    return (fromTop ? storedRow : height - 1 - storedRow) * width;
  }

  private int nextByte() {
    return in.get() & 0xFF;
  }

  private void need(long bytes) throws IOException {
    if (bytes > in.limit()) {
      throw ImageFaults.cutShort();
    }
  }
}
