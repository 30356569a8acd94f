package kinora.conformance.scene;

import static kinora.conformance.scene.Pictures.BLUE;
import static kinora.conformance.scene.Pictures.GREEN;
import static kinora.conformance.scene.Pictures.RED;
import static kinora.conformance.scene.Pictures.area;
import static kinora.conformance.scene.Pictures.assertPixel;
import static kinora.conformance.scene.Pictures.assertSamePicture;
import static kinora.engine.api.scene.Color.WHITE;
import static kinora.engine.api.shape.Point.ORIGIN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Png;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A BMFont as it is drawn. On its pages each glyph is ringed with blue, which must never show. */
class BitmapFontTest {
  private static final int WIDTH = 96;
  private static final int HEIGHT = 64;

  /** A size whose reciprocal is not exact. */
  private static final int SIZE = 7;

  private static final String FONT =
      """
      info face="Ringed" size=-7
      common lineHeight=5 base=4
      page id=0 file="a.png"
      page id=1 file="b.png"
      char id=65 x=1 y=1 width=3 height=3 xoffset=0 yoffset=1 xadvance=4 page=0
      char id=86 x=5 y=1 width=3 height=3 xoffset=0 yoffset=1 xadvance=4 page=0
      char id=106 x=1 y=1 width=2 height=3 xoffset=0 yoffset=2 xadvance=4 page=1
      kerning first=65 second=86 amount=-1
      """;

  /** "AVj" over "VA", aligned left. */
  private static final List<String> PICTURE =
      List.of(
          ".#.#.#...",
          "####.#..r",
          "#.#.#...#",
          ".......#.",
          ".........",
          "#.#..#...",
          "#.#.###..",
          ".#..#.#..");

  @AutoClose private static final Stage STAGE = new Stage(WIDTH, HEIGHT);

  private static Font font;

