package kinora.engine.assets;

import static kinora.engine.assets.ColorFonts.FLAME;
import static kinora.engine.assets.ColorFonts.HEART;
import static kinora.engine.assets.FontBuilder.ascii;
import static kinora.engine.assets.FontBuilder.shorts;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Text;
import kinora.engine.assets.internal.font.Fonts;
import org.junit.jupiter.api.Test;

/** Which characters come from a colour font. */
class EmojiChoiceTest {
  private final Font inter = Fonts.builtIn();
  private final Font emoji = Fonts.decode(ColorFonts.layered(ColorFonts.RED).bytes());

  EmojiChoiceTest() throws IOException {}

  @Test
  void presentationChoosesTheFaceWhateverTheOrder() {
    assertTrue(inter.covers(HEART.charAt(0)));
    for (Font font : List.of(inter.withFallback(emoji), emoji.withFallback(inter))) {
      assertEquals(1, pictures(FLAME, font));
      assertEquals(1, pictures(HEART + "\uFE0F", font.bold()));
      assertEquals(0, pictures(HEART, font));
      assertEquals(1, pictures(FLAME + HEART + "\uFE0E", font));
      // The emoji font has a space and a digit of its own.
      assertEquals(0.601 + width(" 1 " + HEART, inter), width(FLAME + " 1 " + HEART, font), 1e-9);
    }
  }

  @Test
  void whatOnlyTheEmojiFontHasComesFromIt() throws IOException {
    Font font = Fonts.decode(new FontBuilder().bytes()).withFallback(emoji);
    assertEquals(2, pictures(HEART + FLAME + "\uFE0E", font));
  }

  @Test
  void aFontOfColouredLettersKeepsThem() throws IOException {
    byte[] letters = FontBuilder.segments(' ', 'A');
    Font font = Fonts.decode(ColorFonts.layered(0).withCharacters(3, 1, letters).bytes());
    assertEquals(1, pictures("A", font.withFallback(inter)));
    assertEquals(0.601 + 0.250 + 0.703 + 2 * 0.035, width("A B", font.bold()), 1e-9);
  }

  @Test
  void aSequenceMayHaveTheSelectorsGlyphInIt() throws IOException {
    Font font = withSequence(ColorFonts.layered(0));
    for (Text.Direction direction : Text.Direction.values()) {
      Text text = Text.of(HEART + "\uFE0F\u200D" + FLAME, inter.withFallback(font), 1);
      assertEquals(0.703, text.withDirection(direction).width());
      // The selector is often left out.
      Text bare = Text.of(HEART + "\u200D" + FLAME, inter.withFallback(font), 1);
      assertEquals(0.703, bare.withDirection(direction).width());
      Text three = Text.of(bare.characters().repeat(2) + FLAME, font, 1).withDirection(direction);
      assertEquals(0.703, three.boxes(4, 8).get(0).width(), 1e-9);
    }
    assertEquals(0.601, width(HEART + "\uFE0F", font));
  }

  @Test
  void aPlainFontNeverSeesTheSelector() throws IOException {
    // Its measurements may be in a recording from before there were colour fonts.
    Font font = withSequence(ColorFonts.plain());
    assertEquals(2 * 0.601, width(HEART + "\uFE0F\u200D" + FLAME, font));
  }

  /** Adds one ligature, of a heart, the selector, the joiner and a flame, which is glyph 3. */
  private static Font withSequence(FontBuilder font) throws IOException {
    return Fonts.decode(
        font.with(
                "GSUB",
                shorts(1, 0, 10, 30, 44, 1),
                ascii("DFLT"),
                shorts(8, 4, 0, 0, 0xFFFF, 1, 0, 1),
                ascii("ccmp"),
                shorts(8, 0, 1, 0, 1, 4, 4, 0, 1, 8),
                shorts(1, 8, 1, 14, 1, 1, 2, 1, 4, 3, 4, 1, 1, 2))
            .bytes());
  }

  private static int pictures(String characters, Font font) {
    return DrawnText.of(Text.of(characters, font, 20), Color.WHITE).pictures();
  }

  private static double width(String characters, Font font) {
    return Text.of(characters, font, 1).width();
  }
}
