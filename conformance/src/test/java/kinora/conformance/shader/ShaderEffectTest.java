package kinora.conformance.shader;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import kinora.conformance.scene.Difference;
import kinora.conformance.scene.OnEveryBackend;
import kinora.conformance.scene.Stage;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.AutoClose;

/** A shader as an effect, on a sprite and on any other node. */
class ShaderEffectTest {
  private static final int BLACK = 0xFF000000;
  private static final int RED = 0xFFFF0000;
  private static final int BLUE = 0xFF0000FF;

  /** Translucent noise, cut from a sheet whose other pixels must never show. */
  static final Image ART =
      Image.ofArgb(16, 16, new Random(1).ints(256).map(c -> c | 0x80000000).toArray())
          .region(2, 3, 9, 7);

  private static final Shader SAME = reading("texture(source, uv)");
  private static final Shader MIRROR = reading("texture(source, vec2(1. - uv.x, uv.y))");
  private static final Difference ROUNDING = new Difference(0.6, 3, 3, 0);
  @AutoClose private static final Stage STAGE = new Stage(64, 64);

  private static Shader reading(String color) {
    return Shader.compile(
        "uniform sampler2D source; vec4 shade(vec2 uv) { return " + color + "; }");
  }

  private static void assertSame(
      String backend, Node expected, Node actual, Difference limit, String what) {
    Difference.of(
            STAGE.draw("software", expected).toArgb(), STAGE.draw(backend, actual).toArgb(), BLACK)
        .assertWithin(limit, backend + ", " + what);
  }

  @OnEveryBackend
  void aShaderThatOnlyReadsLeavesASpriteAsItWas(String backend) {
    Sprite plain = Sprite.of(ART);
    Sprite styled =
        plain
            .withFlip(true, true)
            .withPivot(0.2, 1)
            .withTint(Color.argb(0xC0FF8040))
            .withAdded(Color.rgb(0x002040));
    List<UnaryOperator<Node>> placings =
        List.of(
            node -> node.filtered(Filter.NEAREST),
            node -> node.scaled(3).filtered(Filter.NEAREST),
            node -> node.scaled(4.3, 2).translated(0.3, 0.6).faded(0.6),
            node -> node.scaled(3).rotated(Math.PI / 2).translated(0.25, 0.25),
            node -> node.scaled(0.34).translated(0.2, 0.2));
    for (int i = 0; i < placings.size(); i++) {
      for (Sprite sprite : List.of(plain, styled)) {
        Node node = Node.image(sprite, Point.ORIGIN);
        for (double reach : new double[] {0, 2.5}) {
          Node through = node.withEffect(Effect.shader(SAME, reach));
          assertSame(
              backend,
              placings.get(i).apply(node),
              placings.get(i).apply(through),
              ROUNDING,
              "placing " + i + ", reach " + reach);
        }
      }
    }
  }

  @OnEveryBackend
  void aTurnedSpriteKeepsItsSmoothEdges(String backend) {
    Node node = Node.image(ART, Point.ORIGIN).scaled(4).rotated(0.5);
    for (double reach : new double[] {0, 6}) {
      assertSame(
          backend,
          node,
          node.withEffect(Effect.shader(SAME, reach)),
          new Difference(0.6, 4, 4, 0),
          "reach " + reach);
    }
  }

  @OnEveryBackend
  void aShaderThatOnlyReadsLeavesAGroupAsItWas(String backend) {
    Node group =
        Node.group(
            Node.fill(Rect.of(-20.4, -9.7, 3, 8.3), Color.argb(0xA0FF8800)),
            Node.fill(Circle.of(Point.at(9, 4), 11), Color.rgb(0x3080FF)));
    Node through = group.withEffect(Effect.shader(SAME, 0));
    Node batch = Node.batch(items -> items.circle(3, 4, 20, RED));
    Difference limit = Difference.BETWEEN_BACKENDS;
    assertSame(backend, group, through, limit, "upright");
    assertSame(
        backend, group.rotated(0.7).scaled(2), through.rotated(0.7).scaled(2), limit, "turned");
    assertSame(backend, group.scaled(900), through.scaled(900), limit, "huge");
    assertSame(
        backend,
        group.faded(0.5),
        through.withEffect(Effect.shader(SAME, 3)).faded(0.5),
        limit,
        "twice");
    assertSame(backend, batch, batch.withEffect(Effect.shader(SAME, 0)), limit, "unbounded");
  }

  @OnEveryBackend
  void anOutlineReachesPastTheNode(String backend) {
    Shader outline =
        reading(
            "texture(source, uv).a > 0. ? texture(source, uv) : vec4(0, 0, 1, texture(source, uv - vec2(2, 0) / nodeSize).a)");
    Rect square = Rect.of(0, 0, 8, 8);
    for (Node node :
        List.of(
            Node.image(Image.ofArgb(1, 1, new int[] {RED}), square),
            Node.fill(square, Color.argb(RED)))) {
      Image shot =
          STAGE.draw(
              backend,
              node.filtered(Filter.NEAREST)
                  .withEffect(Effect.shader(outline, 3))
                  .filtered(Filter.NEAREST));
      assertEquals(
          List.of(BLACK, RED, RED, BLUE, BLUE, BLACK, BLACK),
          List.of(
              shot.argb(31, 28),
              shot.argb(32, 28),
              shot.argb(39, 28),
              shot.argb(40, 28),
              shot.argb(41, 28),
              shot.argb(42, 28),
              shot.argb(40, 32)));
    }
  }

