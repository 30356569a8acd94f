package kinora.conformance.scene;

import static kinora.conformance.scene.Pictures.assertEverywhere;
import static kinora.conformance.scene.Pictures.assertSamePicture;
import static kinora.conformance.scene.Pictures.box;
import static kinora.conformance.scene.Pictures.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.PassPainter;
import kinora.engine.api.backend.Target;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Mesh;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.loop.Game;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What effects do at the edge of the screen, and what lies past it costs them. */
class EffectEdgeTest {
  @AutoClose private static final Stage STAGE = new Stage(64, 48);

  private static final Rect SCREEN = Rect.centered(Point.ORIGIN, 64, 48);
  private static final Color GREY = Color.rgb(0x606060);
  private static final Node BACKDROP = Node.fill(SCREEN, GREY);
  private static final Effect BLUR = Effect.blur(5);

  private record Still(Node root) implements World {
    @Override
    public Bounds bounds() {
      return Bounds.of(64, 48);
    }

    @Override
    public void update(double dt, Input input) {}
  }

  @OnEveryBackend
  void whateverCoversTheScreenIsBlurredWithoutFadingAtItsEdge(String backend) {
    Image grey = plain(8, 8, GREY);
    Node tiles =
        Node.batch(
            batch -> {
              for (int i = 0; i < 48; i++) {
                batch.sprite(Sprite.of(grey), i % 8 * 8 - 28, (i >> 3) * 8 - 20);
              }
            });
    Mesh square = Mesh.fan(-32, -24, 32, -24, 32, 24, -32, 24);
    for (Node node :
        List.of(
            BACKDROP,
            tiles,
            tiles.scaled(1.8).rotated(0.5),
            Node.image(grey, SCREEN),
            Node.mesh(square.withTexture(grey, new double[8])),
            Node.fill(SCREEN, Gradient.linear(Point.ORIGIN, Point.at(9, 9), GREY, GREY)),
            Node.fill(Circle.of(Point.ORIGIN, 41), GREY),
            Node.group(box(-32, -24, 32, 3, GREY), box(-32, 3, 32, 24, GREY)),
            Node.group(BACKDROP, box(40, 0, 41, 1, GREY), box(-300, 200, -200, 300, GREY)),
            Pictures.everywhere(GREY).clipped(SCREEN),
            tiles.withEffect(Effect.saturation(1)),
            BACKDROP.withEffect(Effect.blur(2)),
            BACKDROP.withEffect(Effect.mask(Node.fill(SCREEN, Color.WHITE))),
            BACKDROP.withEffect(Effect.lowResolution(4, Filter.LINEAR)))) {
      assertEverywhere(0x606060, STAGE.draw(backend, node.withEffect(BLUR)), 1);
    }
  }

  @OnEveryBackend
  void soItIsForEveryRadiusAndEveryEffectThatLooksAround(String backend) {
    for (double radius : new double[] {0.5, 2.9, 30, 256}) {
      assertEverywhere(0x606060, STAGE.draw(backend, BACKDROP.withEffect(Effect.blur(radius))), 1);
      Node glowing = BACKDROP.withEffect(Effect.bloom(radius, 0, 1));
      assertEverywhere(0xC0C0C0, STAGE.draw(backend, glowing), 1);
    }
    Node soft = BACKDROP.withEffect(BLUR);
    for (Node node :
        List.of(
            BACKDROP.withEffect(Effect.displacement(Pictures.everywhere(Pictures.RED), 6)),
            soft.withEffect(Effect.lowResolution(4, Filter.LINEAR)),
            BACKDROP.withEffect(Effect.lowResolution(4, Filter.LINEAR)),
            BACKDROP.withEffect(Effect.lowResolution(7, Filter.NEAREST)),
            Node.group(BACKDROP, soft.clipped(Rect.of(-32, -24, 0, 0))))) {
      assertEverywhere(0x606060, STAGE.draw(backend, node), 1);
    }
  }

  @OnEveryBackend
  void theEdgeBesideABarIsExtendedToo(String backend) {
    // The scene's edge crosses a pixel, of which the bars leave all or nothing.
    for (int[] size : new int[][] {{100, 50}, {101, 50}, {70, 91}, {71, 90}}) {
      var game = Game.of(host -> new Still(BACKDROP.withEffect(BLUR)));
      try (var run = Stage.open(game, backend, size[0], size[1])) {
        run.frame(0);
        for (int pixel : run.screenshot().toArgb()) {
          assertTrue(pixel == 0xFF000000 || Difference.worst(pixel, GREY.argb()) <= 1);
        }
      }
    }
  }

