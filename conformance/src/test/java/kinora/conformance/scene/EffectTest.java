package kinora.conformance.scene;

import static kinora.conformance.scene.Pictures.BLUE;
import static kinora.conformance.scene.Pictures.GREEN;
import static kinora.conformance.scene.Pictures.RED;
import static kinora.conformance.scene.Pictures.assertEverywhere;
import static kinora.conformance.scene.Pictures.assertPixel;
import static kinora.conformance.scene.Pictures.assertSamePicture;
import static kinora.conformance.scene.Pictures.box;
import static kinora.conformance.scene.Pictures.everywhere;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Each effect against a result worked out directly from its definition. */
class EffectTest {
  private static final int SIZE = 96;

  @AutoClose private static final Stage STAGE = new Stage(SIZE, SIZE);

  /** The colour, as red, green and blue from 0 to 255, at a pixel's centre in model units. */
  private interface Reference {
    double at(double x, double y, int channel);
  }

  @OnEveryBackend
  void aBlurIsAGaussianOfItsRadius(String backend) {
    for (double radius : new double[] {0.6, 2.9, 3, 7, 16, 40}) {
      // It reaches past the top of the screen, and what lies there still counts.
      Node node = box(-31, -10, 18, 61, Color.rgb(0xFF8020)).withEffect(Effect.blur(radius));
      int[] color = {255, 128, 32};
      assertMatches(
          (x, y, c) -> color[c] * gaussian(x, -31, 18, radius) * gaussian(y, -10, 61, radius),
          STAGE.draw(backend, node),
          4,
          "radius " + radius);
    }
  }

  @OnEveryBackend
  void anEffectScalesWithItsNode(String backend) {
    Node small = box(-5, -5, 5, 5, RED).withEffect(Effect.dropShadow(2, -3, 1, BLUE));
    Node large = box(-20, -20, 20, 20, RED).withEffect(Effect.dropShadow(8, -12, 4, BLUE));
    assertSamePicture(STAGE.draw(backend, large), STAGE.draw(backend, small.scaled(4)), 1);
  }

  @OnEveryBackend
  void whatLiesOffScreenStillGlowsOntoIt(String backend) {
    Node node = box(50, -200, 200, 200, Color.WHITE).withEffect(Effect.blur(8));
    assertMatches((x, y, c) -> 255 * gaussian(x, 50, 200, 8), STAGE.draw(backend, node), 4, "blur");
  }

  @OnEveryBackend
  void bloomAddsTheBlurOfWhatIsAboveItsThreshold(String backend) {
    Node lit = Node.group(box(-20, -20, 0, 20, Color.rgb(0xFFA040)), box(20, 0, 30, 30, grey(90)));
    Node node = lit.withEffect(Effect.bloom(6, 100 / 255.0, 1.5));
    int[] color = {255, 160, 64};
    Reference expected =
        (x, y, c) -> {
          double base = within(x, y, -20, -20, 0, 20) ? color[c] : 20;
          double bright = Math.max(0, color[c] - 100) * 255.0 / 155;
          double glow = 1.5 * bright * gaussian(x, -20, 0, 6) * gaussian(y, -20, 20, 6);
          return Math.min(255, (within(x, y, 20, 0, 30, 30) ? 90 : base) + glow);
        };
    assertMatches(expected, STAGE.draw(backend, everywhere(grey(20)), node), 6, "bloom");
  }

  @OnEveryBackend
  void aShadowIsTheBlurredSilhouetteBehindTheNode(String backend) {
    Effect shadow = Effect.dropShadow(9, -6, 4, Color.argb(0xC00000FF));
    Node node = box(-20, -20, 10, 10, RED).withEffect(shadow);
    Reference expected =
        (x, y, c) -> {
          double alpha = 192 / 255.0 * gaussian(x, -11, 19, 4) * gaussian(y, -26, 4, 4);
          double below = c == 2 ? 255 : 255 * (1 - alpha);
          return within(x, y, -20, -20, 10, 10) ? (c == 0 ? 255 : 0) : below;
        };
    assertMatches(expected, STAGE.draw(backend, everywhere(Color.WHITE), node), 4, "shadow");
  }

