package kinora.backend.software.internal.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import kinora.backend.software.internal.desktop.vector.Warmup;
import kinora.backend.software.internal.kernel.Convolver;
import kinora.backend.software.internal.kernel.Glazes;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.RowRanges;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.PassPainter;
import kinora.engine.api.backend.Target;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.MutableImage;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.Test;

/** Each shorter way to draw gives what the long way does. */
class ShortcutsTest {
  private static final Kernels VECTOR = Warmup.vector().orElseThrow();
  private static final int WIDTH = 320;
  private static final int HEIGHT = 60;

  private final Random random = new Random(16);

  @Test
  void aGlazeIsExactlyRoundedForEveryAlphaAndLevel() {
    int width = 6 * Glazes.COLUMNS;
    for (int alpha = 0; alpha < 256; alpha++) {
      int red = random.nextInt(alpha + 1);
      var glazes = new Glazes();
      glazes.add(alpha << 24 | red << 16 | alpha);
      int[] pixels = new int[width];
      Arrays.setAll(pixels, i -> 0xFF000000 | (i & 255) * 0x010101);
      VECTOR.compositor().glaze(pixels, 0, width, width, 1, glazes);
      for (int level = 0; level < 256; level++) {
        int left = (int) Math.round(level * (255 - alpha) / 255.0);
        assertEquals(0xFF000000 | (left + red) << 16 | left << 8 | (left + alpha), pixels[level]);
      }
    }
  }

  @Test
  void stackedColoursEqualThoseDrawnOneByOne() {
    for (int count : new int[] {2, 3, 7, Glazes.CAPACITY + 4}) {
      List<Node> stacked = new ArrayList<>(List.of(Node.image(noise(WIDTH, HEIGHT), Point.ORIGIN)));
      List<Node> apart = new ArrayList<>(stacked);
      for (int i = 0; i < count; i++) {
        Color color = Color.argb(random.nextInt() >>> 2);
        stacked.add(Node.fill(Rect.centered(Point.ORIGIN, 300, 4), color));
        apart.add(Node.fill(Rect.centered(Point.at(-75, 0), 150, 4), color));
        apart.add(Node.fill(Rect.centered(Point.at(75, 0), 150, 4), color));
      }
      for (double opacity : new double[] {1, 0.5}) {
        int[] expected = draw(Kernels.SCALAR, Node.group(apart).faded(opacity));
        assertArrayEquals(expected, draw(Kernels.SCALAR, Node.group(stacked).faded(opacity)));
      }
      assertArrayEquals(draw(Kernels.SCALAR, Node.group(apart)), draw(VECTOR, Node.group(stacked)));
    }
  }

  @Test
  void anImageAddedAloneEqualsOneAddedThroughALayer() {
    Node ground = Node.image(noise(WIDTH, HEIGHT), Point.ORIGIN);
    Node glow = Node.image(noise(9, 7), Point.ORIGIN).scaled(5.5).translated(0.3, 0.2);
    Node speck = Node.fill(Rect.centered(Point.at(100, 0), 2, 2), Color.WHITE);
    int[] expected =
        draw(Kernels.SCALAR, Node.group(ground, Node.group(glow, speck).blended(Blend.ADD)));
    Node alone = Node.group(ground, glow.blended(Blend.ADD), speck);
    assertArrayEquals(expected, draw(Kernels.SCALAR, alone));
    assertArrayEquals(expected, draw(VECTOR, alone));
  }

  /** An image that has changed is not searched for its clear parts. */
  @Test
  void skippingASpritesClearPartsLosesNothing() {
    for (int i = 0; i < 400; i++) {
      int width = 1 + random.nextInt(12);
      int height = 1 + random.nextInt(12);
      MutableImage image = MutableImage.of(width, height);
      for (int dot = random.nextInt(4); dot >= 0; dot--) {
        image.fill(random.nextInt(width), random.nextInt(height), 1, 1, Color.WHITE);
      }
      double scale = random.nextDouble(0.2, 8);
      double angle = random.nextDouble(7);
      int[] whole =
          draw(
              Kernels.SCALAR,
              Node.image(Sprite.of(image), Point.ORIGIN).scaled(scale).rotated(angle));
      int[] trimmed =
          draw(
              Kernels.SCALAR,
              Node.image(image.snapshot(), Point.ORIGIN).scaled(scale).rotated(angle));
      assertArrayEquals(whole, trimmed, "sprite " + i);
    }
  }

