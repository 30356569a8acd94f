package kinora.conformance.gpu;

import static kinora.conformance.gpu.Scenes.SIZE;
import static kinora.conformance.gpu.Scenes.color;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What a frame costs in draw calls and passes, and the renderer's promises between frames. */
@ParameterizedClass
@EnumSource(
    value = Drivers.class,
    names = {"VULKAN", "OPENGL"})
class BatchingTest {
  @AutoClose private final GpuRenderer renderer;

  BatchingTest(Drivers driver) {
    renderer = driver.open();
  }

  @Test
  void aHundredThousandSpritesOfSixteenImagesTakeTwoDrawCallsAndSixteenBytesEach() {
    List<Sprite> sprites =
        IntStream.range(0, 16).mapToObj(i -> Sprite.of(Scenes.plain(2, 2, color(i)))).toList();
    var random = new Random(1);
    Node crowd =
        Node.batch(
            batch -> {
              for (int i = 1; i < 100_000; i++) {
                Sprite sprite = sprites.get(random.nextInt(16));
                batch.sprite(sprite, random.nextDouble(-30, 30), random.nextDouble(-30, 30));
              }
              batch.sprite(sprites.get(5), 0, 0);
            });

    assertEquals(color(5), Scenes.draw(renderer, crowd).argb(SIZE / 2, SIZE / 2));
    assertEquals(2, renderer.drawer().drawCalls());
    assertEquals(16 * 100_000 + (2 * 48 + 16) * 16, renderer.drawer().dataBytes());
  }

  @Test
  void aLongRunSendsNoMoreOfTheListThanItsOwn() {
    Node sprite = Node.image(Scenes.plain(2, 2, -1), Point.ORIGIN);
    Node dot = Node.fill(Circle.of(Point.ORIGIN, 1), Color.WHITE);
    Node run = Node.group(Collections.nCopies(100, sprite));
    Node mixed = Node.group(Collections.nCopies(500, Node.group(sprite, dot)));
    long[] bytes =
        Stream.of(run, mixed, Node.group(mixed, run))
            .mapToLong(
                scene -> {
                  Scenes.submit(renderer, scene);
                  return renderer.drawer().dataBytes();
                })
            .toArray();
    assertEquals(bytes[0] + bytes[1], bytes[2]);
  }

  @Test
  void spritesAmongShapesShareTheirDrawCall() {
    Node sprite = Node.image(Scenes.plain(2, 2, -1), Point.ORIGIN);
    Node dot = Node.fill(Circle.of(Point.ORIGIN, 1), Color.WHITE);
    Scenes.submit(
        renderer,
        Node.group(IntStream.range(0, 300).mapToObj(i -> i % 3 == 0 ? dot : sprite).toList()));
    assertEquals(1, renderer.drawer().drawCalls());
  }

  @Test
  void aBackgroundCoversTheSpritesBeforeIt() {
    Node sprite = Node.image(Scenes.plain(2, 2, -1), Point.ORIGIN);
    Node sky = Node.fill(Rect.centered(Point.ORIGIN, 100, 100), Color.rgb(0x123456));
    Node crowd = Node.group(Collections.nCopies(100, sprite));
    assertOnly(0xFF123456, Scenes.draw(renderer, Node.group(crowd, sky)).toArgb());
  }

  @Test
  void aRendererMovesBetweenThreadsAndTakesTurnsWithAnother() {
    try (GpuRenderer other = Drivers.OPENGL.open()) {
      for (int i = 1; i < 4; i++) {
        Node scene = Node.image(Scenes.plain(SIZE, SIZE, color(i)), Point.ORIGIN);
        CompletableFuture.runAsync(() -> Scenes.submit(renderer, scene)).join();
        assertOnly(0xFF000000, Scenes.draw(other, Node.empty()).toArgb());
        assertOnly(color(i), renderer.screenshot().toArgb());
      }
    }
  }

