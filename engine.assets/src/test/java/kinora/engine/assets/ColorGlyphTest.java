package kinora.engine.assets;

import static kinora.engine.assets.ColorFonts.BLUE;
import static kinora.engine.assets.ColorFonts.BROWN;
import static kinora.engine.assets.ColorFonts.FLAME;
import static kinora.engine.assets.ColorFonts.HALF_GREEN;
import static kinora.engine.assets.ColorFonts.ONE;
import static kinora.engine.assets.ColorFonts.RED;
import static kinora.engine.assets.ColorFonts.TEAL;
import static kinora.engine.assets.ColorFonts.TEXT;
import static kinora.engine.assets.ColorFonts.bytes;
import static kinora.engine.assets.ColorFonts.composite;
import static kinora.engine.assets.ColorFonts.ints;
import static kinora.engine.assets.ColorFonts.layered;
import static kinora.engine.assets.ColorFonts.layers;
import static kinora.engine.assets.ColorFonts.paint;
import static kinora.engine.assets.ColorFonts.painted;
import static kinora.engine.assets.ColorFonts.redToBlue;
import static kinora.engine.assets.ColorFonts.solid;
import static kinora.engine.assets.ColorFonts.square;
import static kinora.engine.assets.Fixture.refused;
import static kinora.engine.assets.FontBuilder.joined;
import static kinora.engine.assets.FontBuilder.shorts;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.logging.Logger;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each kind of colour glyph, at 40 pixels to the em, where the fonts' square has 20 a side. */
class ColorGlyphTest {
  private static final int OPAQUE_RED = 0xFFFF0000;
  private static final int OPAQUE_BLUE = 0xFF0000FF;
  private static final byte[] RED_SQUARE = square(solid(RED));

  @TempDir Path folder;

  @Test
  void layersLieOverEachOtherAndMayTakeTheTextsColour() {
    assertColor(0xFF7F8000, draw(layered(RED, HALF_GREEN)), 10, 10);
    assertColor(0, draw(layered(RED, HALF_GREEN)), 20, 10);
    assertColor(
        0xFF7F8000, draw(painted(layers(0, 2), RED_SQUARE, square(solid(HALF_GREEN)))), 0, 0);
    Text text = Text.of(FLAME, load(layered(TEXT)), 40);
    assertColor(0xFF123456, DrawnText.of(text, Color.rgb(0x123456)), 10, 10);
    assertColor(0xFF654321, DrawnText.of(text, Color.rgb(0x654321)), 10, 10);
  }

  @Test
  void aLinearGradientPadsRepeatsAndReflects() {
    int[] past = {OPAQUE_BLUE, 0xFFBF0040, 0xFF4000BF};
    for (int extend = 0; extend < 3; extend++) {
      DrawnText drawn = flooded(paint(4, redToBlue(extend), 0, 0, 250, 0, 0, 250));
      assertColor(0xFFBF0040, drawn, 2, 17);
      assertColor(past[extend], drawn, 12, 3);
    }
    // The third point slants the bands, and a variable gradient has longer stops.
    assertColor(0xFF800080, flooded(paint(4, redToBlue(0), 0, 0, 250, 0, 250, 250)), 12, 7);
    byte[] variable = joined(bytes(0), shorts(2, 0, RED, ONE, -1, -1, ONE, BLUE, ONE, -1, -1));
    assertColor(0xFFBF0040, flooded(paint(5, variable, 0, 0, 250, 0, 0, 250, -1, -1)), 2, 17);
  }

  @Test
  void aRadialGradientRunsBetweenTwoCircles() {
    DrawnText rings = flooded(paint(6, redToBlue(0), 12, 12, 100, 12, 12, 300));
    assertColor(OPAQUE_RED, rings, 1, 1);
    assertColor(0xFF800080, rings, 0, 8);
    DrawnText tube = flooded(paint(6, redToBlue(0), 112, 262, 100, 312, 262, 100));
    assertColor(0xFF800080, tube, 4, 10);
    assertColor(0, tube, 10, 17);
  }

  @Test
  void aSweepRunsAnticlockwise() {
    DrawnText drawn = flooded(paint(8, redToBlue(0), 250, 250, -ONE, ONE));
    assertColor(0xFFDF0020, drawn, 15, 15);
    assertColor(0xFF2000DF, drawn, 15, 4);
  }

