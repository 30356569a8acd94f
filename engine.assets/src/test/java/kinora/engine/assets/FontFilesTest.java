package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static kinora.engine.assets.FontBuilder.ascii;
import static kinora.engine.assets.FontBuilder.segments;
import static kinora.engine.assets.FontBuilder.shorts;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fonts as people have them give the right measurements, or a message that names the cause. */
class FontFilesTest {
  private static final double AB_A = (601 - 57 + 703 + 250 + 601) / 1000.0;

  @TempDir Path folder;

  @Test
  void everyContainerGivesTheSameFont() {
    var builder = new FontBuilder();
    for (byte[] file : List.of(builder.bytes(), builder.collection(), builder.woff())) {
      Font font = load(file);
      assertEquals("Moth Full", font.name());
      assertEquals(AB_A, width("AB A", font));
      assertEquals(0.801 + (0.203 + 0.097 + 0.801) + 0.203, Text.of("A\nB", font, 1).height());
      assertTrue(font.covers('B') && font.covers('\n'));
      assertFalse(font.covers('C') || font.covers(-1));
    }
  }

  @Test
  void aFontHasTheBestNameThatItGives() {
    assertEquals("Moth Bold", name(new FontBuilder().withNames("Moth", "Bold", "", "M")));
    assertEquals("Moth-Bold", name(new FontBuilder().withNames("", "Bold", "", "Moth-Bold")));
    assertEquals("M".repeat(200), name(new FontBuilder().withNames("", "", "M".repeat(200), "")));
    assertEquals("Unnamed", name(new FontBuilder().without("name")));
    byte[] mac = shorts(0, 1, 18, 1, 0, 0, 4, 4, 0);
    assertEquals("Café", name(new FontBuilder().with("name", mac, ascii("Caf\u008E"))));
    assertEquals("Unnamed", name(new FontBuilder().with("name", mac)));
  }

  @Test
  void everyEncodingMapsTheCharactersThatPeopleType() {
    byte[] byByte = Arrays.copyOf(shorts(0, 262, 0), 262);
    byByte[6 + 0x8E] = 2;
    assertEquals(0.601, width("é", load(new FontBuilder().withCharacters(1, 0, byByte))));
    byte[] trimmed = shorts(6, 14, 0, 'A', 2, 3, 2);
    assertEquals(0.703, width("A", load(new FontBuilder().withCharacters(0, 3, trimmed))));
    byte[] groups = shorts(12, 0, 0, 28, 0, 0, 0, 1, 1, 0xF600, 1, 0xF601, 0, 2);
    assertEquals(0.703, width("😁", load(new FontBuilder().withCharacters(3, 10, groups))));
    Font symbols = load(new FontBuilder().withCharacters(3, 0, segments(0xF020, 0xF041)));
    assertEquals(AB_A, width("AB A", symbols));
    assertEquals(0.703, width("\uF042", symbols));
  }

  @Test
  void aLineHasAHeightHoweverTheFontStatesIt() {
    assertLine(0.801, 0.203, new FontBuilder().set("hhea", 6, 203));
    FontBuilder font = new FontBuilder().with("OS/2", new byte[68], shorts(750, -250, 0, 900, 300));
    assertLine(0.801, 0.203, font);
    assertLine(0.75, 0.25, font.set("OS/2", 62, 0x80));
    assertLine(0.75, 0.25, font.set("OS/2", 62, 0).set("hhea", 4, 0, 0));
    assertLine(0.9, 0.3, font.set("OS/2", 68, 0, 0));
    assertLine(0.8, 0.2, font.without("OS/2"));
    assertLine(0.7, 0.1, font.set("head", 38, -100, 500, 700));
  }

  @Test
  void anySizeOfEmMeasuresExactly() {
    for (int em : new int[] {16, 1001, 16_384}) {
      Font font = load(new FontBuilder().set("head", 18, em));
      assertEquals(2098.0 / em, width("AB A", font));
    }
  }

  @Test
  void aFontWithNoSpaceLeavesTheRoomOfAMissingGlyph() {
    Font font = load(new FontBuilder().withCharacters(3, 1, segments('!', 'A')));
    assertEquals(1.702, width("A A", font));
  }

  @Test
  void aFontThatIsCutShortAnywhereSaysSo() {
    var builder = new FontBuilder();
    for (byte[] whole : List.of(builder.bytes(), builder.collection(), builder.woff())) {
      for (int length = 4; length < whole.length; length += 23) {
        byte[] part = Arrays.copyOf(whole, length);
        refused(() -> load(part), "font.ttf", "cut short", "has " + length + " bytes");
      }
    }
  }

  @Test
  void aDamagedFontNamesThePart() {
    refused(() -> load(new FontBuilder().without("hmtx")), "hmtx table is missing");
    refused(() -> load(new FontBuilder().with("head", new byte[20])), "head table is damaged");
    refused(() -> load(new FontBuilder().set("cmap", 10, 900)), "cmap table is damaged");
    refused(() -> load(new FontBuilder().set("cmap", 6, 2)), "no Unicode characters");
    refused(() -> load(new FontBuilder().set("head", 18, 0)), "0 units to the em");
    refused(() -> load(new FontBuilder().with("CFF ", new byte[99])), "outlines are damaged");
    refused(() -> load(new FontBuilder().without("glyf").with("EBDT", new byte[9])), "bitmaps");
  }

  @Test
  void aFileOfAnotherKindIsNamed() {
    Map.of(
            "",
            "empty",
            "wOF2\0\1\0\0",
            "WOFF2",
            "%!PS-AdobeFont-1.0: Moth",
            "Type 1",
            "\0".repeat(34) + "LP",
            "EOT",
            "STARTFONT 2.1",
            "bitmap font",
            "PK\3\4",
            "zip archive",
            "version https://git-lfs",
            "Git LFS",
            "\n<!DOCTYPE html>\n<html lang=en>",
            "web page",
            "hello",
            "not a TrueType or OpenType font")
        .forEach((start, cause) -> refused(() -> load(ascii(start)), cause));
  }

  @Test
  void aFileThatIsLoadedAgainMakesNoSecondFont() {
    assertSame(load(new FontBuilder()), load(new FontBuilder()));
  }

  private void assertLine(double ascent, double descent, FontBuilder builder) {
    Text text = Text.of("A", load(builder), 1);
    assertEquals(ascent, text.box().maxY());
    assertEquals(ascent + descent, text.height());
  }

  private static double width(String characters, Font font) {
    return Text.of(characters, font, 1).width();
  }

  private String name(FontBuilder builder) {
    return load(builder).name();
  }

  private Font load(FontBuilder builder) {
    return load(builder.bytes());
  }

  private Font load(byte[] file) {
    try (AssetScope assets = new Fixture(folder).with("font.ttf", file).open()) {
      return assets.font("font.ttf");
    }
  }
}
