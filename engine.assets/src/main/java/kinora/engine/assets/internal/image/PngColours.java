package kinora.engine.assets.internal.image;

import java.io.IOException;

/** How a PNG's samples make colours. They are taken as sRGB, whatever else the file says. */
final class PngColours {
  static final int RGBA = 6;

  private static final int GREY = 0;
  private static final int RGB = 2;
  private static final int PALETTE = 3;
  private static final int GREY_ALPHA = 4;
  private static final int OPAQUE = 0xFF000000;

  private final int depth;
  private final int channels;

  /** The colour of each value, where a pixel is one sample of at most 8 bits. Otherwise empty. */
  private final int[] table;

  /** The samples of the colour that is clear, 16 bits to each, or -1. */
  private final long clear;

  PngColours(PngChunks png) throws IOException {
    depth = png.header.get(8) & 0xFF;
    int type = png.header.get(9) & 0xFF;
    channels =
        switch (type) {
          case GREY, PALETTE -> 1;
          case GREY_ALPHA -> 2;
          case RGB -> 3;
          case RGBA -> 4;
          default -> throw ImageFaults.damaged("PNG", "there is no colour type " + type);
        };
    if (Integer.bitCount(depth) != 1
        || depth > (type == PALETTE ? 8 : 16)
        || (channels > 1 && depth < 8)) {
      throw ImageFaults.damaged("PNG", "colour type " + type + " has no depth of " + depth);
    }
    clear = type == PALETTE ? -1 : clearSamples(png.transparency, channels);
    table = new int[channels == 1 && depth <= 8 ? 1 << depth : 0];
    if (type == PALETTE && png.palette.length < 3) {
      throw ImageFaults.damaged("PNG", "its palette is missing");
    }
    for (int i = 0; i < table.length; i++) {
      table[i] = type == PALETTE ? paletteEntry(png, i) : grey(i);
    }
  }

  private static long clearSamples(byte[] transparency, int channels) {
    if (Math.min(3, transparency.length / 2) != channels) {
      return -1;
    }
    long samples = 0;
    for (int i = 0; i < 2 * channels; i++) {
      samples = samples << 8 | (transparency[i] & 0xFF);
    }
    return samples;
  }

  /** As in viewers, an entry past the palette's end is black. */
  private static int paletteEntry(PngChunks png, int index) {
    if (3 * index + 3 > png.palette.length) {
      return OPAQUE;
    }
    int alpha = index < png.transparency.length ? png.transparency[index] << 24 : OPAQUE;
    return alpha | rgb(png.palette, 3 * index);
  }

  private int grey(int sample) {
    return (sample == clear ? 0 : OPAQUE) | sample * 255 / (table.length - 1) * 0x010101;
  }

  private static int rgb(byte[] bytes, int at) {
    return (bytes[at] & 0xFF) << 16 | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF);
  }

  int bitsPerPixel() {
    return depth * channels;
  }

  /** Fills {@code argb} with the straight colours of the pixels that begin at an index. */
  void convert(byte[] row, int start, int[] argb) {
    if (table.length > 0) {
      for (int x = 0, bit = 0; x < argb.length; x++, bit += depth) {
        argb[x] = table[(row[start + (bit >> 3)] >> (8 - depth - (bit & 7))) & (table.length - 1)];
      }
    } else if (depth == 8 && channels == 4) {
      for (int x = 0, at = start; x < argb.length; x++, at += 4) {
        argb[x] = row[at + 3] << 24 | rgb(row, at);
      }
    } else if (depth == 8 && channels == 3 && clear < 0) {
      for (int x = 0, at = start; x < argb.length; x++, at += 3) {
        argb[x] = OPAQUE | rgb(row, at);
      }
    } else {
      for (int x = 0; x < argb.length; x++) {
        argb[x] = anyPixel(row, start + x * channels * depth / 8);
      }
    }
  }

  private int anyPixel(byte[] row, int start) {
    long samples = 0;
    int levels = 0;
    for (int i = 0, at = start; i < channels; i++) {
      int sample = row[at++] & 0xFF;
      sample = depth == 8 ? sample : sample << 8 | (row[at++] & 0xFF);
      samples = samples << 16 | sample;
      levels = levels << 8 | (depth == 8 ? sample : (sample * 255 + 0x7FFF) / 0xFFFF);
    }
    boolean hasAlpha = channels % 2 == 0;
    int colour = hasAlpha ? levels >>> 8 : levels;
    int alpha = hasAlpha ? levels << 24 : samples == clear ? 0 : OPAQUE;
    return alpha | (channels < 3 ? colour * 0x010101 : colour);
  }
}
