package kinora.engine.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.assets.internal.font.Fonts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Bold and scaled fonts. */
class DerivedFontTest {
  private final Font inter = Fonts.builtIn();
  private final Font squares = Fonts.decode(new FontBuilder().bytes());

  DerivedFontTest() throws IOException {}

  @Test
  void boldLettersAreWiderAndLinesAsHigh() {
    Text bold = Text.of("AB A", squares.bold(), 1);
    assertEquals(Text.of("AB A", squares, 1).width() + 4 * 0.035, bold.width(), 1e-9);
    assertEquals(Text.of("A", squares, 1).height(), bold.height());
    assertEquals(0.636, Text.of("AA", squares.bold(), 1).caret(1).start().x(), 1e-9);
    assertEquals(
        Text.of("x", inter.bold(), 1).width(), Text.of("x\u0301", inter.bold(), 1).width());
  }

  @Test
  void boldReachesFallbacksAndIsMadeOnce() {
    Font font = squares.withFallback(inter);
    assertEquals(Text.of("x", inter.bold(), 1).width(), Text.of("x", font.bold(), 1).width());
    assertEquals(font.bold(), font.bold().bold());
    assertEquals(font.bold(), squares.bold().withFallback(inter.bold()));
    assertNotEquals(font, font.bold());
  }

  @Test
  void strokesThickenWhicheverWayOutlinesRun() {
    // Inter's run anticlockwise, and the squares' clockwise.
    for (Font font : List.of(inter, squares)) {
      String letter = font.equals(inter) ? "l" : "A";
      double gained = inkAcross(letter, font.bold(), 10) - inkAcross(letter, font, 10);
      assertEquals(0.046 * 50, gained, 0.05);
      assertEquals(0, inkAcross(letter, font.bold(), -1), 0.05);
    }
  }

  @Test
  void aPixelFontGainsOneOfItsPixels() throws IOException {
    // The squares are now one pixel of a font that has ten to the em.
    Font pixels = Fonts.decode(new FontBuilder().set("head", 18, 5000).bytes());
    assertEquals(1101 / 5000.0, Text.of("A", pixels.bold(), 1).width());
    assertEquals(5, inkAcross("A", pixels, 2), 0.01);
    assertEquals(10, inkAcross("A", pixels.bold(), 2), 0.01);
  }

  @Test
  @Tag("samples")
  void boldArabicStaysJoined() throws IOException {
    Font arabic =
        Fonts.decode(
            Files.readAllBytes(Fixture.samples("fonts").resolve("NotoSansArabic-Regular.ttf")));
    Text text = Text.of("بَبِبُببببب", arabic.bold(), 50);
    DrawnText drawn = DrawnText.of(text, Color.WHITE);
    for (int x = 25; x < text.width() - 10; x++) {
      int column = x;
      assertTrue(IntStream.range(0, 6).anyMatch(y -> drawn.ink(column, y) == 255), "at " + x);
    }
  }

  @Test
  void aScaledFontIsTheFontAtAnotherSize() {
    Text scaled = outlined(inter.bold().scaled(2), 12);
    Text large = outlined(inter.bold(), 24);
    assertEquals(large.lines(), scaled.lines());
    assertEquals(large.box(), scaled.box());
    assertEquals(large.caret(8), scaled.caret(8));
    DrawnText first = DrawnText.of(large, Color.WHITE);
    DrawnText second = DrawnText.of(scaled, Color.WHITE);
    for (int i = 0; i < 100 * 50; i++) {
      assertEquals(first.ink(i % 100, i / 100 - 30), second.ink(i % 100, i / 100 - 30));
    }
  }

  @Test
  void aScaledFallbackLeavesTheLineAsHigh() {
    Text text = Text.of("Ax", squares.withFallback(inter.scaled(3)), 1);
    assertEquals(0.601 + 3 * Text.of("x", inter, 1).width(), text.width(), 1e-9);
    assertEquals(Text.of("A", squares, 1).height(), text.height());
    assertEquals(inter, inter.scaled(2).scaled(0.5));
    assertEquals(inter.bold().scaled(2), inter.scaled(2).bold());
    var error = assertThrows(IllegalArgumentException.class, () -> inter.scaled(0));
    assertTrue(String.valueOf(error.getMessage()).contains("a font's scale"));
  }

  private static Text outlined(Font font, double size) {
    return Text.of(Span.of("Waffle iron", font, size).withOutline(Color.BLACK, 2)).wrapped(100);
  }

  /** Returns how many pixels of a row a letter covers, at 50 to the em. */
  private static double inkAcross(String letter, Font font, int y) {
    DrawnText drawn = DrawnText.of(Text.of(letter, font, 50), Color.WHITE);
    return IntStream.range(-10, 60).map(x -> drawn.ink(x, y)).sum() / 255.0;
  }
}
