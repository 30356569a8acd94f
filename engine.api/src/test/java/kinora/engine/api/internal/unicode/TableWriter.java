package kinora.engine.api.internal.unicode;

import static kinora.engine.api.internal.unicode.UnicodeFiles.property;
import static kinora.engine.api.internal.unicode.UnicodeFiles.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Makes the source of {@link UnicodeTables} from the Unicode Character Database. To write it again,
 * compile the tests and run this in {@code engine.api}:
 *
 * <pre>java -cp target/classes:target/test-classes kinora.engine.api.internal.unicode.TableWriter
 * </pre>
 */
final class TableWriter {
  static final Path SOURCE =
      Path.of("src/main/java/kinora/engine/api/internal/unicode/UnicodeTables.java");

  private static final int COLUMNS = 84;
  private static final Set<String> WIDE = Set.of("F", "W", "H");
  private static final Set<String> CONJUNCT_SCRIPTS =
      Set.of("Bengali", "Devanagari", "Gujarati", "Malayalam", "Oriya", "Telugu");

  private final String[] line = property("LineBreak.txt");
  private final String[] width = property("EastAsianWidth.txt");
  private final String[] category = property("extracted/DerivedGeneralCategory.txt");
  private final String[] bidi = property("extracted/DerivedBidiClass.txt");
  private final String[] grapheme = property("auxiliary/GraphemeBreakProperty.txt");
  private final String[] script = property("Scripts.txt");
  private final String[] syllabic = property("IndicSyllabicCategory.txt");
  private final String[] pictograph = emojiProperty("Extended_Pictographic");
  private final String[] emoji = emojiProperty("Emoji_Presentation");

  TableWriter() throws IOException {}

  public static void main(String[] args) throws IOException {
    Files.writeString(SOURCE, new TableWriter().source());
  }

  String source() throws IOException {
    return """
        package kinora.engine.api.internal.unicode;

        /**
         * Properties of Unicode %s, as {@link PropertyTable} reads them. The tests' {@code TableWriter}
         * writes this file from the Unicode Character Database, which is © Unicode, Inc.
         */
        final class UnicodeTables {
          static final String GRAPHEME =%s

          static final String LINE =%s

          static final String BIDI =%s

          static final String EMOJI =%s

          /** Each opening bracket, and then the one that closes it. */
          static final String BRACKETS =%s

          private UnicodeTables() {}
        }
        """
        .formatted(
            UnicodeFiles.VERSION,
            literal(runs(this::graphemeClass)),
            literal(runs(this::lineClass)),
            literal(runs(this::bidiClass)),
            literal(runs(this::presentation)),
            literal(brackets()));
  }

  GraphemeClass graphemeClass(int c) {
    boolean conjoins = CONJUNCT_SCRIPTS.contains(script[c]);
    if (conjoins && syllabic[c].equals("Virama")) {
      return GraphemeClass.LINKER;
    }
    if (conjoins && syllabic[c].equals("Consonant")) {
      return GraphemeClass.CONSONANT;
    }
    if (!pictograph[c].isEmpty()) {
      return GraphemeClass.PICTOGRAPH;
    }
    return c == 0x200C
        ? GraphemeClass.ZWNJ
        : GraphemeClass.valueOf(grapheme[c].toUpperCase(Locale.ROOT));
  }

  LineClass lineClass(int c) {
    if (!pictograph[c].isEmpty() && category[c].equals("Cn")) {
      return LineClass.EB;
    }
    return switch (line[c]) {
      case "AI", "SG", "XX" -> LineClass.AL;
      case "SA" -> Set.of("Mn", "Mc").contains(category[c]) ? LineClass.CM : LineClass.AL;
      case "CJ" -> LineClass.NS;
      case "OP" -> WIDE.contains(width[c]) ? LineClass.WIDE_OP : LineClass.OP;
      default -> LineClass.valueOf(line[c]);
    };
  }

  BidiClass bidiClass(int c) {
    return switch (bidi[c]) {
      case "Left_To_Right" -> BidiClass.L;
      case "Right_To_Left" -> BidiClass.R;
      case "Arabic_Letter" -> BidiClass.AL;
      case "European_Terminator" -> BidiClass.ET;
      default -> BidiClass.valueOf(bidi[c]);
    };
  }

  EmojiPresentation presentation(int c) {
    return emoji[c].isEmpty() ? EmojiPresentation.UNSTATED : EmojiPresentation.EMOJI;
  }

  private static String[] emojiProperty(String name) throws IOException {
    return property(
        rows("emoji/emoji-data.txt").stream().filter(row -> row[1].equals(name)).toList());
  }

  /** Open Korean syllables are stored as closed ones, and told apart by their place. */
  private static Enum<?> stored(Enum<?> value) {
    if (value instanceof GraphemeClass kind && kind == GraphemeClass.LV) {
      return GraphemeClass.LVT;
    }
    return value instanceof LineClass kind && kind == LineClass.H2 ? LineClass.H3 : value;
  }

  private static List<String> runs(IntFunction<Enum<?>> property) {
    List<String> runs = new ArrayList<>();
    for (int from = 0, to; from < UnicodeFiles.CODE_POINTS; from = to) {
      Enum<?> value = stored(property.apply(from));
      to = from + 1;
      while (to < UnicodeFiles.CODE_POINTS && stored(property.apply(to)).equals(value)) {
        to++;
      }
      runs.add(Integer.toHexString(to - from) + PropertyTable.LETTERS.charAt(value.ordinal()));
    }
    return runs;
  }

  private static List<String> brackets() throws IOException {
    return rows("BidiBrackets.txt").stream()
        .filter(row -> row[2].equals("o"))
        .map(row -> escaped(row[0]) + escaped(row[1]))
        .toList();
  }

  private static String escaped(String hex) {
    int c = Integer.parseInt(hex, 16);
    return c < 0x80 ? Character.toString(c) : "\\u" + hex;
  }

  private static String literal(List<String> items) {
    var source = new StringBuilder("\n      \"");
    int column = 0;
    for (String item : items) {
      if (column + item.length() > COLUMNS) {
        source.append("\"\n          + \"");
        column = 0;
      }
      source.append(item);
      column += item.length();
    }
    return source.append("\";").toString();
  }
}
