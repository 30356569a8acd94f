package kinora.engine.assets;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** Writes an Aseprite file. Each chunk goes into the frame that was begun last. */
final class AsepriteWriter {
  static final int VISIBLE = 1;
  static final int BACKGROUND = 8;
  static final int REFERENCE = 64;
  static final int MIRRORED = 1 << 31;
  static final int UPSIDE_DOWN = 1 << 30;
  static final int TRANSPOSED = 1 << 29;

  /** Little-endian fields. */
  static final class Fields {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    Fields each(int size, int... values) {
      for (int value : values) {
        for (int i = 0; i < size; i++) {
          out.write(value >> 8 * i);
        }
      }
      return this;
    }

    Fields zeros(int count) {
      return raw(new byte[count]);
    }

    Fields raw(byte[] bytes) {
      out.writeBytes(bytes);
      return this;
    }

    Fields text(String text) {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      return each(2, bytes.length).raw(bytes);
    }

    byte[] bytes() {
      return out.toByteArray();
    }

    byte[] packed() {
      var packed = new ByteArrayOutputStream();
      try (var deflater = new DeflaterOutputStream(packed)) {
        out.writeTo(deflater);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return packed.toByteArray();
    }
  }

  private record Chunks(int millis, List<byte[]> all) {}

  private final int width;
  private final int height;
  private final int depth;
  private final List<Chunks> frames = new ArrayList<>();
  private int flags = 1;
  private int transparentIndex;
  private int[] ratio = {1, 1};

  /** Begins the first frame, of 100 ms. Pixels are then ARGB, alpha and grey, or indices. */
  AsepriteWriter(int width, int height, int depth) {
    this.width = width;
    this.height = height;
    this.depth = depth;
    frames.add(new Chunks(100, new ArrayList<>()));
  }

  /** Begins an RGBA sprite with some plain layers. */
  static AsepriteWriter sprite(int width, int height, String... layers) {
    var sprite = new AsepriteWriter(width, height, 32);
    List.of(layers).forEach(name -> sprite.layer(name, VISIBLE, 0));
    return sprite;
  }

  AsepriteWriter flags(int bits) {
    flags = bits;
    return this;
  }

  AsepriteWriter transparentIndex(int index) {
    transparentIndex = index;
    return this;
  }

  AsepriteWriter pixelRatio(int wide, int high) {
    ratio = new int[] {wide, high};
    return this;
  }

  AsepriteWriter frame(int millis) {
    frames.add(new Chunks(millis, new ArrayList<>()));
    return this;
  }

  AsepriteWriter chunk(int type, Fields content) {
    byte[] bytes = content.bytes();
    Fields chunk = new Fields().each(4, bytes.length + 6).each(2, type).raw(bytes);
    frames.get(frames.size() - 1).all.add(chunk.bytes());
    return this;
  }

  AsepriteWriter layer(String name, int bits, int level) {
    return layer(name, bits, 0, level, 0, 255);
  }

  AsepriteWriter group(String name, int bits, int level) {
    return layer(name, bits, 1, level, 0, 255);
  }

  /** A layer of kind 2 has the tileset 0. */
  AsepriteWriter layer(String name, int bits, int kind, int level, int blend, int opacity) {
    Fields layer = new Fields().each(2, bits, kind, level, 0, 0, blend).each(4, opacity).text(name);
    return chunk(0x2004, layer.zeros(kind == 2 ? 4 : 0).zeros((flags & 4) == 0 ? 0 : 16));
  }

  static Fields celStart(int layer, int x, int y, int opacity, int kind, int lift) {
    return new Fields().each(2, layer, x, y).each(1, opacity).each(2, kind, lift).zeros(5);
  }

  Fields pixels(int... values) {
    var pixels = new Fields();
    for (int value : values) {
      int abgr = (value & 0xFF00FF00) | (value >> 16 & 0xFF) | (value & 0xFF) << 16;
      pixels.each(depth / 8, depth == 32 ? abgr : value);
    }
    return pixels;
  }

  AsepriteWriter cel(int layer, int x, int y, int columns, int... values) {
    return cel(celStart(layer, x, y, 255, 2, 0), columns, values);
  }

