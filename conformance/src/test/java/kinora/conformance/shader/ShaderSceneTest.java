package kinora.conformance.shader;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import kinora.conformance.scene.Difference;
import kinora.conformance.scene.OnEveryBackend;
import kinora.conformance.scene.Stage;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.MutableImage;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Shaders among the other things that a scene holds, and that a game does with one. */
class ShaderSceneTest {
  private static final int BLACK = 0xFF000000;
  private static final Color ORANGE = Color.rgb(0xFF8020);
  private static final Image DOT = Image.ofArgb(1, 1, new int[] {ORANGE.argb()});
  private static final Rect SQUARE = Rect.of(-12, -8, 16, 12);
  private static final String READING =
      "uniform sampler2D source; vec4 shade(vec2 uv) { return texture(source, uv); }";
  private static final Shader SAME = Shader.compile(READING);
  private static final Shader FLAT = SAME.with("source", DOT);

  @AutoClose private static final Stage STAGE = new Stage(64, 64);

  @OnEveryBackend
  void whateverTakesANodeTakesAShadedOne(String backend) {
    Node below = Node.fill(Circle.of(Point.at(-9, 0), 15), Color.rgb(0x2060C0));
    Node above = Node.image(ShaderEffectTest.ART, Point.at(0.5, 0.5));
    List<UnaryOperator<Node>> uses =
        List.of(
            node -> Node.group(above.translated(-14, 0), below, node, above),
            node -> Node.group(below, node.layer(0.5, Blend.MULTIPLY)),
            node -> Node.batch(batch -> batch.node(node, new Matrix3x2d().scale(2), 0.5)),
            node -> node.withEffect(Effect.blur(3)),
            node -> node.withEffect(Effect.bloom(4, 0.2, 1)),
            node -> node.withEffect(Effect.dropShadow(3, -3, 2, Color.WHITE)),
            node -> node.withEffect(Effect.lowResolution(4, Filter.NEAREST)),
            node -> below.withEffect(Effect.mask(node)),
            node -> below.withEffect(Effect.displacement(node, 4)),
            node -> node.translated(1e6, -1e6).scaled(2).translated(-2e6, 2e6),
            // What covers the screen keeps its brightness at the screen's edges.
            node -> node.scaled(4).withEffect(Effect.blur(9)),
            node -> node.scaled(6).rotated(0.3).withEffect(Effect.blur(30)));
    Node image = Node.image(DOT, SQUARE);
    List<Node> shaded =
        List.of(
            Node.shader(FLAT, SQUARE),
            image.withEffect(Effect.shader(SAME, 0)),
            Node.fill(SQUARE, ORANGE).withEffect(Effect.shader(SAME, SQUARE)));
    for (int use = 0; use < uses.size(); use++) {
      int[] expected = STAGE.draw("software", uses.get(use).apply(image)).toArgb();
      for (int kind = 0; kind < shaded.size(); kind++) {
        int[] actual = STAGE.draw(backend, uses.get(use).apply(shaded.get(kind))).toArgb();
        Difference.of(expected, actual, BLACK)
            .assertWithin(Difference.BETWEEN_BACKENDS, "use " + use + " of kind " + kind);
      }
    }
  }

  @Test
  void roundCornersAreCutFromANodeAndFromAnArea() {
    Rect round = SQUARE.rounded(8);
    Node sheet = Node.fill(Rect.of(-99, -99, 99, 99), ORANGE);
    int[] expected = STAGE.draw("software", sheet.clipped(round)).toArgb();
    for (Node node :
        List.of(Node.shader(FLAT, round), sheet.withEffect(Effect.shader(SAME, round)))) {
      assertArrayEquals(expected, STAGE.draw("software", node).toArgb());
    }
  }

  @Test
  void anEffectWhoseLoopRunsAwayLeavesItsNodeAsItWas() {
    Shader endless =
        Shader.compile(
            """
            uniform sampler2D source;
            uniform float step;
            vec4 shade(vec2 uv) { while (uv.x < 9.) uv.x += step; return texture(source, uv); }""");
    for (Node node : List.of(Node.image(ShaderEffectTest.ART, SQUARE), Node.fill(SQUARE, ORANGE))) {
      try (var stage = new Stage(64, 64)) {
        assertArrayEquals(
            stage.draw("software", node.faded(0.6)).toArgb(),
            stage.draw("software", node.withEffect(Effect.shader(endless, 2)).faded(0.6)).toArgb());
      }
    }
  }

  @Test
  void aHitFindsTheRectangleAndNotTheReach() {
    Node tagged = Node.image(DOT, SQUARE).tagged("hit");
    for (Node node :
        List.of(
            Node.shader(FLAT, SQUARE).tagged("hit"),
            tagged.withEffect(Effect.shader(SAME, 5)),
            tagged.withEffect(Effect.shader(SAME, Rect.of(-99, -99, 99, 99))),
            tagged.scaled(2).withEffect(Effect.shader(SAME, SQUARE)))) {
      assertEquals(Optional.of("hit"), node.hit(Point.at(15, 11), String.class));
      assertEquals(Optional.empty(), node.hit(Point.at(17, 11), String.class));
    }
  }

  @OnEveryBackend
  void aKeptEffectFollowsAChangingImage(String backend) {
    MutableImage live = MutableImage.of(32, 32);
    Node sprite = Node.image(Sprite.of(live), Point.ORIGIN);
    Effect same = Effect.shader(SAME, 0);
    Node kept =
        Node.group(
            sprite.withEffect(same).translated(-16, 16),
            sprite.withEffect(same).scaled(0.25).translated(16, 16),
            sprite.faded(1).withEffect(same).translated(-16, -16));
    for (int rgb : new int[] {0x112233, 0x112233, 0x445566, 0x778899}) {
      live.fill(0, 0, 32, 32, Color.rgb(rgb));
      Image shot = STAGE.draw(backend, kept);
      int color = BLACK | rgb;
      assertEquals(
          List.of(color, color, color),
          List.of(shot.argb(16, 16), shot.argb(48, 16), shot.argb(16, 48)));
    }
  }
}
