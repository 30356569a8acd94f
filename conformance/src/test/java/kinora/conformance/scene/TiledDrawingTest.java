package kinora.conformance.scene;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Objects;
import java.util.stream.IntStream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Png;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What Tiled's rasterizer cannot judge: text, whose fonts differ, and what newer versions added.
 */
class TiledDrawingTest {
  private static final int WIDTH = 200;
  private static final int HEIGHT = 100;
  private static final Stage STAGE = new Stage(WIDTH, HEIGHT);
  private static final String SQUARE = "orientation='orthogonal'";

  @TempDir Path folder;

  @AfterAll
  static void close() {
    STAGE.close();
  }

  /** Draws a map on white, with Tiled's origin at the top left. */
  private Image draw(String attributes, String content, double zoom) throws IOException {
    String map =
        "<map width='60' height='60' tilewidth='8' tileheight='8' "
            + attributes
            + ">"
            + content
            + "</map>";
    Files.writeString(folder.resolve("map.tmx"), map);
    try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
      Node node = assets.load("map.tmx", TiledMap.DECODER).node(0).scaled(zoom);
      Node paper = Node.fill(Rect.centered(Point.ORIGIN, WIDTH, HEIGHT), Color.WHITE);
      return STAGE.draw("software", paper, node.translated(-WIDTH / 2.0, HEIGHT / 2.0));
    }
  }

  private static String layer(String attributes, String style, String words) {
    return "<objectgroup %s><object x='10' y='10' width='180' height='80'><text pixelsize='24' %s>%s</text></object></objectgroup>"
        .formatted(attributes, style, words);
  }

  private Image text(String style, String words) throws IOException {
    return draw(SQUARE, layer("", style, words), 1);
  }

  private static boolean isInk(int argb) {
    return (argb & 0xFF) < 0xC0;
  }

  /** Returns the columns of the ink in some rows. */
  private static IntSummaryStatistics columns(Image image, int from, int to) {
    int[] argb = image.toArgb();
    return IntStream.range(from * WIDTH, to * WIDTH)
        .filter(i -> isInk(argb[i]))
        .map(i -> i % WIDTH)
        .summaryStatistics();
  }

  private static IntSummaryStatistics columns(Image image) {
    return columns(image, 0, HEIGHT);
  }

  private static IntSummaryStatistics rows(Image image) {
    return IntStream.range(0, HEIGHT)
        .filter(y -> columns(image, y, y + 1).getCount() > 0)
        .summaryStatistics();
  }

  @Test
  void boldIsHeavierAndItalicLeans() throws IOException {
    assertTrue(
        columns(text("bold='1'", "Hill")).getCount() > 1.2 * columns(text("", "Hill")).getCount());
    Image italic = text("italic='1'", "l");
    int top = rows(italic).getMin() + 1;
    int bottom = rows(italic).getMax() - 1;
    assertEquals(
        0.2 * (bottom - top),
        columns(italic, top, top + 1).getAverage()
            - columns(italic, bottom, bottom + 1).getAverage(),
        1);
  }

  @Test
  void rulesRunUnderAndThroughTheLine() throws IOException {
    Image plain = text("", "x  x");
    int gap = (int) columns(plain).getAverage();
    int baseline = rows(plain).getMax();
    IntSummaryStatistics under = rows(columnOf(text("underline='1'", "x  x"), gap));
    IntSummaryStatistics through = rows(columnOf(text("strikeout='1'", "x  x"), gap));
    assertEquals(0, rows(columnOf(plain, gap)).getCount());
    assertEquals(baseline + 3, under.getAverage(), 1);
    assertEquals(rows(plain).getAverage(), through.getAverage(), 1.5);
  }

  private static Image columnOf(Image image, int x) {
    int[] argb = image.toArgb();
    Arrays.setAll(argb, i -> i % WIDTH == x ? argb[i] : -1);
    return Image.ofArgb(WIDTH, HEIGHT, argb);
  }

  @Test
  void kerningCanBeTurnedOff() throws IOException {
    assertTrue(
        columns(text("kerning='0'", "AVAVAVAV")).getMax()
            > columns(text("", "AVAVAVAV")).getMax() + 5);
  }

  @Test
  void linesAreAlignedAndJustifiedInTheirBox() throws IOException {
    Image justified = text("wrap='1' halign='justify'", "H H H HHHHHHHH H");
    assertEquals(12, columns(justified, 10, 38).getMin(), 1);
    assertEquals(187, columns(justified, 10, 38).getMax(), 1);
    assertTrue(columns(justified, 40, 100).getMax() < 180);
    Image middle = text("halign='center' valign='center'", "H\nH");
    assertEquals(99.5, columns(middle).getAverage(), 1);
    assertEquals(49.5, rows(middle).getAverage(), 1);
    Image corner = text("halign='right' valign='bottom'", "H");
    assertEquals(187, columns(corner).getMax(), 1);
    assertEquals(83.5, rows(corner).getMax(), 1);
  }

  @Test
  void aLayerFadesTextButDoesNotTintIt() throws IOException {
    Image image =
        draw(
            SQUARE,
            layer(
                "tintcolor='#ff0000' opacity='0.5'",
                "color='#00ff00' bold='1' strikeout='1'",
                "HH"),
            1);
    int darkest = Arrays.stream(image.toArgb()).min().orElseThrow();
    assertEquals(0, Difference.worst(0xFF80FF80, darkest), 1);
  }

  @Test
  void textInItsOwnFontIsCutOffAtItsBox() throws IOException {
    try (InputStream font = Assets.class.getResourceAsStream("internal/font/Inter-Regular.otf")) {
      Files.copy(Objects.requireNonNull(font), folder.resolve("own.otf"));
    }
    String words = layer("", "fontfamily='Own Sans' underline='1'", "H".repeat(20));
    String property =
        "<properties><property name='Own Sans' type='file' value='own.otf'/></properties>";
    assertEquals(189, columns(draw(SQUARE, property + words, 1)).getMax());
    assertEquals(199, columns(draw(SQUARE, words, 1)).getMax());
  }

  @Test
  void aThinRepeatingImageFillsAWideView() throws IOException {
    Png.write(Image.ofArgb(1, 1, new int[] {0xFF0000FF}), folder.resolve("dot.png"));
    String sky = "<imagelayer repeatx='1' repeaty='1'><image source='dot.png'/></imagelayer>";
    Pictures.assertEverywhere(0x0000FF, draw(SQUARE, sky, 0.1), 0);
  }

  @Test
  void anObliqueMapDrawsEachTileAtItsSkewedCorner() throws IOException {
    int[] black = new int[4 * 4];
    Arrays.fill(black, 0xFF000000);
    Png.write(Image.ofArgb(4, 4, black), folder.resolve("t.png"));
    String content =
        "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='t.png'/></tileset>"
            + "<layer width='60' height='60' offsetx='-100' offsety='-200'><data encoding='csv'>%s</data></layer>"
                .formatted("1 ".repeat(3600));
    int[] expected = new int[WIDTH * HEIGHT];
    Arrays.fill(expected, -1);
    for (int i = 0; i < 3600 * 16; i++) {
      int column = i / 16 % 60;
      int row = i / 16 / 60 + 1;
      int x = 8 * column - 3 * row - 100 + i % 4;
      int y = 8 * row + 2 * column - 204 + i / 4 % 4;
      if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) {
        expected[y * WIDTH + x] = 0xFF000000;
      }
    }
    assertArrayEquals(
        expected, draw("orientation='oblique' skewx='-3' skewy='2'", content, 1).toArgb());
  }
}
