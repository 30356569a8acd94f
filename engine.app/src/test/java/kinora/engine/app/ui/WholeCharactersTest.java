package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.api.input.Key;
import org.junit.jupiter.api.Test;

/** Widgets never split what a reader takes for one character. */
class WholeCharactersTest extends UiFixture {
  private static final String FAMILY = "👩\u200D👩\u200D👧";
  private static final List<String> CHARACTERS =
      List.of(
          "a",
          "e\u0301",
          FAMILY,
          "🇩🇪",
          "🇫🇷",
          "👍🏽",
          "\u1112\u1161\u11AB",
          "क्षि",
          "1\uFE0F\u20E3");

  @Test
  void aFieldDeletesOneAtATimeFromEitherEnd() {
    TextField field = TextField.of(joined(0, CHARACTERS.size()));
    ui.show(field);
    for (int left = CHARACTERS.size() - 1; left >= 0; left--) {
      tap(Key.BACKSPACE);
      assertEquals(joined(0, left), field.text());
    }
    field.setText(joined(0, CHARACTERS.size()));
    tap(Key.HOME);
    for (int gone = 1; gone <= CHARACTERS.size(); gone++) {
      tap(Key.DELETE);
      assertEquals(joined(gone, CHARACTERS.size()), field.text());
    }
  }

  @Test
  void aFieldTakesOnlyThoseThatFitWhole() {
    assertEquals("ab", TextField.of("ab" + FAMILY).maxLength(6).text());
    assertEquals("ab" + FAMILY, TextField.of("ab" + FAMILY + "c").maxLength(7).text());
    assertEquals("ab", TextField.of("a\u2028\u2029b").text());
  }

  @Test
  void aDialogueWritesOneAtATime() {
    DialogueBox box = DialogueBox.empty().speed(10).say("", joined(0, CHARACTERS.size()));
    ui.show(box);
    Set<String> seen = new LinkedHashSet<>(List.of(box.shown()));
    for (int i = 0; i < 25; i++) {
      pass(0.05);
      seen.add(box.shown());
    }
    assertEquals(CHARACTERS.size() + 1, seen.size());
    int count = 0;
    for (String shown : seen) {
      assertEquals(joined(0, count++), shown);
    }
  }

  private static String joined(int from, int to) {
    return String.join("", CHARACTERS.subList(from, to));
  }
}
