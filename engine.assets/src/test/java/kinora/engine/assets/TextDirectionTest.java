package kinora.engine.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.scene.Text.Direction;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.font.Fonts;
import org.junit.jupiter.api.Test;

class TextDirectionTest {
  private static final String HEBREW = "שלום";

  private final Font inter = Fonts.builtIn();

  @Test
  void aDirectionOverridesTheFirstLetter() {
    Text latinFirst = words("Ann ", HEBREW, "!");
    assertEquals(List.of(0, 1, 2), fromTheLeft(latinFirst));
    assertEquals(List.of(2, 1, 0), fromTheLeft(latinFirst.withDirection(Direction.RIGHT_TO_LEFT)));
    Text hebrewFirst = words(HEBREW, " Ann", "!");
    assertEquals(List.of(2, 1, 0), fromTheLeft(hebrewFirst));
    assertEquals(List.of(0, 1, 2), fromTheLeft(hebrewFirst.withDirection(Direction.LEFT_TO_RIGHT)));
  }

  @Test
  void aDirectionOutlastsOtherSettingsAndCountsInEquality() {
    Text text = words("Ann", "!");
    Text turned = text.withDirection(Direction.RIGHT_TO_LEFT);
    assertEquals(List.of(1, 0), fromTheLeft(turned.wrapped(99).withLineSpacing(2)));
    assertNotEquals(text, turned);
    assertEquals(text, turned.withDirection(Direction.AUTO));
    assertEquals(text.spans(), turned.spans());
  }

  @Test
  void anIsolateKeepsANameFromTurningTheSentence() {
    assertEquals(List.of(2, 1, 0), fromTheLeft(words(HEBREW, ": ", "3")));
    assertEquals(List.of(0, 1, 2), fromTheLeft(words("\u2068" + HEBREW + "\u2069", ": ", "3")));
  }

  @Test
  void isolatesTakeNoRoomInAnyFont() throws IOException {
    // The first has wide glyphs for two of them, and the second has no space.
    byte[] drawn =
        new FontBuilder().withCharacters(3, 1, FontBuilder.segments(' ', 0x2068)).bytes();
    byte[] spaceless =
        new FontBuilder().withCharacters(3, 1, FontBuilder.segments('!', 'A')).bytes();
    for (Font plain : List.of(inter, Fonts.decode(drawn), Fonts.decode(spaceless))) {
      for (Font font : List.of(plain, plain.bold())) {
        for (char opener = 0x2066; opener <= 0x2068; opener++) {
          assertEquals(0, Text.of(opener + "\u2069", font, 10).width());
          assertEquals(
              Text.of("BBB", font, 10).width(),
              Text.of(opener + "B\u2069" + opener + "B\u2069B", font, 10).width(),
              1e-9);
          assertTrue(font.covers(opener));
        }
      }
    }
  }

  @Test
  void aRangeAcrossDirectionsLiesInABoxForEach() {
    Text text = Text.of("ab" + HEBREW + "\ncd", inter, 20);
    assertEquals("ab" + HEBREW + "\ncd", text.characters());
    List<Rect> boxes = text.boxes(1, 3);
    assertEquals(2, boxes.size());
    assertEquals(text.caret(1).start().x(), boxes.get(0).minX());
    assertEquals(text.width(), boxes.get(1).maxX(), 1e-9);
    assertTrue(boxes.get(1).minX() > boxes.get(0).maxX());
    assertEquals(text.box().minY(), text.boxes(0, 9).get(2).minY(), 1e-9);
    assertEquals(List.of(), text.boxes(4, 4));
  }

  @Test
  void theSpacesOfNumbersAreSpacesInAFontWithoutThem() throws IOException {
    Font font = Fonts.decode(new FontBuilder().bytes());
    assertEquals(2.5, Text.of("\u00A0", font, 10).width(), 1e-9);
    assertEquals(1.25, Text.of("\u202F", font, 10).width(), 1e-9);
    assertEquals(0, Text.of("\u200E\u200F\u061C", font, 10).width());
  }

  private Text words(String... words) {
    return Text.of(List.of(words).stream().map(word -> Span.of(word, inter, 20)).toList());
  }

  private static List<Integer> fromTheLeft(Text text) {
    return IntStream.range(0, (int) text.width())
        .mapToObj(x -> text.spanAt(Point.at(x + 0.5, 2)).orElseThrow())
        .distinct()
        .toList();
  }
}
