package kinora.engine.assets.internal.font;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import kinora.engine.assets.internal.source.SizeLimits;

/** The tables of a TrueType, OpenType or WOFF font, or of the first font in a collection. */
final class FontFile {
  private static final String WANTED = "TrueType or OpenType font";

  /** Where a table is. It is compressed if it takes fewer bytes than it has. */
  private record Entry(long offset, long stored, long length) {}

  private final byte[] bytes;
  private final Map<String, Entry> entries = new HashMap<>();

  FontFile(byte[] bytes) throws IOException {
    this.bytes = bytes;
    String start = new String(bytes, 0, Math.min(bytes.length, 4), StandardCharsets.ISO_8859_1);
    switch (start) {
      case "\0\1\0\0", "true", "OTTO" -> readDirectory(0);
      case "ttcf" -> readDirectory(unsigned(part("its header", 0, 16), 12));
      case "wOFF" -> readWoffDirectory();
      case "" -> throw new IOException("the file is empty");
      default -> throw new IOException("it is not a " + WANTED + ", or a BMFont");
    }
    long total = entries.values().stream().mapToLong(entry -> entry.length - entry.stored).sum();
    SizeLimits.checkBytes("the unpacked font", total);
  }

  boolean has(String tag) {
    return length(tag) > 0;
  }

  /** Returns how many bytes a table has, or 0 if it is missing. */
  long length(String tag) {
    return entries.containsKey(tag) ? entries.get(tag).length : 0;
  }

  /** Returns a table that the font must have, with at least some bytes. */
  ByteBuffer table(String tag, int least) throws IOException {
    Entry entry = entries.get(tag);
    String what = "its " + tag.strip() + " table";
    if (entry == null) {
      throw new IOException("it is not a whole " + WANTED + ": " + what + " is missing");
    }
    if (entry.length < least) {
      throw new IOException(what + " is damaged: it has " + entry.length + " bytes of " + least);
    }
    ByteBuffer stored = part(what, entry.offset, entry.stored);
    if (entry.stored >= entry.length) {
      return stored;
    }
    var packed = new ByteArrayInputStream(bytes, (int) entry.offset, (int) entry.stored);
    try (InputStream in = new InflaterInputStream(packed)) {
      return ByteBuffer.wrap(SizeLimits.readExactly(in, entry.length, what));
    } catch (ZipException | EOFException e) {
      throw new IOException(what + " is damaged: it does not unpack", e);
    }
  }

  /** Returns a table that the font can do without, or zeros if it has fewer than some bytes. */
  ByteBuffer tableOrZeros(String tag, int least) throws IOException {
    return length(tag) >= least ? table(tag, least) : ByteBuffer.allocate(least);
  }

  int glyphCount() throws IOException {
    int count = table("maxp", 6).getChar(4);
    if (count == 0) {
      throw new IOException("it has no glyphs");
    }
    return count;
  }

  static long unsigned(ByteBuffer table, int index) {
    return Integer.toUnsignedLong(table.getInt(index));
  }

  private void readDirectory(long offset) throws IOException {
    int count = part("its header", offset, 12).getChar(4);
    ByteBuffer list = part("its list of tables", offset + 12, 16L * count);
    for (int at = 0; at < list.limit(); at += 16) {
      long length = unsigned(list, at + 12);
      entries.put(tag(list, at), new Entry(unsigned(list, at + 8), length, length));
    }
  }

  private void readWoffDirectory() throws IOException {
    int count = part("its header", 0, 44).getChar(12);
    ByteBuffer list = part("its list of tables", 44, 20L * count);
    for (int at = 0; at < list.limit(); at += 20) {
      long length = unsigned(list, at + 12);
      long stored = Math.min(length, unsigned(list, at + 8));
      entries.put(tag(list, at), new Entry(unsigned(list, at + 4), stored, length));
    }
  }

  private ByteBuffer part(String what, long offset, long length) throws IOException {
    if (offset + length > bytes.length) {
      throw new IOException(
          "it is cut short: the file has %s bytes, and %s ends at %s; copy or download it again"
              .formatted(bytes.length, what, offset + length));
    }
    return ByteBuffer.wrap(bytes, (int) offset, (int) length).slice();
  }

  private static String tag(ByteBuffer list, int index) {
    byte[] letters = new byte[4];
    list.get(index, letters);
    return new String(letters, StandardCharsets.ISO_8859_1);
  }
}