  @Test
  void anImageLargerThanTheDeviceAllowsIsRefused() {
    int most = renderer.drawer().driver.maxImageSize();
    var tooWide = RenderTexture.sampled(most + 1, 1);
    String message =
        assertThrows(BackendException.class, () -> tooWide.on(renderer.drawer().driver))
            .getMessage();
    assertTrue(message.endsWith("keep each side within " + most), message);
  }

  @Test
  void manySmallLayersShareOnePass() {
    Node dot = Node.fill(Circle.of(Point.ORIGIN, 1), Color.WHITE);
    Node layer = Node.group(dot, dot).faded(0.5);
    Scenes.submit(
        renderer,
        Node.group(IntStream.range(0, 100).mapToObj(i -> layer.translated(i / 4.0, 0)).toList()));

    assertEquals(2, renderer.drawer().steps());
  }

  @Test
  void manyShadowsTakeThePassesOfOne() {
    Node card =
        Node.fill(Circle.of(Point.ORIGIN, 4), Color.WHITE)
            .withEffect(Effect.dropShadow(1, -1, 2, Color.BLACK));
    Scenes.submit(renderer, card);
    int steps = renderer.drawer().steps();
    Scenes.submit(
        renderer,
        Node.group(IntStream.range(0, 100).mapToObj(i -> card.translated(i / 4.0, 0)).toList()));

    assertEquals(steps, renderer.drawer().steps());
  }

  @Test
  void targetsThatOverflowAPageKeepTheirOwnPixels() {
    Effect same = Effect.colorMatrix(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);
    List<Node> steps = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      steps.add(Node.fill(Rect.of(i - 550, -350, 550, 350), Color.argb(color(i))).withEffect(same));
    }
    renderer.render(DrawList.of(Node.group(steps), 1100, 700));

    Image picture = renderer.screenshot();
    for (int i = 0; i < steps.size(); i++) {
      assertEquals(color(i), picture.argb(i, 699));
    }
  }

  @Test
  void anOpaqueBackgroundCostsNoDrawCallAndLastsOneFrame() {
    Node sky = Node.fill(Rect.centered(Point.ORIGIN, 100, 100), Color.rgb(0x123456));

    assertOnly(0xFF123456, Scenes.draw(renderer, sky).toArgb());
    assertEquals(0, renderer.drawer().drawCalls());
    assertOnly(0xFF000000, Scenes.draw(renderer, Node.empty()).toArgb());
  }

  @Test
  void aHardEdgeNeverCoversPartOfAPixel() {
    Sprite tile = Sprite.of(Scenes.plain(40, 40, 0xFFFFFFFF)).withHardEdges();
    // The edge slides across the limit of 1/128 beyond the centre of a pixel.
    for (int step = -20; step <= 20; step++) {
      double x = 20 + 1.0 / 128 + step * 1e-6;
      Node scene = Node.image(tile, Point.at(x, 0)).rotated(0.5).translated(0.5, 0.5);
      for (int pixel : Scenes.draw(renderer, scene).toArgb()) {
        assertTrue(pixel == 0xFF000000 || pixel == 0xFFFFFFFF, () -> Integer.toHexString(pixel));
      }
    }
  }

  @Test
  void anEmptySurfaceKeepsTheLastFrame() {
    assertThrows(IllegalStateException.class, renderer::screenshot);
    Scenes.submit(renderer, Node.empty());
    renderer.render(DrawList.of(Node.empty(), 120, 0));

    assertEquals(SIZE, renderer.screenshot().width());
  }

  @Test
  void aClosedRendererRefusesFramesAndClosesAgain() {
    renderer.close();

    assertThrows(IllegalStateException.class, () -> Scenes.submit(renderer, Node.empty()));
  }

  private static void assertOnly(int argb, int[] pixels) {
    assertEquals(List.of(argb), Arrays.stream(pixels).distinct().boxed().toList());
  }
}
