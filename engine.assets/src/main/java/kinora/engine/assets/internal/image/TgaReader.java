package kinora.engine.assets.internal.image;

import java.io.IOException;
import java.util.Arrays;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;
import kinora.engine.assets.internal.source.SizeLimits;

/** Reads a TGA: in colour, in grey or with a palette, and plain or in runs. */
final class TgaReader {
  private static final int HEADER = 18;
  private static final int INDEXED = 1;
  private static final int COLOR = 2;
  private static final int GRAY = 3;
  private static final int IN_RUNS = 8;
  private static final int LONGEST_RUN = 128;

  // The parts of the header's last byte.
  private static final int ALPHA_BITS = 0x0F;
  private static final int FROM_RIGHT = 0x10;
  private static final int FROM_TOP = 0x20;
  private static final int INTERLEAVED = 0xC0;

  private static final int OPAQUE = 0xFF000000;

  private final byte[] bytes;
  private final int kind;
  private final int depth;
  private final int flags;
  private int[] palette = {};
  private int at;

  private TgaReader(byte[] bytes) {
    this.bytes = bytes;
    kind = bytes[2] & ~IN_RUNS;
    depth = bytes[16];
    flags = bytes[17];
    at = HEADER + (bytes[0] & 0xFF);
  }

  /** The format has no signature, so this asks whether every field of the header makes sense. */
  static boolean isTga(byte[] bytes) {
    if (bytes.length < HEADER) {
      return false;
    }
    var tga = new TgaReader(bytes);
    boolean hasPalette = bytes[1] == 1 && isColorDepth(bytes[7]);
    boolean depthFits =
        switch (tga.kind) {
          case INDEXED -> hasPalette && tga.depth == 8;
          case COLOR -> isColorDepth(tga.depth);
          case GRAY -> tga.depth == 8 || tga.depth == 16;
          default -> false;
        };
    return depthFits && (hasPalette || bytes[1] == 0) && (tga.flags & INTERLEAVED) == 0;
  }

  static Image read(byte[] bytes) throws IOException {
    Pixels stored = stored(bytes);
    return Image.ofArgb(stored.width(), stored.height(), stored.argb());
  }

  static Pixels stored(byte[] bytes) throws IOException {
    return new TgaReader(bytes).read();
  }

  private static boolean isColorDepth(int bits) {
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
  }

  private Pixels read() throws IOException {
    int width = word(12);
    int height = word(14);
    SizeLimits.checkImage(width, height);
    if (bytes[1] == 1) {
      readPalette();
    }
    boolean inRuns = (bytes[2] & IN_RUNS) != 0;
    int size = (depth + 7) / 8;
    long count = (long) width * height;
    need(inRuns ? count / LONGEST_RUN * (size + 1) : count * size);
    int[] argb = new int[width * height];
    for (int i = 0; i < argb.length; ) {
      int packet = inRuns ? next(8) : 0;
      int end = inRuns ? Math.min(argb.length, i + packet % LONGEST_RUN + 1) : argb.length;
      if (packet >= LONGEST_RUN) {
        Arrays.fill(argb, i, end, nextPixel());
        i = end;
      }
      while (i < end) {
        argb[i++] = nextPixel();
      }
    }
    // Tools that have no alpha write it as zeros, and some that have do not say so.
    if ((flags & ALPHA_BITS) == 0 && Arrays.stream(argb).allMatch(pixel -> pixel >>> 24 == 0)) {
      Arrays.setAll(argb, i -> argb[i] | OPAQUE);
    }
    turnUpright(argb, width, height);
    return new Pixels(width, height, argb, false);
  }

  /** An entry that the file does not give is black. */
  private void readPalette() throws IOException {
    int first = word(3);
    palette = new int[Math.max(256, first + word(5))];
    Arrays.fill(palette, OPAQUE);
    for (int i = 0; i < word(5); i++) {
      palette[first + i] = nextColor(bytes[7]);
    }
  }

  private int nextPixel() throws IOException {
    if (kind == COLOR) {
      return nextColor(depth);
    }
    int value = next(depth);
    if (kind == INDEXED) {
      return palette[value];
    }
    return (depth == 8 ? OPAQUE : value >> 8 << 24) | (value & 0xFF) * 0x010101;
  }

  private int nextColor(int bits) throws IOException {
    int value = next(bits);
    if (bits > 16) {
      return bits == 32 ? value : value | OPAQUE;
    }
    boolean clear = bits == 16 && (flags & ALPHA_BITS) != 0 && value >> 15 == 0;
    int argb = clear ? 0 : OPAQUE;
    for (int channel = 0; channel < 3; channel++) {
      argb |= ((value >> 5 * channel & 31) * 255 + 15) / 31 << 8 * channel;
    }
    return argb;
  }

  private void turnUpright(int[] argb, int width, int height) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int row = (flags & FROM_TOP) != 0 ? y : height - 1 - y;
        int other = row * width + ((flags & FROM_RIGHT) != 0 ? width - 1 - x : x);
        if (other > y * width + x) {
          int pixel = argb[other];
          argb[other] = argb[y * width + x];
          argb[y * width + x] = pixel;
        }
      }
    }
  }

  private int next(int bits) throws IOException {
    need((bits + 7) / 8);
    int value = 0;
    for (int shift = 0; shift < bits; shift += 8) {
      value |= (bytes[at++] & 0xFF) << shift;
    }
    return value;
  }

  private int word(int index) {
    return (bytes[index] & 0xFF) | (bytes[index + 1] & 0xFF) << 8;
  }

  private void need(long more) throws IOException {
    if (at + more > bytes.length) {
      throw ImageFaults.cutShort();
    }
  }
}