  @Test
  void eachTransformPutsTheSquareWhereItShould() {
    assertCovers(4, -8, 24, 12, paint(14, RED_SQUARE, 100, -200));
    assertCovers(0, 0, 10, 30, paint(16, RED_SQUARE, ONE / 2, 3 * ONE / 2));
    assertCovers(10, 0, 20, 20, paint(18, RED_SQUARE, ONE / 2, ONE, 500, 0));
    assertCovers(0, 0, 10, 10, paint(21, RED_SQUARE, ONE / 2, -1, -1));
    assertCovers(10, 10, 20, 20, paint(22, RED_SQUARE, ONE / 2, 500, 500));
    assertCovers(-20, 0, 0, 20, paint(24, RED_SQUARE, ONE / 2));
    assertCovers(0, -20, 20, 0, paint(26, RED_SQUARE, ONE / 2, 500, 0));
    assertCovers(-20, 0, 20, 20, paint(28, RED_SQUARE, ONE / 4, 0));
    assertCovers(0, -20, 20, 20, paint(30, RED_SQUARE, 0, ONE / 4, 500, 0));
    byte[] matrix = ints(2 << 16, 0, 0, 1 << 15, 100 << 16, 0);
    assertCovers(4, 0, 44, 10, joined(bytes(12, 0, 0, 31, 0, 0, 7), matrix, RED_SQUARE));
    assertCovers(2, 0, 12, 10, paint(20, paint(14, RED_SQUARE, 100, 0), ONE / 2));
    assertCovers(10, 0, 20, 20, square(paint(14, RED_SQUARE, 250, 0)));
  }

  @Test
  void aClipBoxBoundsAPaintThatHasNoEnd() {
    DrawnText drawn = draw(ColorFonts.clipped(shorts(100, 0, 200, 300), solid(RED)));
    assertEquals(List.of(4, 0, 8, 12), bounds(drawn));
  }

  @Test
  void compositesKeepThePartsThatTheirModeNames() {
    // What shows where only the backdrop is, where both are, and where only the source is.
    String[] shown = "--- -ss bb- bss bbs -s- -b- --s b-- bs- -bs b-s".split(" ", -1);
    for (int mode = 0; mode < shown.length; mode++) {
      byte[] mixed = composite(paint(14, RED_SQUARE, 250, 0), mode, square(solid(BLUE)));
      DrawnText drawn = draw(painted(mixed));
      for (int part = 0; part < 3; part++) {
        char which = shown[mode].charAt(part);
        int wanted = which == 's' ? OPAQUE_RED : which == 'b' ? OPAQUE_BLUE : 0;
        assertEquals(wanted, drawn.color(5 + 10 * part, 5), "mode " + mode + ", part " + part);
      }
    }
  }

  @Test
  void blendsGiveTheColoursThatABrowserDoes() {
    // #CC6633 on #339999, as Chromium's canvas mixes them, from lighter to luminosity.
    int[] wanted = {
      0xFFFFCC, 0xD6C2AD, 0x52855C, 0x336633, 0xCC9999, 0xFFFFBF, 0x000000, 0xAD7A3D, 0x598D74,
      0x993366, 0xAD858E, 0x293D1F, 0xAE6A48, 0x0FA8A8, 0xC7612E, 0x389E9E
    };
    for (int i = 0; i < wanted.length; i++) {
      byte[] mixed = composite(square(solid(BROWN)), 12 + i, square(solid(TEAL)));
      assertColor(0xFF000000 | wanted[i], draw(painted(mixed)), 5, 5);
    }
  }

  @Test
  void everyListOfBitmapsPlacesItsPng() {
    int[] pixels = new int[200];
    Arrays.setAll(pixels, i -> i < 100 ? OPAQUE_RED : OPAQUE_BLUE);
    byte[] png = Png.encode(Image.ofArgb(20, 10, pixels));
    for (int format = 0; format <= 5; format++) {
      Font font = load(format == 0 ? ColorFonts.sbix(png) : ColorFonts.bitmaps(format, png));
      assertEquals(0.601, Text.of(FLAME, font, 1).width());
      DrawnText drawn = DrawnText.of(Text.of(FLAME, font, 40), Color.BLACK);
      assertEquals(List.of(4, 2, 24, 12), bounds(drawn), "format " + format);
      assertColor(OPAQUE_RED, drawn, 4, 11);
      assertColor(0xFF800080, DrawnText.of(Text.of(FLAME, font, 20), Color.BLACK), 5, 3);
    }
  }

  @Test
  void anOutlineSurroundsWhatIsPainted() {
    Font font = load(layered(RED));
    DrawnText drawn =
        DrawnText.of(Text.of(Span.of(FLAME, font, 40).withOutline(Color.BLACK, 4)), Color.BLACK);
    assertEquals(List.of(-4, -4, 24, 24), bounds(drawn));
    assertColor(-1, drawn, -4, 10);
    assertColor(0, drawn, -4, -4);
    // It lies under the edge, and not under the middle, which it would darken in a fade.
    assertColor(-1, drawn, 0, 10);
    assertColor(OPAQUE_RED, drawn, 10, 10);
    // As at the start of a tween of the size, the outline is far wider than the glyph.
    Text tiny = Text.of(Span.of(FLAME, font, 1e-4).withOutline(Color.BLACK, 4));
    assertTrue(DrawnText.of(tiny, Color.BLACK).pictures() > 0);
  }