  @OnEveryBackend
  void anAreaThatEndsInsideAPixelDrawsOutWholeOnes(String backend) {
    Rect area = Rect.of(-20.25, -10.6, 20.7, 10.3);
    Shader shifted = reading("texture(source, 2. * uv - .5)");
    for (Node node :
        List.of(
            Node.fill(area, Color.argb(RED)),
            Node.image(Image.ofArgb(1, 1, new int[] {RED}), area))) {
      Image shot = STAGE.draw(backend, node.withEffect(Effect.shader(shifted, area)));
      assertEquals(
          List.of(RED),
          Arrays.stream(shot.region(12, 22, 40, 20).toArgb()).distinct().boxed().toList());
    }
  }

  @OnEveryBackend
  void aTurnedAreaReadsNothingOutsideItself(String backend) {
    Node all = Node.fill(Rect.of(-99, -99, 99, 99), Color.argb(RED));
    Shader beyond =
        reading("vec4(texture(source, vec2(1.2, .5)).a, 0, texture(source, vec2(.9, .5)).a, 1)");
    Node turned = all.withEffect(Effect.shader(beyond, Rect.of(-15, -15, 15, 15))).rotated(0.8);
    assertEquals(BLUE, STAGE.draw(backend, turned).argb(32, 32));
  }

  @OnEveryBackend
  void withNoReachTheSourceStillEndsWithTheSprite(String backend) {
    Shader rim =
        reading(
            "texture(source, uv - vec2(.25, 0)).a < .5 ? vec4(0, 0, 1, 1) : texture(source, uv)");
    for (int scale = 1; scale <= 3; scale++) {
      Node node =
          Node.image(row(RED, RED, RED, RED), Rect.of(0, 0, 4, 1))
              .withEffect(Effect.shader(rim, 0));
      Image shot = STAGE.draw(backend, node.scaled(scale));
      assertEquals(
          List.of(BLUE, RED), List.of(shot.argb(31 + scale, 31), shot.argb(32 + scale, 31)));
    }
  }

  @OnEveryBackend
  void aSourceCanRepeat(String backend) {
    Shader scroll = reading("texture(source, uv + vec2(.5, 0))").withRepeat("source");
    Rect box = Rect.of(0, 0, 4, 1);
    Node sprite = Node.image(row(RED, RED, BLUE, BLUE), box);
    for (Node node :
        List.of(
            sprite.withEffect(Effect.shader(scroll, 0)),
            sprite.withEffect(Effect.shader(scroll, box)),
            Node.group(sprite, sprite).withEffect(Effect.shader(scroll, 0)))) {
      assertArrayEquals(
          new int[] {BLUE, BLUE, RED, RED, BLACK},
          STAGE.draw(backend, node).region(32, 31, 5, 1).toArgb());
    }
  }

  @OnEveryBackend
  void anUnfilteredSourceKeepsItsColoursHoweverSmall(String backend) {
    Node stripes =
        Node.image(row(RED, BLUE, RED, BLUE, RED, BLUE, RED, BLUE, RED), Rect.of(0, 0, 3, 1));
    Node node = stripes.withEffect(Effect.shader(SAME.withFilter("source", Filter.NEAREST), 0));
    assertArrayEquals(
        new int[] {BLUE, RED, BLUE}, STAGE.draw(backend, node).region(32, 31, 3, 1).toArgb());
  }

  @OnEveryBackend
  void aSecondShaderOnASpriteStillCountsItsTexels(String backend) {
    Shader size = reading("vec4(vec2(textureSize(source, 0)) / 255., 0, 1)");
    Node once = Node.image(ART, Point.ORIGIN).translated(0, 1).withEffect(Effect.shader(SAME, 1));
    assertEquals(
        0xFF0B0900,
        STAGE.draw(backend, once.withEffect(Effect.shader(size, 0)).scaled(3)).argb(32, 32));
  }

  private static Image row(int... pixels) {
    return Image.ofArgb(pixels.length, 1, pixels);
  }

  @OnEveryBackend
  void aPartThatIsOutOfViewCanBeRead(String backend) {
    Node halves =
        Node.group(
            Node.fill(Rect.of(0, 0, 50, 9), Color.argb(RED)),
            Node.fill(Rect.of(50, 0, 100, 9), Color.argb(BLUE)));
    assertEquals(
        BLUE, STAGE.draw(backend, halves.withEffect(Effect.shader(MIRROR, 0))).argb(40, 28));
  }

  @OnEveryBackend
  void anAreaIsWhatUvSpansWhateverLiesInIt(String backend) {
    Rect area = Rect.of(-16, -16, 16, 16);
    Node left = Node.fill(Rect.of(-100, -100, -8, 100), Color.argb(RED));
    Image shot = STAGE.draw(backend, left.withEffect(Effect.shader(MIRROR, area)));
    assertEquals(
        List.of(BLACK, BLACK, RED, RED, BLACK),
        List.of(
            shot.argb(10, 30),
            shot.argb(39, 30),
            shot.argb(40, 30),
            shot.argb(47, 30),
            shot.argb(48, 30)));
    Shader size = reading("vec4(vec2(textureSize(source, 0)) / 255., texture(source, uv).a, 1)");
    assertEquals(
        0xFF404000,
        STAGE
            .draw(backend, Node.empty().withEffect(Effect.shader(size, area)).scaled(2))
            .argb(3, 3));
  }
}