  @OnEveryBackend
  void aColorMatrixWorksOnStraightColour(String backend) {
    double[] m = {0, 0, 1, 0, 0.5, 0.5, 0, 0.1, -1, 0, 0, 1};
    Image noise = noise(1, 0);
    Reference expected =
        (x, y, c) -> {
          int pixel = texel(noise, x, y);
          double value = 255 * m[4 * c + 3];
          for (int i = 0; i < 3; i++) {
            value += m[4 * c + i] * channel(pixel, i);
          }
          return Math.max(0, Math.min(255, value)) * (pixel >>> 24) / 255;
        };
    Node node = Node.image(noise, Point.ORIGIN).withEffect(Effect.colorMatrix(m));
    assertMatches(expected, STAGE.draw(backend, node), 2, "matrix");
    assertEverywhere(
        0x363636, STAGE.draw(backend, everywhere(RED).withEffect(Effect.saturation(0))), 1);
  }

  @OnEveryBackend
  void aFullPaletteTurnsEachGreyIntoItsOwnEntry(String backend) {
    int[] entries = new Random(2).ints(256).map(p -> p | 0xFF000000).toArray();
    int[] greys = IntStream.range(0, SIZE * SIZE).map(i -> grey(i % 256).argb()).toArray();
    Image indexed = Image.ofArgb(SIZE, SIZE, greys);
    Effect palette = Effect.palette(Image.ofArgb(256, 1, entries));
    assertMatches(
        (x, y, c) -> channel(entries[texel(indexed, x, y) & 0xFF], c),
        STAGE.draw(backend, Node.image(indexed, Point.ORIGIN).withEffect(palette)),
        0,
        "palette");
  }

  @OnEveryBackend
  void aShortPaletteBlendsAndKeepsOpacity(String backend) {
    Effect palette = Effect.palette(Image.ofArgb(2, 1, new int[] {RED.argb(), BLUE.argb()}));
    Node node = everywhere(Color.argb(0x80404040)).withEffect(palette);
    assertEverywhere(0x600020, STAGE.draw(backend, node), 2);
  }

  @OnEveryBackend
  void aMaskScalesByItsAlpha(String backend) {
    Image mask = noise(3, 0);
    Node node = everywhere(grey(200)).withEffect(Effect.mask(Node.image(mask, Point.ORIGIN)));
    assertMatches(
        (x, y, c) -> 200.0 * (texel(mask, x, y) >>> 24) / 255,
        STAGE.draw(backend, node),
        1,
        "mask");
    assertEverywhere(
        0, STAGE.draw(backend, everywhere(RED).withEffect(Effect.mask(Node.empty()))), 0);
  }

  @OnEveryBackend
  void displacementShowsThePlaceThatTheMapPointsTo(String backend) {
    Image noise = noise(4, 0xFF000000);
    // Full red looks right, and a green of 1 looks down. The left half of the map is transparent.
    Node map = box(0, -100, 100, 100, Color.rgb(0xFF0100));
    Node node = Node.image(noise, Point.ORIGIN).withEffect(Effect.displacement(map, 2.5));
    Reference expected =
        (x, y, c) -> {
          double sum = 0;
          for (int corner = 0; corner < 4; corner++) {
            // The image covers the screen, so its edges are extended.
            double right = Math.min(x + 2 + corner % 2, SIZE / 2.0 - 0.5);
            double below = Math.max(y - 2 - (corner >> 1), 0.5 - SIZE / 2.0);
            sum += channel(texel(noise, right, below), c) / 4.0;
          }
          return x < 0 ? channel(texel(noise, x, y), c) : sum;
        };
    assertMatches(expected, STAGE.draw(backend, node), 2, "displacement");
  }

  @OnEveryBackend
  void lowResolutionAveragesEachCellOfAGridThroughTheOrigin(String backend) {
    Node node = box(-14, -3, 21, 30, Color.WHITE);
    Reference expected =
        (x, y, c) -> {
          double left = 8 * Math.floor(x / 8);
          double bottom = 8 * Math.floor(y / 8);
          double wide = Math.max(0, Math.min(left + 8, 21) - Math.max(left, -14));
          double high = Math.max(0, Math.min(bottom + 8, 30) - Math.max(bottom, -3));
          return 255 * wide * high / 64;
        };
    Image blocks = STAGE.draw(backend, node.withEffect(Effect.lowResolution(8, Filter.NEAREST)));
    assertMatches(expected, blocks, 2, "blocks");
    Node fine = node.withEffect(Effect.lowResolution(1e-9, Filter.LINEAR));
    assertSamePicture(STAGE.draw(backend, node), STAGE.draw(backend, fine), 1);
  }

  @OnEveryBackend
  void effectsChainInTheOrderWrittenAndWorkInsideClipsAndLayers(String backend) {
    Effect toGreen = Effect.colorMatrix(0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0);
    Effect toBlue = Effect.colorMatrix(0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0);
    Node node = everywhere(RED).withEffect(toGreen).withEffect(toBlue);
    Image picture = STAGE.draw(backend, node.faded(0.5).clipped(Circle.of(Point.ORIGIN, 20)));
    assertPixel(0x000080, picture, 0, 0);
    assertPixel(0, picture, 18, 18);
  }