  @Test
  void withoutSmoothingEdgesAreHardAtAnySize() {
    int[] pixels = new int[200];
    Arrays.setAll(pixels, i -> i % 3 == 0 ? OPAQUE_RED : OPAQUE_BLUE);
    byte[] png = Png.encode(Image.ofArgb(20, 10, pixels));
    for (FontBuilder file : List.of(layered(RED), ColorFonts.bitmaps(1, png))) {
      Font font = load(file).withoutSmoothing();
      for (double size : new double[] {45, 163}) {
        Span span = Span.of(FLAME, font, size).withOutline(Color.BLACK, 2);
        DrawnText drawn = DrawnText.of(Text.of(span), Color.BLACK);
        Set<Integer> colors = new HashSet<>();
        for (int i = 0; i < 120 * 120; i++) {
          colors.add(drawn.color(i % 120 - 10, i / 120 - 10));
        }
        colors.remove(OPAQUE_BLUE);
        assertEquals(Set.of(0, -1, OPAQUE_RED), colors);
      }
    }
  }

  @Test
  void coloursOnlyInSvgGetAWarning() {
    List<String> warnings = new ArrayList<>();
    Logger log = Logger.getLogger("kinora.assets");
    log.setFilter(record -> !warnings.add(record.getMessage()));
    try {
      assertEquals(255, draw(ColorFonts.plain().with("SVG ", new byte[12])).ink(10, 10));
      assertEquals(1, draw(layered(RED).with("SVG ", new byte[12])).pictures());
    } finally {
      log.setFilter(null);
    }
    assertEquals(1, warnings.size());
    assertTrue(warnings.get(0).contains("only in an SVG table"), warnings.get(0));
  }

  @Test
  void aDamagedGlyphIsDrawnPlain() {
    byte[][] doubling = new byte[80][];
    Arrays.setAll(doubling, i -> i < 78 ? layers(i / 2 * 2 + 2, 2) : RED_SQUARE);
    for (FontBuilder font :
        List.of(
            painted(joined(bytes(11), shorts(2))),
            painted(layers(0, 1), layers(0, 1)),
            painted(layers(0, 2), doubling),
            painted(layers(-1, 255)),
            painted(solid(RED)),
            painted(square(solid(99))),
            painted(paint(10, solid(RED), 999)),
            painted(paint(77, RED_SQUARE, 0, 0)),
            painted(bytes(14, 255, 255, 255, 0, 0, 0, 0)),
            layered(RED).set("COLR", 18, 0xFFFF))) {
      DrawnText drawn = draw(font);
      assertEquals(0, drawn.pictures());
      assertEquals(255, drawn.ink(10, 10));
    }
  }

  @Test
  void aDamagedTableIsNamed() {
    byte[] png = Png.encode(Fixture.solid(20, 10, OPAQUE_RED));
    refused(() -> load(layered(RED).set("COLR", 2, 0xFFFF)), "COLR table is damaged");
    refused(() -> load(painted(RED_SQUARE).set("COLR", 34, -1, -1)), "COLR table is damaged");
    refused(() -> load(layered(RED).set("CPAL", 2, 999)), "CPAL table is damaged");
    refused(() -> load(ColorFonts.bitmaps(1, png).set("CBLC", 4, 9)), "CBLC", "limit is 64");
    refused(() -> load(ColorFonts.bitmaps(1, png).without("CBLC")), "CBLC table is missing");
    refused(() -> load(ColorFonts.sbix(png).set("sbix", 8, 9)), "sbix table is damaged");
    assertEquals(0, draw(ColorFonts.bitmaps(1, Arrays.copyOf(png, 40))).color(10, 5));
  }

  private void assertCovers(int left, int bottom, int right, int top, byte[] paint) {
    assertEquals(List.of(left, bottom, right, top), bounds(draw(painted(paint))));
  }

  private static List<Integer> bounds(DrawnText drawn) {
    int[] box = {99, 99, -99, -99};
    for (int y = -50; y < 50; y++) {
      for (int x = -50; x < 50; x++) {
        if (drawn.color(x, y) != 0) {
          box[0] = Math.min(box[0], x);
          box[1] = Math.min(box[1], y);
          box[2] = Math.max(box[2], x + 1);
          box[3] = Math.max(box[3], y + 1);
        }
      }
    }
    return Arrays.stream(box).boxed().toList();
  }

  private static void assertColor(int wanted, DrawnText drawn, int x, int y) {
    int found = drawn.color(x, y);
    for (int shift = 0; shift < 32; shift += 8) {
      assertEquals(
          wanted >> shift & 0xFF,
          found >> shift & 0xFF,
          2,
          () -> "expected %08X but found %08X".formatted(wanted, found));
    }
  }

  private DrawnText flooded(byte[] gradient) {
    return draw(painted(square(gradient)));
  }

  private DrawnText draw(FontBuilder font) {
    return DrawnText.of(Text.of(FLAME, load(font), 40), Color.BLACK);
  }

  private Font load(FontBuilder font) {
    try (AssetScope assets = new Fixture(folder).with("font.ttf", font.bytes()).open()) {
      return assets.font("font.ttf");
    }
  }
}