  @Test
  void eachOfManyImagesKeepsItsOwnPixels() {
    List<Node> nodes = new ArrayList<>();
    int[] expected = new int[WIDTH];
    for (int x = 0; x < WIDTH; x++) {
      expected[x] = random.nextInt() | 0xFF000000;
      Image dot = Image.ofArgb(1, 1, new int[] {expected[x]});
      nodes.add(Node.image(dot, Point.at(x + 0.5 - WIDTH / 2.0, HEIGHT / 2.0 - 0.5)));
    }
    assertArrayEquals(expected, Arrays.copyOf(draw(Kernels.SCALAR, Node.group(nodes)), WIDTH));
  }

  /** Only the first few tall images of a frame have their columns worked out beforehand. */
  @Test
  void aTallImageIsTheSameHoweverManyComeBeforeIt() {
    Node image = Node.image(noise(30, 40), Point.ORIGIN).scaled(-5.3, 6.1).translated(0.3, 0.2);
    Node blank = Node.image(Image.ofArgb(1, 1, new int[1]), Point.ORIGIN).scaled(2, 240);
    int[][] frames = new int[2][200 * 250];
    for (int i = 0; i < 2; i++) {
      Node scene = Node.group(Node.group(Collections.nCopies(20 * i, blank)), image);
      try (var rasterizer = new Rasterizer(new FixedPlatform(1, Kernels.SCALAR))) {
        rasterizer.draw(DrawList.of(scene, 200, 250), frames[i]);
      }
    }
    assertArrayEquals(frames[1], frames[0]);
    assertNotEquals(frames[0][0], frames[0][125 * 200 + 100]);
  }

  @Test
  void aHardEdgeKeepsExactlyThePixelsOfItsStrip() {
    for (int i = 0; i < 600; i++) {
      int width = 1 + random.nextInt(i % 100 == 0 ? DrawList.MAX_SIZE : 100);
      int across = random.nextInt(65_537) >> random.nextInt(18);
      int down = random.nextInt(-65_536, 65_537) >> random.nextInt(18);
      int start = across * random.nextInt(width) + down * random.nextInt(Band.HEIGHT);
      int end = start + random.nextInt(1 << 22);
      var ranges = new RowRanges();
      Arrays.fill(ranges.to, width);
      Kernels kernels = i % 3 == 0 ? Kernels.SCALAR : VECTOR;
      kernels.sampler().cut(ranges, across, down, start, end, width, Band.HEIGHT);
      for (int y = 0; y < Band.HEIGHT; y++) {
        for (int x = 0; x < width; x++) {
          int sum = across * x + down * y;
          assertEquals(sum >= start && sum < end, x >= ranges.from[y] && x < ranges.to[y]);
        }
      }
    }
  }

  @Test
  void meansOfAWideTargetEqualThePlainPasses() {
    int width = Convolver.COLUMNS + 77;
    Node picture = Node.image(noise(width, 9), Point.ORIGIN);
    List<Integer> factors = new ArrayList<>();
    var plain =
        new PassPainter() {
          @Override
          public void draw(DrawList content, Target target) {}

          @Override
          public void blur(Target source, Target target, float[] weights, int count, float gain) {}

          @Override
          public void highlights(
              Target source, Target target, int factor, int x, int y, int least) {
            int[] drawn = target.pixels().clone();
            PassPainter.super.highlights(source, target, factor, x, y, least);
            assertArrayEquals(target.pixels(), drawn, "factor " + factor);
            factors.add(factor);
          }
        };
    for (Kernels kernels : List.of(Kernels.SCALAR, VECTOR)) {
      for (double radius : new double[] {1, 5, 20, 80}) {
        DrawList list = DrawList.of(picture.withEffect(Effect.bloom(radius, 0.1, 1)), width, 9);
        try (var rasterizer = new Rasterizer(new FixedPlatform(1, kernels))) {
          rasterizer.draw(list, new int[width * 9]);
        }
        list.replayPasses(plain);
      }
    }
    assertEquals(4, factors.stream().distinct().count());
  }

  private Image noise(int width, int height) {
    return Image.ofArgb(width, height, random.ints((long) width * height).toArray());
  }

  private static int[] draw(Kernels kernels, Node scene) {
    int[] pixels = new int[WIDTH * HEIGHT];
    try (var rasterizer = new Rasterizer(new FixedPlatform(1, kernels))) {
      rasterizer.draw(DrawList.of(scene, WIDTH, HEIGHT), pixels);
    }
    return pixels;
  }
}