  @BeforeAll
  static void writeTheFont(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("font.fnt"), FONT);
    Png.write(
        art(List.of("bbbbbbbbb", "b.#.b#.#b", "b###b#.#b", "b#.#b.#.b", "bbbbbbbbb")),
        folder.resolve("a.png"));
    Png.write(art(List.of("bbbb", "b.rb", "b.#b", "b#.b", "bbbb")), folder.resolve("b.png"));
    try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
      font = assets.font("font.fnt");
    }
  }

  @OnEveryBackend
  void atAWholeScaleEveryPixelIsOneOfThePageWhereverTheTextStands(String backend) {
    for (int scale = 1; scale <= 3; scale++) {
      for (double shift : new double[] {0, 0.25, 0.5, -0.5, 0.83}) {
        Node bySize = draw(Text.of("AVj\nVA", font, SIZE * scale), WHITE);
        Node byTransform = draw(Text.of("AVj\nVA", font, SIZE / 10.0), WHITE).scaled(10 * scale);
        for (Node node : List.of(bySize, byTransform)) {
          assertShows(PICTURE, scale, STAGE.draw(backend, node.translated(shift, -shift)));
        }
      }
    }
  }

  @OnEveryBackend
  void centredLinesAndSpansKeepTheirPixelsAndGaps(String backend) {
    Text spans = Text.of(Span.of("AV", font, SIZE), Span.of("j", font, SIZE)).centered();
    Text lines = Text.of("AVj\nAVj", font, SIZE).centered();
    List<String> twice = PICTURE.subList(0, 5);
    for (int scale = 1; scale <= 3; scale++) {
      Image one = STAGE.draw(backend, Node.text(spans, ORIGIN, WHITE).scaled(scale));
      assertShows(PICTURE.subList(0, 4), scale, one);
      Image two = STAGE.draw(backend, Node.text(lines, ORIGIN, WHITE).scaled(scale));
      assertShows(Stream.concat(twice.stream(), twice.stream().limit(4)).toList(), scale, two);
    }
  }

  @OnEveryBackend
  void mirroredAndOnItsSideItIsAsCrisp(String backend) {
    Node node = draw(Text.of("A", font, 2 * SIZE), WHITE).translated(0.3, 0.3);
    assertShows(List.of("#.#", "###", ".#."), 2, STAGE.draw(backend, node.scaled(1, -1)));
    assertShows(List.of(".##", "##.", ".##"), 2, STAGE.draw(backend, node.rotated(Math.PI / 2)));
  }

  @OnEveryBackend
  void outlinesBoldAndShadowsKeepToTheGrid(String backend) {
    for (int scale = 1; scale <= 3; scale++) {
      Span outlined = Span.of("V", font, SIZE).withOutline(RED, 0.8);
      Node node = draw(Text.of(outlined), WHITE).translated(0.4, 0.4).scaled(scale);
      assertShows(
          List.of("rrrrr", "r#r#r", "r#r#r", "rr#rr", ".rrr."), scale, STAGE.draw(backend, node));
      Node bold = draw(Text.of("A", font.bold(), SIZE), WHITE);
      Node shadowed = bold.withEffect(Effect.dropShadow(1, -1, 0, RED)).scaled(scale);
      assertShows(
          List.of(".##..", "####.", "####r", ".rrrr"), scale, STAGE.draw(backend, shadowed));
    }
  }

  @OnEveryBackend
  void theTextsPaintMultipliesThePage(String backend) {
    Text text = Text.of("j", font, 4 * SIZE);
    Image yellow = STAGE.draw(backend, Node.text(text, ORIGIN, Color.rgb(0x80FF00)));
    assertPixel(0x80FF00, yellow, 5, 1);
    assertPixel(0x800000, yellow, 5, 5);
    assertPixel(0x808080, STAGE.draw(backend, Node.text(text, ORIGIN, WHITE).faded(0.5)), 5, 1);
    Paint across = Gradient.linear(Point.at(10, 0), Point.at(18, 0), GREEN, BLUE);
    Image washed = STAGE.draw(backend, Node.text(text, Point.at(10, 0), across));
    assertPixel(0x00BF40, washed, 10, -3);
    assertPixel(0x0040BF, washed, 17, 1);
    Paint up = Gradient.linear(Point.at(0, -4), Point.at(0, 4), GREEN, BLUE);
    assertPixel(0x0040BF, STAGE.draw(backend, Node.text(text, ORIGIN, up)), 5, 1);
  }

  @OnEveryBackend
  void atOtherScalesItCoversAsMuchAndNoNeighbourShows(String backend) {
    Node node = Node.text(Text.of("AVA\nVAV", font, SIZE).centered(), ORIGIN, Color.rgb(0x00FFFF));
    double exact = area(STAGE.draw(backend, node));
    for (double scale : new double[] {0.7, 1.25, 1.5, 2.6, 4.5}) {
      for (Node scaled : List.of(node.scaled(scale), node.scaled(scale).rotated(0.3))) {
        Image picture = STAGE.draw(backend, scaled);
        assertEquals(
            1, area(picture) / scale / scale / exact, scale < 1 ? 0.1 : 0.05, "at " + scale);
        for (int pixel : picture.toArgb()) {
          assertEquals(pixel >> 8 & 0xFF, pixel & 0xFF, 1, "at " + scale);
        }
        assertSamePicture(STAGE.draw("software", scaled), picture, 4);
      }
    }
  }

  @OnEveryBackend
  void withoutSmoothingItHasHardEdgesAtAnyScale(String backend) {
    Image picture = STAGE.draw(backend, draw(Text.of("AVA", font.withoutSmoothing(), 10), WHITE));
    assertTrue(area(picture) > 20);
    assertTrue(Arrays.stream(picture.toArgb()).allMatch(p -> p == -1 || p == 0xFF000000));
  }

  private static Node draw(Text text, Paint paint) {
    return Node.text(text, ORIGIN, paint);
  }

  /** Checks that the picture holds exactly some rows, enlarged, wherever they lie. */
  private static void assertShows(List<String> rows, int scale, Image picture) {
    int left = WIDTH;
    int top = HEIGHT;
    int[] actual = picture.toArgb();
    for (int i = 0; i < actual.length; i++) {
      if (actual[i] != 0xFF000000) {
        left = Math.min(left, i % WIDTH);
        top = Math.min(top, i / WIDTH);
      }
    }
    Image art = art(rows);
    int[] expected = new int[actual.length];
    Arrays.fill(expected, 0xFF000000);
    for (int y = 0; y < art.height() * scale; y++) {
      for (int x = 0; x < art.width() * scale; x++) {
        expected[(top + y) * WIDTH + left + x] |= art.argb(x / scale, y / scale);
      }
    }
    assertArrayEquals(expected, actual, "at " + scale);
  }

  private static Image art(List<String> rows) {
    int[] colors = {0, WHITE.argb(), RED.argb(), BLUE.argb()};
    int[] argb = String.join("", rows).chars().map(c -> colors[".#rb".indexOf(c)]).toArray();
    return Image.ofArgb(rows.get(0).length(), rows.size(), argb);
  }
}
