package kinora.engine.assets;

import static kinora.engine.assets.FontBuilder.ascii;
import static kinora.engine.assets.FontBuilder.joined;
import static kinora.engine.assets.FontBuilder.shorts;

import java.nio.ByteBuffer;

/**
 * Writes small colour fonts. Glyph 2 is in colour, and is what a heart and a flame map to. Glyph 3
 * is a square from 0 to 500 each way, for layers to use, and is the digit 1.
 */
final class ColorFonts {
  static final String FLAME = "🔥";
  static final String HEART = "\u2764";

  // The palette's entries.
  static final int RED = 0;
  static final int BLUE = 1;
  static final int HALF_GREEN = 2;
  static final int BROWN = 3;
  static final int TEAL = 4;
  static final int TEXT = 0xFFFF;

  /** 1, as a number with 14 bits of fraction. */
  static final int ONE = 0x4000;

  private ColorFonts() {}

  static FontBuilder plain() {
    int[] glyphs = {' ', 1, '1', 3, 0x200D, 1, 0x2764, 2, 0xFE0F, 1, 0x1F525, 2};
    byte[] map = ints(12 << 16, 16 + 6 * glyphs.length, 0, glyphs.length / 2);
    for (int i = 0; i < glyphs.length; i += 2) {
      map = joined(map, ints(glyphs[i], glyphs[i], glyphs[i + 1]));
    }
    return new FontBuilder().withCharacters(3, 10, map);
  }

  /** Returns a font of COLR version 0, with a layer of the square in each of some colours. */
  static FontBuilder layered(int... colors) {
    byte[] table = shorts(0, 1, 0, 14, 0, 20, colors.length, 2, 0, colors.length);
    for (int color : colors) {
      table = joined(table, shorts(3, color));
    }
    return withPalette().with("COLR", table);
  }

  /** Returns a font of COLR version 1, with a glyph's paint and those that {@link #layers} take. */
  static FontBuilder painted(byte[] root, byte[]... layers) {
    return clipped(new byte[0], root, layers);
  }

  /** The same, with a clip box of four numbers. */
  static FontBuilder clipped(byte[] box, byte[] root, byte[]... layers) {
    byte[] glyphs = joined(ints(1), shorts(2), ints(10), root);
    byte[] list = ints(layers.length);
    int at = 4 + 4 * layers.length;
    for (byte[] layer : layers) {
      list = joined(list, ints(at));
      at += layer.length;
    }
    byte[] clips = joined(bytes(1), ints(1), shorts(2, 2), bytes(0, 0, 12, 1), box);
    int clipsAt = box.length == 0 ? 0 : 34 + glyphs.length + at;
    byte[] header = joined(shorts(1), new byte[12], ints(34, 34 + glyphs.length, clipsAt, 0, 0));
    return withPalette().with("COLR", header, glyphs, list, joined(layers), clips);
  }

  private static FontBuilder withPalette() {
    // Each colour is blue, green, red and alpha.
    byte[] colors = ints(0x0000FFFF, 0xFF0000FF, 0x00FF0080, 0x3366CCFF, 0x999933FF);
    return plain().with("CPAL", shorts(0, 5, 1, 5, 0, 14, 0), colors);
  }

  static byte[] layers(int first, int count) {
    return joined(bytes(1, count), ints(first));
  }

  static byte[] solid(int color) {
    return joined(bytes(2), shorts(color, ONE));
  }

  static byte[] square(byte[] inside) {
    return paint(10, inside, 3);
  }

  /** Returns a paint that has one other below it, or a line of colours, and then some numbers. */
  static byte[] paint(int format, byte[] child, int... numbers) {
    return joined(bytes(format, 0, 0, 4 + 2 * numbers.length), shorts(numbers), child);
  }

  static byte[] redToBlue(int extend) {
    return joined(bytes(extend), shorts(2, ONE, BLUE, ONE, 0, RED, ONE));
  }

  static byte[] composite(byte[] source, int mode, byte[] backdrop) {
    return joined(bytes(32, 0, 0, 8, mode, 0), shorts(8 + source.length), source, backdrop);
  }

  /** Returns a glyph that has a paint of most kinds. */
  static FontBuilder ofEveryKind() {
    return clipped(
        shorts(0, 0, 600, 600),
        composite(layers(0, 3), 24, paint(26, square(solid(TEXT)), ONE / 4, 250, 250)),
        square(paint(4, redToBlue(1), 0, 0, 200, 0, 0, 200)),
        paint(14, square(paint(6, redToBlue(2), 0, 0, 0, 50, 0, 200)), 100, 100),
        paint(20, square(paint(8, redToBlue(0), 250, 250, -ONE, ONE)), ONE / 2));
  }

  /**
   * Returns a font with no outlines, and a PNG of 20 x 10 pixels at 40 to the em whose top left is
   * at (4, 12). It is listed in one of CBLC's five formats.
   */
  static FontBuilder bitmaps(int format, byte[] png) {
    byte[] metrics = bytes(10, 20, 4, 12, 24, 0, 0, 0);
    boolean bare = format == 2 || format == 5;
    byte[] image =
        joined(
            bare ? new byte[0] : format == 1 ? bytes(10, 20, 4, 12, 24) : metrics,
            ints(png.length),
            png);
    byte[] list =
        switch (format) {
          case 1 -> ints(0, 0, image.length);
          case 2 -> joined(ints(image.length), metrics);
          case 3 -> shorts(0, 0, image.length);
          case 4 -> joined(ints(1), shorts(2, 0, 0, image.length));
          default -> joined(ints(image.length), metrics, ints(1), shorts(2));
        };
    byte[] size = joined(ints(56, 0, 1), new byte[28], shorts(1, 2), bytes(40, 40, 32, 1));
    byte[] range = joined(shorts(format == 2 ? 2 : 1, 2), ints(8));
    byte[] header = joined(shorts(format, bare ? 19 : format == 1 ? 17 : 18), ints(4));
    return plain()
        .without("glyf")
        .without("loca")
        .with("CBLC", ints(3 << 16, 1), size, range, header, list)
        .with("CBDT", ints(3 << 16), image);
  }

  /** Returns a font with the same PNG in the same place in an sbix table, by way of glyph 1. */
  static FontBuilder sbix(byte[] png) {
    int end = 32 + png.length;
    byte[] size = joined(shorts(40, 72), ints(24, 24, end, end + 10, end + 10));
    byte[] images =
        joined(shorts(4, 2), ascii("png "), png, shorts(0, 0), ascii("dupe"), shorts(1));
    return plain().with("sbix", shorts(1, 1), ints(1, 12), size, images);
  }

  static byte[] ints(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length);
    bytes.asIntBuffer().put(values);
    return bytes.array();
  }

  static byte[] bytes(int... values) {
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < values.length; i++) {
      bytes[i] = (byte) values[i];
    }
    return bytes;
  }
}
