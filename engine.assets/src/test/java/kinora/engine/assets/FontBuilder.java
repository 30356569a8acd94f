package kinora.engine.assets;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;

/**
 * Writes a small TrueType font of 1,000 units to the em. Its glyphs are a missing one of 500 units,
 * a space of 250, and two squares: A of 601 units, and B of 703. The pair AB is kerned by -57.
 */
final class FontBuilder {
  private final SortedMap<String, byte[]> tables = new TreeMap<>();

  FontBuilder() {
    byte[] square = shorts(1, 0, 0, 500, 500, 3, 0, 0x101, 0x101, 0, 0, 500, 0, 0, 500, 0, -500);
    with("head", shorts(1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000), new byte[34]);
    with("hhea", shorts(1, 0, 801, -203, 97, 703, 0, 0, 500, 1, 0, 0, 0, 0, 0, 0, 0, 4));
    with("maxp", shorts(1, 0, 4, 4, 1, 0, 0, 1), new byte[16]);
    with("hmtx", shorts(500, 0, 250, 0, 601, 0, 703, 0));
    with("loca", shorts(0, 0, 0, 17, 34));
    with("glyf", square, square);
    with("kern", shorts(0, 1, 0, 20, 1, 1, 6, 0, 0, 2, 3, -57));
    withCharacters(3, 1, segments(' ', 'A'));
    withNames("Moth Sans", "Bold", "Moth Full", "Moth-Bold");
  }

  FontBuilder with(String tag, byte[]... parts) {
    tables.put(tag, joined(parts));
    return this;
  }

  FontBuilder without(String tag) {
    tables.remove(tag);
    return this;
  }

  /** Overwrites 16-bit fields of a table. */
  FontBuilder set(String tag, int offset, int... values) {
    ByteBuffer.wrap(tables.get(tag)).put(offset, shorts(values));
    return this;
  }

  FontBuilder withCharacters(int platform, int encoding, byte[] subtable) {
    return with("cmap", shorts(0, 1, platform, encoding, 0, 12), subtable);
  }

  /**
   * Sets the names of the family, the style, the whole and PostScript. An empty one is left out.
   */
  FontBuilder withNames(String... names) {
    int[] ids = {1, 2, 4, 6};
    var records = new ByteArrayOutputStream();
    var letters = new ByteArrayOutputStream();
    for (int i = 0; i < ids.length; i++) {
      if (!names[i].isEmpty()) {
        records.writeBytes(shorts(3, 1, 0x409, ids[i], 2 * names[i].length(), letters.size()));
        letters.writeBytes(names[i].getBytes(StandardCharsets.UTF_16BE));
      }
    }
    byte[] header = shorts(0, records.size() / 12, 6 + records.size());
    return with("name", header, records.toByteArray(), letters.toByteArray());
  }

  /** Returns an encoding in format 4, with the codes of the space and of A, which B follows. */
  static byte[] segments(int space, int a) {
    return joined(
        shorts(4, 40, 0, 6, 4, 1, 2),
        shorts(space, a + 1, 0xFFFF, 0),
        shorts(space, a, 0xFFFF),
        shorts(1 - space, 2 - a, 1),
        shorts(0, 0, 0));
  }

  byte[] bytes() {
    return bytesAt(0);
  }

  /** Returns a collection that lists this font twice. */
  byte[] collection() {
    return joined(ascii("ttcf"), shorts(1, 0, 0, 2, 0, 20, 0, 20), bytesAt(20));
  }

  byte[] woff() {
    ByteBuffer list = ByteBuffer.allocate(44 + 20 * tables.size());
    list.put(ascii("wOFF")).putInt(0x1_0000).putInt(0).put(shorts(tables.size())).position(44);
    var data = new ByteArrayOutputStream();
    tables.forEach(
        (tag, table) -> {
          byte[] stored = deflatedIfSmaller(table);
          list.put(ascii(tag)).putInt(list.capacity() + data.size());
          list.putInt(stored.length).putInt(table.length).putInt(0);
          data.writeBytes(stored);
        });
    return joined(list.array(), data.toByteArray());
  }

  private byte[] bytesAt(int offset) {
    ByteBuffer list = ByteBuffer.allocate(12 + 16 * tables.size());
    list.put(shorts(1, 0, tables.size(), 0, 0, 0));
    var data = new ByteArrayOutputStream();
    tables.forEach(
        (tag, table) -> {
          list.put(ascii(tag)).putInt(0);
          list.putInt(offset + list.capacity() + data.size()).putInt(table.length);
          data.writeBytes(table);
        });
    return joined(list.array(), data.toByteArray());
  }

  private static byte[] deflatedIfSmaller(byte[] table) {
    var deflater = new Deflater();
    deflater.setInput(table);
    deflater.finish();
    byte[] packed = new byte[table.length];
    int length = deflater.deflate(packed);
    deflater.end();
    return length < table.length ? Arrays.copyOf(packed, length) : table;
  }

  static byte[] shorts(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(2 * values.length);
    for (int value : values) {
      bytes.putShort((short) value);
    }
    return bytes.array();
  }

  static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  static byte[] joined(byte[]... parts) {
    var all = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      all.writeBytes(part);
    }
    return all.toByteArray();
  }
}
