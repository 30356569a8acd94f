package kinora.conformance.gpu;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import kinora.backend.gpu.internal.atlas.AtlasSize;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.software.internal.SoftwareBackend;
import kinora.conformance.scene.Difference;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A long run of sprites is read from the draw list's own table, by shaders of its own. It must look
 * as it does on software, and as it does quad by quad.
 */
@ParameterizedClass
@EnumSource(
    value = Drivers.class,
    names = {"VULKAN", "OPENGL", "OPENGL_AS_ES"})
class SpriteRunTest {
  private static final int WIDTH = 160;
  private static final int HEIGHT = 120;
  private static final int COUNT = 200;

  /** Too faint to change a pixel, but it ends a run. */
  private static final Node BREAK = Node.fill(Rect.of(0, 0, 1e-3, 1e-3), Color.argb(0x01000000));

  @Parameter private Drivers driver;

  /** Each takes a different program, or a different part of one. */
  enum Crowd {
    ON_PIXELS,
    TINTED,
    UNFILTERED,
    FILTERED,
    BOTH_FILTERS,
    LIT,
    TURNED,
    SLIVERS,
    TURNED_TILES
  }

  @Test
  void everyKindOfRunLooksAsItsQuadsDo() {
    try (GpuRenderer renderer = driver.open();
        Renderer software = new SoftwareBackend().openOffscreen()) {
      for (Crowd crowd : Crowd.values()) {
        List<Node> sprites = sprites(crowd, new Random(crowd.ordinal()));
        for (UnaryOperator<Node> setting : settings()) {
          Node whole = setting.apply(Node.group(sprites));
          Node apart =
              setting.apply(Node.group(sprites.stream().map(s -> Node.group(s, BREAK)).toList()));
          int[] actual = draw(renderer, whole);
          Difference.of(draw(software, whole), actual, 0xFF000000)
              .assertWithin(Difference.BETWEEN_BACKENDS, crowd + " against software");
          Difference.of(draw(renderer, apart), actual, 0xFF000000)
              .assertWithin(new Difference(0.1, 2, 2, 0), crowd + " against its quads");
        }
      }
    }
  }

  @Test
  void aRunWhoseImagesLieInSeveralAtlasesIsStillDrawn() {
    Node scene = Node.group(sprites(Crowd.ON_PIXELS, new Random(1)));
    try (GpuRenderer usual = driver.open();
        GpuRenderer cramped = driver.open(new AtlasSize(24, 2))) {
      assertArrayEquals(draw(usual, scene), draw(cramped, scene));
    }
  }

  @Test
  void aRunFindsItsImagesOnEveryPageOfAnAtlas() {
    Node scene = Node.group(sprites(Crowd.ON_PIXELS, new Random(1)));
    try (GpuRenderer usual = driver.open();
        GpuRenderer paged = driver.open(new AtlasSize(24, 16))) {
      DrawList list = DrawList.of(scene, WIDTH, HEIGHT);
      usual.render(list);
      paged.render(list);
      assertArrayEquals(usual.screenshot().toArgb(), paged.screenshot().toArgb());
      assertEquals(usual.drawer().dataBytes(), paged.drawer().dataBytes());
    }
  }

  private static List<UnaryOperator<Node>> settings() {
    Effect same = Effect.colorMatrix(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);
    return List.of(
        node -> node,
        node -> node.clipped(Rect.of(-50, -31, 43, 40)),
        node ->
            Node.group(
                node.clipped(Circle.of(Point.at(30, 9), 40)).faded(0.8), node.translated(-100, 0)),
        node -> Node.group(node.translated(90, 0), node.translated(-70, 20).withEffect(same)));
  }

  private static List<Node> sprites(Crowd crowd, Random random) {
    List<Sprite> kinds = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      int[] texels =
          random.ints(20 * 20).map(t -> crowd == Crowd.TURNED_TILES ? t | 0xFF000000 : t).toArray();
      kinds.add(
          Sprite.of(Image.ofArgb(20, 20, texels).region(i, 2, 12, 12))
              .withFlip(i % 2 == 0, i % 3 == 0));
    }
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < COUNT; i++) {
      Sprite sprite = kinds.get(random.nextInt(kinds.size()));
      Point whole = Point.at(random.nextInt(-85, 85), random.nextInt(-65, 65));
      Point anywhere = Point.at(random.nextInt(-340, 340) / 4.0, random.nextInt(-260, 260) / 4.0);
      Node loose = Node.image(sprite.withSize(15, 10.5), anywhere);
      Color color = Color.argb(random.nextInt());
      nodes.add(
          switch (crowd) {
            case ON_PIXELS -> Node.image(sprite, whole);
            case TINTED -> Node.image(i % 2 == 0 ? sprite : sprite.withTint(color), whole);
            case UNFILTERED ->
                (i % 2 == 0 ? loose : Node.image(sprite, anywhere)).filtered(Filter.NEAREST);
            case FILTERED -> i % 2 == 0 ? loose : Node.image(sprite, anywhere);
            case BOTH_FILTERS -> loose.filtered(Filter.values()[i % 2]);
            case LIT -> Node.image(i % 2 == 0 ? sprite : sprite.withAdded(color), anywhere);
            case TURNED -> i % 4 == 0 ? loose : loose.rotated(random.nextDouble(7));
            case SLIVERS -> Node.image(sprite.withSize(0.4, 30), anywhere).rotated(i);
            case TURNED_TILES ->
                Node.image(sprite, Point.at(i % 15 * 12 - 84, Math.floorDiv(i, 15) * 12 - 78))
                    .rotated(0.4);
          });
    }
    return nodes;
  }

  private static int[] draw(Renderer renderer, Node scene) {
    renderer.render(DrawList.of(scene, WIDTH, HEIGHT));
    return renderer.screenshot().toArgb();
  }
}
