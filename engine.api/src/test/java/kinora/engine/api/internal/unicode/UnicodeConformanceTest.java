package kinora.engine.api.internal.unicode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The tables and the rules, against Unicode's own files. */
class UnicodeConformanceTest {
  @BeforeAll
  static void needsTheFiles() throws IOException {
    assumeTrue(UnicodeFiles.arePresent(), "unicode-data " + UnicodeFiles.VERSION + " is missing");
  }

  @Test
  void theTablesHoldEveryCodePoint() throws IOException {
    var files = new TableWriter();
    List<String> wrong = new ArrayList<>();
    for (int c = 0; c < UnicodeFiles.CODE_POINTS; c++) {
      if (files.lineClass(c) != LineClass.of(c)
          || files.graphemeClass(c) != GraphemeClass.of(c)
          || files.bidiClass(c) != BidiClass.of(c)) {
        wrong.add(Integer.toHexString(c));
      }
    }
    assertEquals(List.of(), wrong.stream().limit(20).toList(), "Run TableWriter");
    for (String[] row : UnicodeFiles.rows("BidiBrackets.txt")) {
      int at = UnicodeTables.BRACKETS.indexOf(Integer.parseInt(row[0], 16));
      assertEquals(row[2].equals("o") ? 0 : 1, at % 2, row[0]);
      assertEquals(Integer.parseInt(row[1], 16), UnicodeTables.BRACKETS.charAt(at ^ 1), row[0]);
    }
  }

  @Test
  void linesBreakAsTheStandardSays() throws IOException {
    assertEquals(7654, checkBreaks("auxiliary/LineBreakTest.txt", LineBreaks::of));
    for (int c = 0; c <= Character.MAX_VALUE; c++) {
      assertEquals(LineClass.of(c).endsLine(), LineBreaks.endsLine(c));
    }
  }

  @Test
  void charactersGroupAsTheStandardSays() throws IOException {
    String file = "auxiliary/GraphemeBreakTest.txt";
    assertEquals(602, checkBreaks(file, UnicodeConformanceTest::forwards));
    assertEquals(602, checkBreaks(file, UnicodeConformanceTest::backwards));
  }

  @Test
  void directionsMixAsTheStandardSays() throws IOException {
    List<String[]> rows = UnicodeFiles.rows("BidiCharacterTest.txt");
    assertTrue(rows.size() > 90_000);
    for (String[] row : rows) {
      var text = new StringBuilder();
      Arrays.stream(row[0].split(" ")).forEach(c -> text.appendCodePoint(Integer.parseInt(c, 16)));
      checkBidi(text.toString(), Integer.parseInt(row[1]), row[3].split(" "), row[4]);
    }
  }

  @Test
  @Tag("soak")
  void everyShortSequenceOfDirectionsMixesAsTheStandardSays() throws IOException {
    Map<BidiClass, Integer> samples = new EnumMap<>(BidiClass.class);
    for (int c = 0; c < 0x3000; c++) {
      samples.putIfAbsent(BidiClass.of(c), c);
    }
    String[] levels = {};
    String order = "";
    int count = 0;
    for (String[] row : UnicodeFiles.rows("BidiTest.txt")) {
      if (row[0].startsWith("@Levels:")) {
        levels = row[0].substring("@Levels:".length()).strip().split("\\s+");
      } else if (row[0].startsWith("@Reorder:")) {
        order = row[0].substring("@Reorder:".length()).strip();
      } else {
        String text =
            Arrays.stream(row[0].split("\\s+"))
                .map(name -> Character.toString(samples.get(BidiClass.valueOf(name))))
                .collect(Collectors.joining());
        for (int bit = 0; bit < 3; bit++) {
          if ((Integer.parseInt(row[1]) >> bit & 1) != 0) {
            checkBidi(text, (bit + 2) % 3, levels, order);
            count++;
          }
        }
      }
    }
    assertEquals(770_241, count);
  }

  /** The direction is 0 from the left, 1 from the right, and 2 that of the first letter. */
  private static void checkBidi(String text, int direction, String[] expected, String order) {
    byte[] levels = direction == 2 ? Bidi.levels(text) : Bidi.levels(text, direction);
    byte[] shown = new byte[expected.length];
    int[] indices = new int[expected.length];
    int count = 0;
    for (int i = 0; i < expected.length; i++) {
      if (!expected[i].equals("x")) {
        shown[count] = levels[text.offsetByCodePoints(0, i)];
        assertEquals(Byte.parseByte(expected[i]), shown[count], () -> hex(text) + "; " + direction);
        indices[count++] = i;
      }
    }
    var visual = new StringJoiner(" ");
    for (int at : Bidi.visualOrder(Arrays.copyOf(shown, count))) {
      visual.add(String.valueOf(indices[at]));
    }
    assertEquals(order, visual.toString(), () -> hex(text));
  }

  private static int checkBreaks(String file, Function<String, BitSet> breaks) throws IOException {
    List<String[]> rows = UnicodeFiles.rows(file);
    for (String[] row : rows) {
      var text = new StringBuilder();
      var expected = new BitSet();
      for (String word : row[0].substring(2).split(" ", -1)) {
        if (word.equals("÷")) {
          expected.set(text.length());
        } else if (!word.equals("×")) {
          text.appendCodePoint(Integer.parseInt(word, 16));
        }
      }
      assertEquals(expected, breaks.apply(text.toString()), row[0]);
    }
    return rows.size();
  }

  private static BitSet forwards(String text) {
    var ends = new BitSet();
    for (int i = 0; i < text.length(); i++) {
      ends.set(Graphemes.following(text, i));
    }
    return ends;
  }

  private static BitSet backwards(String text) {
    var ends = new BitSet();
    for (int i = 0; i <= text.length() + 1; i++) {
      ends.set(Graphemes.preceding(text, i));
    }
    ends.clear(0);
    return ends;
  }

  private static String hex(String text) {
    return text.codePoints().mapToObj(Integer::toHexString).collect(Collectors.joining(" "));
  }
}