  AsepriteWriter cel(Fields start, int columns, int... values) {
    start.each(2, columns, values.length / columns);
    return chunk(0x2005, start.raw(pixels(values).packed()));
  }

  AsepriteWriter rawCel(int layer, int x, int y, int columns, int... values) {
    Fields start = celStart(layer, x, y, 255, 0, 0).each(2, columns, values.length / columns);
    return chunk(0x2005, start.raw(pixels(values).bytes()));
  }

  AsepriteWriter link(int layer, int x, int y, int frame) {
    return chunk(0x2005, celStart(layer, x, y, 255, 1, 0).each(2, frame));
  }

  static Fields tilesetStart(int bits, int count, int tileWidth, int tileHeight) {
    return new Fields()
        .each(4, 0, bits, count)
        .each(2, tileWidth, tileHeight)
        .zeros(16)
        .text("set");
  }

  /** Adds the tileset 0. With the bit 4, its first tile stands for none. */
  AsepriteWriter tileset(int bits, int tileWidth, int tileHeight, int... values) {
    byte[] packed = pixels(values).packed();
    int count = values.length / tileWidth / tileHeight;
    Fields start = tilesetStart(bits | 2, count, tileWidth, tileHeight);
    return chunk(0x2023, start.each(4, packed.length).raw(packed));
  }

  AsepriteWriter linkedTileset(String file, int id) {
    chunk(0x2008, new Fields().each(4, 1, 0, 0, 7, 1, 0).text(file));
    return chunk(0x2023, tilesetStart(5, 0, 1, 1).each(4, 7, id));
  }

  AsepriteWriter tiles(int layer, int x, int y, int columns, int... cells) {
    Fields start = celStart(layer, x, y, 255, 3, 0).each(2, columns, cells.length / columns, 32);
    start.each(4, TRANSPOSED - 1, MIRRORED, UPSIDE_DOWN, TRANSPOSED).zeros(10);
    return chunk(0x2005, start.raw(new Fields().each(4, cells).packed()));
  }

  /** Sets colours from an index on, and gives each a name. */
  AsepriteWriter palette(int size, int first, int... colours) {
    Fields palette = new Fields().each(4, size, first, first + colours.length - 1, 0, 0);
    for (int argb : colours) {
      palette.each(2, 1).each(1, argb >> 16, argb >> 8, argb, argb >> 24).text("ink");
    }
    return chunk(0x2019, palette);
  }

  AsepriteWriter opaquePalette(int type, int first, int... colours) {
    Fields palette = new Fields().each(2, 1).each(1, first, colours.length);
    for (int rgb : colours) {
      palette.each(1, rgb >> 16, rgb >> 8, rgb);
    }
    return chunk(type, palette);
  }

  AsepriteWriter tag(String name, int from, int to, int direction, int repeats) {
    Fields tag = new Fields().each(2, 1).zeros(8).each(2, from, to).each(1, direction);
    return chunk(0x2018, tag.each(2, repeats).zeros(10).text(name));
  }

  /** Each key is a frame and bounds, then a middle with the bit 1, then a pivot with the bit 2. */
  AsepriteWriter slice(String name, int bits, int... keys) {
    int count = keys.length / (5 + 4 * (bits & 1) + (bits & 2));
    return chunk(0x2022, new Fields().each(4, count, bits, 0).text(name).each(4, keys));
  }

  byte[] bytes() {
    var body = new Fields();
    for (Chunks frame : frames) {
      int size = 16 + frame.all.stream().mapToInt(chunk -> chunk.length).sum();
      body.each(4, size).each(2, 0xF1FA, Math.min(frame.all.size(), 0xFFFF), frame.millis, 0);
      body.each(4, frame.all.size());
      frame.all.forEach(body::raw);
    }
    byte[] rest = body.bytes();
    Fields file = new Fields().each(4, 128 + rest.length);
    file.each(2, 0xA5E0, frames.size(), width, height, depth).each(4, flags).each(2, 70).zeros(8);
    return file.each(4, transparentIndex).zeros(2).each(1, ratio).zeros(92).raw(rest).bytes();
  }
}
