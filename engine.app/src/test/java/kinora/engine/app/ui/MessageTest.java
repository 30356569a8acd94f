package kinora.engine.app.ui;

import static kinora.engine.app.ui.Strings.arg;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.ibm.icu.text.Bidi;
import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.util.ULocale;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import kinora.engine.api.AssetException;
import kinora.engine.api.scene.Text;
import kinora.engine.app.internal.language.StyledRun;
import kinora.engine.app.internal.language.StyledWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The entries of version 2. */
class MessageTest extends StringsFixture {
  private static final String ALI = "\u0639\u0644\u064A";
  private static final String OPEN = Character.toString(0x2068);
  private static final String CLOSE = Character.toString(0x2069);

  private static List<StyledRun> runs(Supplier<String> text) {
    return ((StyledWords) text).runs();
  }

  @Test
  void messagesMeanWhatTheyDoToIcu() {
    String[] entries = {
      "{who} has { n , plural , =0 {none} =1.5 {half} one {# card} other {# cards} }.",
      "{n, plural, offset:1 =0 {nobody} =1 {{who}} one {{who} and # other} other {# of {n}}}",
      "{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} #",
      "{who, select, Ann {{n, plural, one {her #} other {her ''#'' '#'}}} other {their}}",
      "It's '{'{n, number}'}' or '#', {n, number, percent}, {n, number, integer} < 3 <3"
    };
    Strings strings = english(entries);
    for (int i = 0; i < entries.length; i++) {
      var icu = new MessageFormat(entries[i], ULocale.ENGLISH);
      for (Number n : List.of(0, 1, 1.5, 2, 3, 11, 22, 1234.5678)) {
        for (String who : List.of("Ann", "Bo")) {
          assertEquals(
              icu.format(Map.of("n", n, "who", who)),
              strings.get("" + (char) ('a' + i), arg("n", n), arg("who", who)));
        }
      }
    }
  }

  @Test
  void theDigitsThatAreShownChooseTheForm() {
    Strings strings =
        english(
            "{0, plural, one {# star} other {<b>{0, number, ::.0}</b> stars}}",
            "{0, plural, one {# star} other {{0, number, integer} stars}}");
    assertEquals("1.0 stars", strings.get("a", (byte) 1));
    assertEquals("1 star", strings.get("b", 1.2));
  }

  @Test
  void anApostropheNeverSwallowsAnArgumentOrATag() {
    Strings strings = english("l'{0} d'<b>or</b>, '{0}', l''{0} '<'b> c'est '");
    assertEquals("l'arc d'or, 'arc', l'arc <b> c'est '", strings.get("a", "arc"));
  }

  @Test
  void argumentsAreFoundByNameAndPositionAndFollowed() {
    Strings strings = english("{1} {n} {0} {day, select, monday {M} other {?}} {absent} {7}");
    var count = new AtomicInteger(1000);
    var name = new StringBuilder("A");
    Supplier<String> text =
        strings.text("a", name, arg("n", count::get), arg("day", DayOfWeek.MONDAY));
    assertEquals("1,000 1,000 A M {absent} {7}", text.get());
    List<StyledRun> before = runs(text);
    assertSame(before, runs(text));
    assertSame(text.get(), text.get());
    name.append("B");
    assertEquals("1,000 1,000 AB M {absent} {7}", text.get());
    count.set(2);
    assertEquals("2 2 AB M {absent} {7}", text.get());
    assertEquals("2 {n} null ? {absent} {7}", strings.get("a", null, count));
  }

  @Test
  void textInThePlaceOfANumberIsShown() {
    Strings strings = english("{0, plural, one {# card} other {# cards}}, {0, number}");
    assertEquals("no cards, no", strings.get("a", "no"));
  }

  @Test
  void tagsStyleTheirPartsAndArgumentsStayText() {
    Strings strings =
        english(
            "<color=hot>{0} <b>{1, plural, other {# <icon=fire/>}}</b></color> {2}",
            "<color=#00FF00>Elf</color> <b>{0}</b>");
    Supplier<String> text = strings.text("a", strings.text("b", "Bo"), 3, "<b>{0}</b>'<'#");
    assertEquals(
        List.of(
            new StyledRun("Elf", null, "#00FF00", false),
            new StyledRun(" ", null, "hot", false),
            new StyledRun("Bo", null, "hot", true),
            new StyledRun(" ", null, "hot", false),
            new StyledRun("3 ", null, "hot", true),
            new StyledRun("", "fire", "hot", true),
            new StyledRun(" <b>{0}</b>'<'#", null, null, false)),
        runs(text));
    assertEquals("Elf Bo 3  <b>{0}</b>'<'#", text.get());
  }

  @Test
  void onlyAnArgumentThatCouldReorderItsSentenceIsIsolated() {
    language("ar", "", ALI + " {0}");
    Strings strings = english("{0}: 3");
    assertEquals("Ann: 3", strings.get("a", "Ann"));
    assertEquals(OPEN + ALI + CLOSE + ": 3", strings.get("a", ALI));
    strings.setLanguage("ar");
    assertEquals(ALI + " " + ALI, strings.get("a", ALI));
    assertEquals(ALI + " " + OPEN + "Ann" + CLOSE, strings.get("a", "Ann"));
  }