  @OnEveryBackend
  void anAddedColourKeepsTheSpritesShape(String backend) {
    Image noise = noise(5, 0);
    Sprite flash = Sprite.of(noise).withAdded(Color.rgb(0xFF4000));
    int[] added = {255, 64, 0};
    Reference expected =
        (x, y, c) -> {
          int pixel = texel(noise, x, y);
          return Math.min(255, channel(pixel, c) + added[c]) * (pixel >>> 24) / 510.0;
        };
    Node node = Node.image(flash, Point.ORIGIN).faded(0.5);
    assertMatches(expected, STAGE.draw(backend, node), 2, "flash");
  }

  @OnEveryBackend
  void hugeAndTinyAmountsNeitherCrashNorHang(String backend) {
    Node dot = box(-4, -4, 4, 4, GREEN);
    for (double amount : new double[] {0, 1e-12, 1e12}) {
      for (Effect effect :
          List.of(
              Effect.blur(amount),
              Effect.bloom(amount, 1, amount),
              Effect.dropShadow(amount, -amount, amount, RED),
              Effect.saturation(amount),
              Effect.lowResolution(amount + 1e-300, Filter.NEAREST))) {
        Image picture = STAGE.draw(backend, dot.withEffect(effect), box(0, 0, 2, 2, BLUE));
        assertPixel(0x0000FF, picture, 1, 1);
      }
    }
  }

  @Test
  void misuseIsNamed() {
    assertThrows(IllegalArgumentException.class, () -> Effect.blur(Double.NaN));
    assertThrows(IllegalArgumentException.class, () -> Effect.colorMatrix(1, 2, 3));
    assertThrows(IllegalArgumentException.class, () -> Effect.palette(noise(1, 0)));
    Node deep = box(0, 0, 1, 1, RED);
    for (int i = 0; i < 10_000; i++) {
      deep = deep.withEffect(Effect.saturation(1));
    }
    Node scene = deep;
    try (var stage = new Stage(8, 8)) {
      var e = assertThrows(IllegalStateException.class, () -> stage.draw("software", scene));
      assertTrue(e.getMessage().contains("64"), e.getMessage());
    }
  }

  @Test
  void effectsDoNotChangeWhatIsHit() {
    Node node = Node.fill(Rect.of(0, 0, 9, 9), RED).tagged("a").withEffect(Effect.blur(20));
    assertEquals("a", node.hit(Point.at(5, 5), String.class).orElseThrow());
    assertTrue(node.hit(Point.at(12, 5), String.class).isEmpty());
  }

  /** The Gaussian blur, summed pixel by pixel, of a row that is 1 between two borders. */
  private static double gaussian(double at, int from, int to, double deviation) {
    double inside = 0;
    double all = 0;
    for (int i = (int) (-5 * deviation); i <= 5 * deviation; i++) {
      double weight = Math.exp(-i * i / (2 * deviation * deviation));
      all += weight;
      inside += at + i > from && at + i < to ? weight : 0;
    }
    return inside / all;
  }

  private static void assertMatches(Reference expected, Image actual, int levels, String what) {
    for (double y = 0.5 - SIZE / 2.0; y < SIZE / 2.0; y++) {
      for (double x = 0.5 - SIZE / 2.0; x < SIZE / 2.0; x++) {
        for (int c = 0; c < 3; c++) {
          double want = expected.at(x, y, c);
          int got = channel(texel(actual, x, y), c);
          if (Math.abs(want - got) > levels + 0.5) {
            assertEquals(want, got, "%s, channel %d at %s".formatted(what, c, Point.at(x, y)));
          }
        }
      }
    }
  }

  private static boolean within(double x, double y, int left, int bottom, int right, int top) {
    return x > left && x < right && y > bottom && y < top;
  }

  private static int texel(Image image, double x, double y) {
    boolean inside = Math.max(Math.abs(x), Math.abs(y)) < SIZE / 2.0;
    return inside ? image.argb((int) (SIZE / 2.0 + x), (int) (SIZE / 2.0 - y)) : 0;
  }

  private static int channel(int pixel, int channel) {
    return pixel >> (16 - 8 * channel) & 0xFF;
  }

  private static Color grey(int level) {
    return Color.rgb(level * 0x010101);
  }

  private static Image noise(long seed, int alpha) {
    return Image.ofArgb(
        SIZE, SIZE, new Random(seed).ints((long) SIZE * SIZE).map(p -> p | alpha).toArray());
  }
}
