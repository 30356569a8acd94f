package kinora.engine.api.backend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.Test;

/** The quads that a backend is given. */
class DrawListTest {
  private static final Rect SCREEN = Rect.centered(Point.ORIGIN, 64, 48);

  private record Quads(Consumer<Quad> visitor) implements Painter {
    @Override
    public void image(Quad quad) {
      visitor.accept(quad);
    }

    @Override
    public void path(Outline outline, Ink ink) {}

    @Override
    public void pushClip(Outline outline) {}

    @Override
    public void popClip() {}

    @Override
    public void pushLayer(Layer layer) {}

    @Override
    public void popLayer() {}
  }

  @Property(seed = "1", tries = 500)
  void aShearTooSmallToSeeChangesNothingOfAnUprightSprite(@ForAll long seed) {
    var random = new Random(seed);
    Sprite sprite =
        Sprite.of(blank(20, 20).region(2, 3, 1 + random.nextInt(16), 1 + random.nextInt(16)))
            .withFlip(random.nextBoolean(), random.nextBoolean())
            .withTint(Color.argb(random.nextInt()));
    Point at = Point.at(random.nextInt(-90, 90) / 2.0, random.nextDouble(-40, 40));
    Node node = Node.image(sprite, at).filtered(Filter.values()[random.nextInt(2)]);
    double scale = random.nextBoolean() ? 1 : random.nextDouble(0.2, 3);
    assertEquals(
        describe(node.transformed(new Matrix3x2d(scale, 1e-200, 0, scale, 0, 0))),
        describe(node.scaled(scale)));
  }

  @Test
  void listsThatShareImagesEachGiveEveryQuadItsOwn() {
    List<Image> images = List.of(blank(1, 1), blank(2, 1), blank(3, 1));
    List<List<Integer>> orders = List.of(List.of(1, 2, 3, 1), List.of(3, 3, 1, 2), List.of(2));
    List<DrawList> lists = new ArrayList<>();
    for (List<Integer> order : orders) {
      List<Node> nodes =
          order.stream().map(width -> Node.image(images.get(width - 1), Point.ORIGIN)).toList();
      lists.add(DrawList.of(Node.group(nodes), 64, 48));
    }
    for (int i = 0; i < lists.size(); i++) {
      List<Integer> widths = new ArrayList<>();
      lists.get(i).replay(new Quads(quad -> widths.add(quad.bitmap().width())));
      assertEquals(orders.get(i), widths);
    }
  }

  @Test
  void aTargetIsOpaqueOnlyIfAnOpaqueBackgroundFillsIt() {
    Node background = Node.fill(SCREEN, Color.WHITE);
    assertTrue(isCapturedOpaque(background));
    assertFalse(isCapturedOpaque(background.translated(0.25, 0)));
    assertFalse(isCapturedOpaque(background.faded(0.99)));
    assertFalse(isCapturedOpaque(background.clipped(SCREEN.rounded(9))));
  }

  private static boolean isCapturedOpaque(Node content) {
    List<Boolean> opaque = new ArrayList<>();
    DrawList.of(content.withEffect(Effect.blur(0.1)), 64, 48)
        .replay(new Quads(quad -> opaque.add(quad.bitmap().isOpaque())));
    assertEquals(1, opaque.size());
    return opaque.get(0);
  }

  private static List<Object> describe(Node scene) {
    List<Object> facts = new ArrayList<>();
    Consumer<Quad> note =
        q -> {
          facts.add(List.of(q.left(), q.top(), q.right(), q.bottom()));
          facts.add(List.of(q.sourceX(), q.sourceY(), q.sourceWidth(), q.sourceHeight()));
          // Adding zero makes a negative zero positive.
          facts.add(List.of(q.a(), q.b() + 0, q.c() + 0, q.d(), q.tx() + 0, q.ty() + 0));
          facts.add(List.of(q.tint(), q.isLinear(), q.hasHardEdges(), q.strips()));
        };
    DrawList.of(scene, 64, 48).replay(new Quads(note));
    return facts;
  }

  private static Image blank(int width, int height) {
    return Image.ofArgb(width, height, new int[width * height]);
  }
}