  @Test
  void noArgumentChangesTheOrderOfWhatFollowsIt() {
    int[] alphabet = {
      'a', '1', ' ', '(', ')', '\n', 0x5D0, 0x639, 0x661, 0x61C, 0x200E, 0x200F, 0x202A, 0x202B,
      0x202C, 0x202D, 0x202E, 0x2066, 0x2067, 0x2068, 0x2069, 0x2029
    };
    String[] tails = {": 3 (cards)!", ": 3 (" + ALI + ")!"};
    language("ar", "", "{0}" + tails[1]);
    Strings strings = english("{0}" + tails[0]);
    var random = new Random(3);
    for (int i = 0; i < 4000; i++) {
      var name = new StringBuilder();
      random
          .ints(random.nextInt(8), 0, alphabet.length)
          .forEach(c -> name.append((char) alphabet[c]));
      int level = i % 2;
      strings.setLanguage(level == 0 ? "en" : "ar");
      String text = strings.get("a", name);
      byte[] alone = levels(tails[level], level);
      byte[] all = levels(text, level);
      for (int back = 1; back <= alone.length; back++) {
        assertEquals(alone[alone.length - back], all[all.length - back], quoted(text));
      }
    }
  }

  private static byte[] levels(String text, int base) {
    var bidi = new Bidi();
    bidi.setPara(text, (byte) base, null);
    return bidi.getLevels();
  }

  @Test
  void anEntryOfTheDefaultLanguageKeepsItsRulesAndDirection() {
    language("ar-EG", "", "{0}");
    Strings strings = english("", "{0, plural, one {# card} two {!} other {# cards}}");
    strings.setLanguage("ar-EG");
    assertEquals("\u0662", strings.get("a", 2));
    assertEquals("2 cards", strings.get("b", 2));
    assertEquals(Text.Direction.RIGHT_TO_LEFT, ((StyledWords) strings.text("a")).direction());
    assertEquals(Text.Direction.LEFT_TO_RIGHT, ((StyledWords) strings.text("b")).direction());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a {n | at its end: expected } to end the argument n",
        "a } b | at character 3, \"} b\": this closes nothing that is open here; write '}'",
        "{} | write '{'",
        "{100} | numbered from 0 to 99",
        "{n, date} | number, plural, selectordinal or select",
        "{n, number, 0.00} | integer, percent, or ::",
        "{n, number, ::.0000000000000000} | at most 15 decimals",
        "{n, plural, one {a}} | add the case other",
        "{n, plural, once {a} other {b}} | expected one of [zero, one, two, few, many, other]",
        "{n, plural, =x {a} other {b}} | a number such as 1",
        "{n, plural, =1 {a} =1.0 {a} other {b}} | given twice",
        "{n, select, a {a} a {a} other {b}} | given twice",
        "{n, select, other b} | expected { before the words",
        "{n, select, other {b | end it with }",
        "{n, select, other {<b>b}}</b> | end it with </b>",
        "<b>{n, select, other {b</b>}} | closes nothing",
        "<b><color=a></b></color> | end it with </color>",
        "<i>a</i> | the tags are <b>, <color=NAME> and <icon=NAME>; write '<'",
        "a <b | has no >",
        "<color=#f00>a</color> | #RRGGBB",
        "<icon={n}> | no spaces, quotes or arguments"
      })
  void aFaultNamesItsFileLineKeyAndFix(String entry, String words) {
    String message = refusal(entry);
    assertTrue(message.startsWith("text/en.toml: line 4, strings.a: "), message);
    assertTrue(message.contains(words), message);
  }

  @Test
  void depthAndSizeAreLimited() {
    assertEquals("x", english("<b>".repeat(16) + "x" + "</b>".repeat(16)).get("a"));
    assertTrue(refusal("{n, select, other {".repeat(3000)).contains("limit of 16"));
    assertTrue(refusal("x".repeat(70_000)).contains("limit of 65536"));
  }

  @Test
  void aDamagedEntryIsRefusedAtItsPlaceOrGivesWords() {
    String whole =
        "<color=a>l'{n, plural, offset:1 =0 {'#'} other {<b>{n, number, ::.0#}</b> #}}</color>"
            + "{0, select, a {<icon=b/>} other {'{'{1}}}";
    var random = new Random(11);
    int refused = 0;
    for (int i = 0; i < 300; i++) {
      int from = random.nextInt(whole.length());
      int to = Math.min(whole.length(), from + random.nextInt(i % 2 == 0 ? 3 : 80));
      String entry =
          whole.substring(0, from)
              + whole.charAt(random.nextInt(whole.length()))
              + whole.substring(to);
      try {
        assertFalse(english(entry + "!").get("a", arg("n", 2.5), "x").isEmpty(), entry);
      } catch (AssetException e) {
        refused++;
        assertTrue(String.valueOf(e.getMessage()).contains("line 4, strings.a: at "), entry);
      }
    }
    assertTrue(refused > 100 && refused < 300, "refused " + refused);
  }

  private String refusal(String entry) {
    return String.valueOf(assertThrows(AssetException.class, () -> english(entry)).getMessage());
  }
}
