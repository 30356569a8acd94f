package kinora.engine.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.font.Fonts;
import org.junit.jupiter.api.Test;

/** Where lines break. A character that the font lacks still has a width. */
class WrappingTest {
  private final Font inter = Fonts.builtIn();

  @Test
  void aWordKeepsItsPunctuation() {
    for (String word :
        List.of(
            "won’t",
            "„Nein“",
            "»Nein«",
            "‘yes’",
            "(a)",
            "$1,200.50",
            "-12%",
            "10\u00A0kg",
            "oui !",
            "wait…",
            "a\u2011b",
            "3:45")) {
      assertEquals(List.of("one two", word), justTooNarrow("one two " + word));
    }
  }

  @Test
  void aLineBreaksAfterAHyphenASlashOrAHiddenSpace() {
    assertEquals(List.of("well-", "known"), justTooNarrow("well-known"));
    assertEquals(List.of("this/", "that"), justTooNarrow("this/that"));
    assertEquals(List.of("ภาษา\u200B", "ไทย"), justTooNarrow("ภาษา\u200Bไทย"));
  }

  @Test
  void noLineOfJapaneseStartsOrEndsWithTheWrongMark() {
    for (String mark : "。、・…〜‼」）！？ーゃッ々".split("(?<=.)(?=.)", -1)) {
      assertEquals(List.of("山川", "海" + mark), justTooNarrow("山川海" + mark));
    }
    assertEquals(List.of("山川", "「海"), justTooNarrow("山川「海"));
    assertEquals(List.of("山川", "海"), text("山川\u3000海").wrapped(text("山川").width()).lines());
  }

  @Test
  void aSoftHyphenShowsOnlyWhereALineBreaks() {
    Text word = text("Donau\u00ADdampf");
    assertEquals(text("Donaudampf").width(), word.width());
    Text broken = word.wrapped(word.width() - 1);
    assertEquals(List.of("Donau\u00AD", "dampf"), broken.lines());
    assertEquals(text("Donau-").width(), broken.width());
    String sentence = "to Donau\u00ADdampf";
    assertEquals("to", text(sentence).wrapped(text("to Donau-").width() - 1).lines().get(0));
  }

  @Test
  void unicodesLineEndsStartALine() {
    assertEquals(List.of("a", "b", "c", "d", "e"), text("a\u2028b\u2029c\u0085d\fe").lines());
  }

  @Test
  void neitherALineNorACaretSplitsACharacter() {
    List<String> characters =
        List.of("👩\u200D👩\u200D👧", "🇩🇪", "🇫🇷", "👍🏽", "क्षि", "e\u0301");
    Text text = text(String.join("", characters));
    assertEquals(characters, text.wrapped(0).lines());
    for (double x = 0; x < text.width(); x++) {
      int index = text.indexAt(Point.at(x, 0));
      assertTrue(List.of(0, 8, 12, 16, 20, 24, 26).contains(index), "at " + index);
    }
  }

  @Test
  void linesThatRunFromTheRightAreFilledToo() {
    Text text = Text.of(Span.of("אב גד הו ", inter, 10), Span.of("זח טי כל", inter, 10));
    assertEquals(List.of("אב גד", "הו זח", "טי כל"), text.wrapped(text("אב גד ה").width()).lines());
  }

  @Test
  void eachLineOfALongParagraphIsAsFullAsItCanBe() {
    var random = new Random(5);
    var paragraph = new StringBuilder("a");
    for (int i = 0; i < 2000; i++) {
      paragraph.append(' ').append("mnimnimni", 0, 1 + random.nextInt(9));
    }
    List<String> lines = text(paragraph.toString()).wrapped(200).lines();
    assertEquals(paragraph.toString(), String.join(" ", lines));
    for (int i = 0; i + 1 < lines.size(); i++) {
      assertTrue(text(lines.get(i)).width() <= 200.001);
      assertTrue(text(lines.get(i) + " " + lines.get(i + 1).split(" ", 2)[0]).width() > 200);
    }
  }

  private List<String> justTooNarrow(String characters) {
    return text(characters).wrapped(text(characters).width() - 0.5).lines();
  }

  private Text text(String characters) {
    return Text.of(characters, inter, 10);
  }
}