  @OnEveryBackend
  void eachEdgeIsExtendedInItsOwnColour(String backend) {
    Node tight = Node.group(BACKDROP, box(28, -24, 32, 24, Pictures.RED));
    Node wide = Node.group(Pictures.everywhere(GREY), box(28, -999, 999, 999, Pictures.RED));
    assertSamePicture(
        STAGE.draw(backend, wide.withEffect(BLUR)), STAGE.draw(backend, tight.withEffect(BLUR)), 1);
  }

  @OnEveryBackend
  void onlyTheOutermostPixelsAreRepeatedWhereverTheScreenEnds(String backend) {
    Node inside = box(-34, -26, 34, 26, GREY);
    Node tight = Node.group(box(-35, -27, 35, 27, Pictures.RED), inside);
    Node wide = Node.group(Pictures.everywhere(Pictures.RED), inside);
    try (var odd = new Stage(70, 54)) {
      for (Effect effect :
          List.of(Effect.blur(2), BLUR, Effect.blur(7), Effect.blur(13), Effect.bloom(7, 0.5, 1))) {
        assertSamePicture(
            odd.draw(backend, wide.withEffect(effect)),
            odd.draw(backend, tight.withEffect(effect)),
            1);
      }
    }
  }

  @OnEveryBackend
  void anyOtherNodeIsBlurredAsOnALargerScreen(String backend) {
    Node corners = Node.group(box(-32, -24, -20, -9, GREY), box(20, 9, 32, 24, GREY));
    try (var larger = new Stage(128, 112)) {
      for (Node node :
          List.of(
              box(-32, -24, 32, 20, GREY),
              corners,
              corners.withEffect(Effect.saturation(1)),
              Node.batch(batch -> batch.rect(0, 0, 64, 20, -1)),
              Node.fill(Circle.of(Point.ORIGIN, 33), GREY),
              Node.stroke(SCREEN, GREY, 4),
              BACKDROP.withEffect(Effect.mask(corners)),
              // This one covers the screen, but has no need of extending.
              Node.group(box(-60, -50, 60, 50, GREY), box(33, 0, 40, 9, Color.WHITE)))) {
        Node blurred = node.withEffect(BLUR);
        Image expected = larger.draw(backend, blurred).region(32, 32, 64, 48);
        assertSamePicture(expected, STAGE.draw(backend, blurred), 1);
      }
    }
  }

  @OnEveryBackend
  void wideBlursInAChainAddUpToOneGaussian(String backend) {
    Node half = box(100, -1e5, 1e5, 1e5, Color.WHITE);
    Node chained = half;
    for (int i = 0; i < 4; i++) {
      chained = chained.withEffect(Effect.blur(100));
    }
    // The edge is half a deviation away, where the normal distribution leaves 30.85%.
    assertEquals(0.3085 * 255, STAGE.draw(backend, chained).argb(32, 24) & 0xFF, 2);
    Node shadowed =
        Node.group(half, box(-2, -2, 2, 2, Pictures.RED))
            .withEffect(Effect.dropShadow(0, 0, 200, Pictures.BLUE));
    Image picture = STAGE.draw(backend, shadowed);
    assertEquals(0.3085 * 255, picture.argb(32, 2) & 0xFF, 2);
    assertEquals(0xFFFF0000, picture.argb(33, 25));
    assertEquals(0, picture.argb(34, 25) & 0xFF0000);
  }

  @Test
  void aChainOfWideEffectsDrawsAFewScreensForEachLink() {
    for (Effect effect :
        List.of(Effect.blur(1e9), Effect.bloom(256, 0.5, 1), Effect.dropShadow(9, 9, 256, GREY))) {
      Node node = box(0, -1e5, 1e5, 1e5, GREY);
      for (int links = 1; links <= 8; links++) {
        node = node.withEffect(effect);
        long drawn = drawnPixels(DrawList.of(node, 400, 300));
        assertTrue(drawn <= 10L * links * 400 * 300, links + " of " + effect + " draw " + drawn);
      }
    }
  }

  /** Adds up the targets that lists are drawn on. The passes between them make smaller ones. */
  private static long drawnPixels(DrawList list) {
    long[] sum = {0};
    list.replayPasses(
        new PassPainter() {
          @Override
          public void draw(DrawList content, Target target) {
            sum[0] += (long) target.width() * target.height();
          }

          @Override
          public void reduce(Target source, Target target, int factor, int x, int y) {}

          @Override
          public void highlights(Target source, Target target, int factor, int x, int y, int dim) {}

          @Override
          public void blur(Target source, Target target, float[] weights, int count, float gain) {}
        });
    return sum[0];
  }
}
