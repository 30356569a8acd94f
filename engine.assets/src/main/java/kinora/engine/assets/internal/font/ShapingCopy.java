package kinora.engine.assets.internal.font;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Writes the font file that the shaper gets: outlines and layout rules, with a name and a character
 * map in one plain form. Whatever else a file holds cannot then trip the shaper, or make it act
 * differently by version or locale.
 */
final class ShapingCopy {
  private static final List<String> REQUIRED = List.of("head", "hhea", "hmtx", "maxp");
  private static final List<String> OPTIONAL =
      List.of(
          "cvt ", "fpgm", "prep", "fvar", "GDEF", "GPOS", "GSUB", "kern", "ankr", "feat", "kerx",
          "mort", "morx");
  private static final List<String> BITMAPS = List.of("EBDT", "bdat");

  private ShapingCopy() {}

  static byte[] of(FontFile file, CharacterMap characters, String name) throws IOException {
    List<String> tags = new ArrayList<>(isAllPictures(file) ? List.of() : outlineTables(file));
    tags.addAll(REQUIRED);
    OPTIONAL.stream().filter(file::has).forEach(tags::add);
    SortedMap<String, ByteBuffer> tables = new TreeMap<>();
    for (String tag : tags) {
      tables.put(tag, file.table(tag, 0));
    }
    if (isAllPictures(file)) {
      // Every glyph gets an empty outline, since the JDK takes no font that lacks the tables.
      tables.put("glyf", ByteBuffer.allocate(4));
      tables.put("loca", ByteBuffer.allocate((file.glyphCount() + 1) * locaBytes(file)));
    }
    tables.put("cmap", characters.toTable());
    tables.put("name", nameTable(name));
    return join(tables);
  }

  /** Returns whether a font has bitmaps in colour, and no outlines. */
  static boolean isAllPictures(FontFile file) {
    return (file.has("CBDT") || file.has("sbix"))
        && !(file.has("glyf") || file.has("CFF ") || file.has("CFF2"));
  }

  private static int locaBytes(FontFile file) throws IOException {
    return file.table("head", 54).getChar(50) == 0 ? 2 : 4;
  }

  private static List<String> outlineTables(FontFile file) throws IOException {
    if (file.has("CFF ") || file.has("CFF2")) {
      return List.of(file.has("CFF ") ? "CFF " : "CFF2");
    }
    // Such a font may still have the table of outlines, with next to nothing in it.
    if (BITMAPS.stream().anyMatch(file::has) && file.length("glyf") < 4L * file.glyphCount()) {
      throw new IOException("it holds only bitmaps in one colour; use a font with outlines");
    }
    return List.of("glyf", "loca");
  }

  /** Gives the family and the whole font one name, for Windows and in English. */
  private static ByteBuffer nameTable(String name) {
    byte[] letters = name.getBytes(StandardCharsets.UTF_16BE);
    ByteBuffer table = ByteBuffer.allocate(30 + letters.length).putInt(2).putChar((char) 30);
    for (int id : new int[] {1, 4}) {
      table.putInt(0x3_0001).putInt(0x409 << 16 | id).putInt(letters.length << 16);
    }
    return table.put(letters).flip();
  }

  private static byte[] join(SortedMap<String, ByteBuffer> tables) {
    int at = 12 + 16 * tables.size();
    int size = at + tables.values().stream().mapToInt(ShapingCopy::padded).sum();
    int range = 16 * Integer.highestOneBit(tables.size());
    ByteBuffer file = ByteBuffer.allocate(size);
    file.putInt(tables.containsKey("glyf") ? 0x1_0000 : 0x4F54_544F); // OTTO
    file.putInt(tables.size() << 16 | range);
    file.putInt(Integer.numberOfTrailingZeros(range / 16) << 16 | 16 * tables.size() - range);
    for (Map.Entry<String, ByteBuffer> entry : tables.entrySet()) {
      ByteBuffer table = entry.getValue();
      file.put(entry.getKey().getBytes(StandardCharsets.ISO_8859_1));
      file.putInt(0).putInt(at).putInt(table.limit()); // Nothing reads the checksum.
      file.put(at, table, 0, table.limit());
      at += padded(table);
    }
    return file.array();
  }

  private static int padded(ByteBuffer table) {
    return (table.limit() + 3) & ~3;
  }
}
