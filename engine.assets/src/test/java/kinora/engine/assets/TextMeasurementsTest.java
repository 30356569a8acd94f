package kinora.engine.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Random;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.font.Fonts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Measurements are the same to the bit on every JDK. The widths here are in the font's own units,
 * as HarfBuzz's {@code hb-shape} gives them.
 */
class TextMeasurementsTest {
  private static final int EM = 2048;

  private final Font inter = Fonts.builtIn();

  @Test
  void theBuiltInFontMeasuresAsItsTablesSay() {
    Map.of(
            "AVATAR", 7664,
            "The quick brown fox jumps over the lazy dog.", 44_087,
            "Score: 1,234,567 -> x2", 21_678,
            "Съешь же ещё этих булок", 26_294,
            "Ξεσκεπάζω την ψυχοφθόρα", 27_506,
            "Vie\u0323\u0302t", 3773)
        .forEach((text, units) -> assertEquals((double) units, Text.of(text, inter, EM).width()));
    assertEquals(1984, Text.of("", inter, EM).box().maxY());
    assertEquals(-494, Text.of("", inter, EM).box().minY());
  }

  @Test
  void whatIsHiddenTakesNoRoomAndLeavesKerningAlone() {
    for (int hidden : new int[] {0xAD, 0x180B, 0x200B, 0x200E, 0x2060, 0xFE0F, 0xFEFF, 0xE0041}) {
      String characters = "AVAT" + Character.toString(hidden) + "AR";
      Text text = Text.of(characters, inter, EM);
      assertEquals(7664, text.width());
      assertEquals(4933, text.caret(4).start().x());
      assertEquals(4933, text.caret(characters.length() - 2).start().x());
    }
  }

  @Test
  void aVeryLongLineLosesNoUnit() {
    assertEquals(100_000 * 1211.0, Text.of("h".repeat(100_000), inter, EM).width());
  }

  /** The hash is of our own results, and is the same on JDK 17 and 25. */
  @Test
  void randomTextsWrapAndMeasureToTheSameBits() {
    int[] alphabet =
        "AVTWofily.,-“”’(1)%   \né\u0301\u00AD\u200Dжλאבع山。😀🇩".codePoints().toArray();
    var random = new Random(14);
    long hash = 0;
    for (int i = 0; i < 400; i++) {
      var characters = new StringBuilder();
      for (int left = random.nextInt(80); left > 0; left--) {
        characters.appendCodePoint(alphabet[random.nextInt(alphabet.length)]);
      }
      Text text = Text.of(characters.toString(), inter, 13.7).wrapped(150 * random.nextDouble());
      int index = text.indexAt(Point.at(100 * random.nextDouble(), -40 * random.nextDouble()));
      for (double value : List.of(text.width(), text.height(), text.caret(index).start().x())) {
        hash = 31 * hash + Double.doubleToLongBits(value);
      }
      hash = 31 * (31 * hash + index) + text.lines().hashCode();
    }
    assertEquals(3353924563561304371L, hash);
  }

  @Test
  @Tag("samples")
  void joiningScriptsMeasureAsTheirTablesSay() {
    try (AssetScope assets = new Fixture(Fixture.samples("fonts")).open()) {
      Text arabic = Text.of("السَّلَامُ", assets.font("NotoSansArabic-Regular.ttf"), 1);
      assertEquals(2.431, arabic.width());
      assertEquals(1.374 + 0.738, arabic.height());
      // Marks stand off the pen's path, and must not move the carets between their letters.
      assertEquals(2.431 - 0.498, arabic.caret(2).start().x(), 1e-12);
      assertEquals(0.484 + 0.599, arabic.caret(5).start().x(), 1e-12);
      assertEquals(0.484, arabic.caret(8).start().x(), 1e-12);
      Text hindi = Text.of("क्षत्रिय", assets.font("NotoSansDevanagari-Regular.ttf"), 1);
      assertEquals(2.103, hindi.width());
    }
  }
}
