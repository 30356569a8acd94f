package kinora.engine.assets.internal.font;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import kinora.engine.api.internal.text.TextBlock;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TextTest {
  private static final String SALAAM = "السلام";
  private static final String KSHI = "क्षि";

  private final Font inter = Fonts.builtIn();

  @Test
  void theBuiltInFontIsTheOneThatItsFileGives() throws IOException {
    try (var file = Fonts.class.getResourceAsStream("Inter-Regular.otf")) {
      assertSame(inter, Fonts.decode(file.readAllBytes()), "Fonts has another file's hash");
    }
  }

  @Test
  void pairsAreKernedAndWidthFollowsSize() {
    assertTrue(text("AV").width() < text("A").width() + text("V").width() - 0.2);
    assertEquals(3 * text("Score").width(), Text.of("Score", inter, 30).width(), 1e-9);
  }

  @Test
  void everyKindOfLineEndStartsOneLine() {
    assertEquals(List.of("a", "b", "", "c", ""), text("a\r\nb\n\rc\n").lines());
    assertEquals(2 * text("a").height(), text("a\nb").height(), 1e-9);
    assertEquals(text("a").height(), text("").height());
    assertEquals(0, Text.of(List.of()).width());
  }

  @Test
  void alignmentAndAnchorPlaceTheBox() {
    Text text = text("one\nlonger line");
    assertEquals(0, text.box().minX());
    assertEquals(0, text.aligned(Text.Align.RIGHT).box().maxX());
    assertEquals(0, text.anchored(Text.Anchor.TOP).box().maxY());
    assertEquals(0, text.anchored(Text.Anchor.BOTTOM).box().minY());
    assertEquals(0, text.centered().box().center().distance(Point.ORIGIN), 1e-9);
    assertEquals(1.5 * text.height(), text.withLineSpacing(2).height(), 1e-9);
  }

  @Test
  void wrappingBreaksBetweenWordsAndInsideOnlyLongOnes() {
    double width = text("the quick").width();
    assertEquals(
        List.of("the quick", "brown", "foxes"),
        text("the quick  brown foxes").wrapped(width).lines());
    assertEquals(List.of("a", "e\u0301", "😀"), text("ae\u0301😀").wrapped(0).lines());
  }

  @Test
  void wrappedTextFitsAndLosesOnlySpaces() {
    var random = new Random(3);
    String alphabet = "AVTofi.,-   אב12\n";
    for (int i = 0; i < 300; i++) {
      var characters = new StringBuilder();
      random
          .ints(random.nextInt(60), 0, alphabet.length())
          .forEach(at -> characters.append(alphabet.charAt(at)));
      double width = 12 + 80 * random.nextDouble();
      Text text = text(characters.toString()).wrapped(width);
      assertTrue(text.width() <= width * 1.00001, characters::toString);
      assertEquals(
          characters.toString().replaceAll("\\s", ""),
          String.join("", text.lines()).replace(" ", ""));
    }
  }

  @Test
  void aCaretLeadsBackToItsIndex() {
    Text text = text("office AVA\nsecond line").centered();
    for (int index = 0; index <= 22; index++) {
      assertEquals(index, text.indexAt(text.caret(index).boundingBox().center()));
    }
  }

  @Test
  void textsAreComparedByValue() {
    Text text = Text.of("Score", inter, 10).centered();
    assertEquals(text, Text.of("Score", inter, 10).centered());
    assertEquals(text.hashCode(), Text.of("Score", inter, 10).centered().hashCode());
    assertNotEquals(text, text.wrapped(5));
  }

  @Test
  void aFileThatIsNoFontSaysSo() {
    String message =
        assertThrows(IOException.class, () -> Fonts.decode(new byte[500])).getMessage();
    assertTrue(message.contains("TrueType or OpenType"), message);
  }

  @Test
  @Tag("samples")
  void fallbacksShapeArabicAndDevanagari() throws IOException {
    Font font = allScripts();
    assertFalse(inter.covers(SALAAM.charAt(0)));
    assertEquals(List.of(List.of(764, 700, 1072, 663, 45)), glyphs(Text.of(SALAAM, font, 10), 0));
    assertEquals(List.of(List.of(604, 179)), glyphs(Text.of(KSHI, font, 10), 0));
  }

  @Test
  @Tag("samples")
  void mixedScriptsWrapAroundAnImageInTheRightOrder() throws IOException {
    Font font = allScripts();
    Span icon = Span.image(Sprite.of(Image.ofArgb(8, 8, new int[64])).withPivot(0, 0));
    Span[] spans = {
      Span.of("Go ", font, 10),
      Span.of(SALAAM, font, 10),
      icon,
      Span.of(SALAAM + " ", font, 12),
      Span.of(KSHI, font, 10)
    };
    Text text = Text.of(spans).wrapped(Text.of(spans).width() - 2);
    assertEquals(List.of("Go " + SALAAM + "\uFFFC" + SALAAM, KSHI), text.lines());
    List<Integer> salaam = List.of(764, 700, 1072, 663, 45);
    assertEquals(List.of(salaam, salaam), glyphs(text, 0).subList(1, 3));
    assertEquals(List.of(List.of(604, 179)), glyphs(text, 1));
    // The Arabic words and the image between them read from the right.
    List<Integer> leftToRight =
        IntStream.range(0, (int) text.width())
            .mapToObj(x -> text.spanAt(Point.at(x + 0.5, 2)).orElseThrow())
            .distinct()
            .toList();
    assertEquals(List.of(0, 3, 2, 1), leftToRight);
    assertEquals(OptionalInt.of(4), text.spanAt(Point.at(2, -12)));
    assertEquals(OptionalInt.empty(), text.spanAt(Point.at(40, -12)));
  }

  private Text text(String characters) {
    return Text.of(characters, inter, 10);
  }

  private Font allScripts() throws IOException {
    Path folder = Path.of(System.getProperty("kinora.test.root"), "../shared/data/fonts");
    assumeTrue(Files.isDirectory(folder), "there are no sample files");
    Font font = inter;
    try (var files = Files.list(folder)) {
      for (Path file : files.filter(name -> name.toString().endsWith(".ttf")).sorted().toList()) {
        font = font.withFallback(Fonts.decode(Files.readAllBytes(file)));
      }
    }
    return font;
  }

  /** The glyph numbers of a line's runs. They are not public, but they are the known answers. */
  private static List<List<Integer>> glyphs(Text text, int line) {
    return ((TextBlock) text)
        .layout().lines().get(line).runs().stream()
            .filter(run -> run.shaped() != null)
            .map(run -> Arrays.stream(run.shaped().glyphs()).map(glyph -> glyph.id()).toList())
            .toList();
  }
}
