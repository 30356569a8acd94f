package kinora.engine.assets.internal.bmfont;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a BMFont file says, whichever of the three ways it is written. Lengths are in pixels. */
public final class FontDescription {
  static final int MAX_BYTES = 16 << 20;
  static final int MAX_PAGES = 256;
  static final int MAX_GLYPHS = 65_536;
  static final int MAX_PAIRS = 500_000;
  static final int MAX_GLYPH_SIDE = 1024;

  /** The id of the glyph that stands for those which are missing. */
  static final int MISSING = -1;

  /** What each channel of a page holds, as {@code alphaChnl} and its like number them. */
  record Channels(int alpha, int red, int green, int blue) {
    static final int GLYPH = 0;
    static final int OUTLINE = 1;
    static final int GLYPH_AND_OUTLINE = 2;
    static final int ZERO = 3;
  }

  /**
   * A glyph's entry.
   *
   * @param down the distance from the top of the line to the top of the glyph
   * @param channels a bit for each channel that it is in, from blue at 1 to alpha at 8
   */
  record CharEntry(
      int id,
      int x,
      int y,
      int width,
      int height,
      int across,
      int down,
      int advance,
      int page,
      int channels) {}

  record KerningPair(int first, int second, int amount) {}

  final Map<Integer, String> pages = new TreeMap<>();
  final List<CharEntry> chars = new ArrayList<>();
  final List<KerningPair> pairs = new ArrayList<>();
  String face = "";
  int size;
  int outline;
  int lineHeight;
  int base;

  /** The pixels that each page is said to have, which may be wrong or 0. */
  long pagePixels;

  boolean packed;
  Channels channels = new Channels(0, 0, 0, 0);

  /** The character set that the ids are in. */
  CodePage codePage = CodePage.UNICODE;

  FontDescription() {}

  /** Returns whether a file starts as a BMFont does. */
  public static boolean isOne(byte[] bytes) {
    return BinaryFontReader.isOne(bytes) || FontTags.isOne(bytes);
  }

  /** Reads a file that {@link #isOne}. */
  public static FontDescription read(byte[] bytes) throws IOException {
    if (bytes.length > MAX_BYTES) {
      throw new IOException("it takes " + bytes.length + " bytes, and a BMFont's limit is 16 MiB");
    }
    FontDescription font =
        BinaryFontReader.isOne(bytes) ? BinaryFontReader.read(bytes) : TextFontReader.read(bytes);
    if (font.lineHeight < 1) {
      throw new IOException("the BMFont needs a common entry with a lineHeight of 1 or more");
    }
    if (font.chars.isEmpty()) {
      throw new IOException("the BMFont has no characters; choose some, and export it again");
    }
    // Some tools name a character set of 256 whatever they write.
    if (font.chars.stream().anyMatch(entry -> entry.id > 0xFF)) {
      font.codePage = CodePage.UNICODE;
    }
    return font;
  }

  /** Returns the references to the pages that have glyphs, which are all that a load reads. */
  public List<String> pagesInUse() {
    return chars.stream()
        .filter(entry -> entry.width > 0 && entry.height > 0)
        .map(CharEntry::page)
        .distinct()
        .filter(pages::containsKey)
        .map(pages::get)
        .toList();
  }

  void addPage(int id, String file) throws IOException {
    pages.put(id, file);
    checkCount(pages.size(), MAX_PAGES, "pages");
  }

  void add(CharEntry entry) throws IOException {
    if (entry.id < MISSING || entry.id > Character.MAX_CODE_POINT) {
      throw new IOException("char " + entry.id + " is no character; ids run from -1 to 1114111");
    }
    if (Math.min(entry.width, entry.height) < 0
        || Math.max(entry.width, entry.height) > MAX_GLYPH_SIDE) {
      throw new IOException(
          "char %s is %s x %s, and a glyph's limits are 0 and %s pixels a side"
              .formatted(entry.id, entry.width, entry.height, MAX_GLYPH_SIDE));
    }
    chars.add(entry);
    checkCount(chars.size(), MAX_GLYPHS, "characters");
  }

  void add(KerningPair pair) throws IOException {
    pairs.add(pair);
    checkCount(pairs.size(), MAX_PAIRS, "kerning pairs");
  }

  private static void checkCount(int count, int limit, String what) throws IOException {
    if (count > limit) {
      throw new IOException("the BMFont has more than the limit of " + limit + " " + what);
    }
  }
}
