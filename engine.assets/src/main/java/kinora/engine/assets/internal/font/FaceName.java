package kinora.engine.assets.internal.font;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** Finds what a font calls itself. Fonts cut down for the web often have few names or none. */
final class FaceName {
  private static final int FAMILY = 1;
  private static final int STYLE = 2;
  private static final int FULL = 4;
  private static final int POSTSCRIPT = 6;
  private static final int MAC = 1;
  private static final int WINDOWS = 3;
  private static final int WINDOWS_ENGLISH = 0x409;

  private FaceName() {}

  static String read(FontFile file) throws IOException {
    ByteBuffer names = file.tableOrZeros("name", 6);
    String family = find(names, FAMILY);
    String styled = family.isEmpty() ? "" : (family + " " + find(names, STYLE)).strip();
    return Stream.of(find(names, FULL), styled, find(names, POSTSCRIPT))
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("Unnamed");
  }

  /** Returns a name, in English if the font has that, or else an empty string. */
  private static String find(ByteBuffer names, int id) {
    int best = -1;
    int bestRank = 0;
    int end = Math.min(6 + 12 * names.getChar(2), names.limit());
    for (int at = 6; at + 12 <= end; at += 12) {
      int rank = names.getChar(at + 6) == id ? rank(names, at) : 0;
      if (rank > bestRank) {
        best = at;
        bestRank = rank;
      }
    }
    return best < 0 ? "" : decode(names, best);
  }

  /** Returns how good a record is, and 0 for one that cannot be read. */
  private static int rank(ByteBuffer names, int record) {
    int platform = names.getChar(record);
    int length = names.getChar(record + 8);
    if (length == 0 || start(names, record) + length > names.limit()) {
      return 0;
    }
    if (platform == MAC) {
      return names.getInt(record + 2) == 0 ? 2 : 0; // Roman, and English.
    }
    return platform == WINDOWS && names.getChar(record + 4) == WINDOWS_ENGLISH ? 3 : 1;
  }

  private static String decode(ByteBuffer names, int record) {
    boolean mac = names.getChar(record) == MAC;
    ByteBuffer bytes = names.slice(start(names, record), names.getChar(record + 8));
    var name = new StringBuilder();
    while (bytes.remaining() >= (mac ? 1 : 2)) {
      name.append(mac ? CharacterMap.fromMacRoman(bytes.get() & 0xFF) : bytes.getChar());
    }
    return name.toString().trim();
  }

  private static int start(ByteBuffer names, int record) {
    return names.getChar(4) + names.getChar(record + 10);
  }
}
