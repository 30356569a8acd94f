package kinora.engine.api.backend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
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

  /** The two are lowered in different ways, and tiles of each kind must meet. */
  @Property(seed = "1", tries = 500)
  void anUprightSpriteCoversThePixelsOfItsQuarterTurnedTwin(@ForAll long seed) {
    var random = new Random(seed);
    double width = random.nextInt(12, 120) / 3.0;
    double height = random.nextDouble(4, 40);
    Point at = Point.at(random.nextInt(-240, 240) / 6.0, random.nextDouble(-40, 40));
    Sprite sprite = Sprite.of(blank(8, 8)).withFlip(random.nextBoolean(), random.nextBoolean());
    Node upright = Node.image(sprite.withSize(width, height), at);
    Node turned = Node.image(sprite.withSize(height, width), Point.ORIGIN).rotated(Math.PI / 2);
    assertEquals(
        describe(turned.translated(at)).stream().limit(1).toList(),
        describe(upright).stream().limit(1).toList());
  }

  @Property(seed = "1", tries = 500)
  void anUprightSpriteLiesWithinA65536thOfAPixelOfItsPlace(@ForAll long seed) {
    var random = new Random(seed);
    boolean flipped = random.nextBoolean();
    double width = random.nextDouble(4, 20);
    Point at = Point.at(random.nextDouble(-20, 20), random.nextDouble(-20, 20));
    Sprite sprite = Sprite.of(blank(8, 8)).withSize(width, 6).withFlip(flipped, false);
    List<Point> origins = new ArrayList<>();
    DrawList.of(Node.image(sprite, at), 64, 48)
        .replay(new Quads(quad -> origins.add(Point.at(quad.tx(), quad.ty()))));
    assertEquals(1, origins.size());
    assertEquals(32 + at.x() + (flipped ? width : -width) / 2, origins.get(0).x(), 0x1p-16);
    assertEquals(21 - at.y(), origins.get(0).y(), 0x1p-16);
  }

  /** What is worked out for a sprite is kept for its next copy, which may differ in any way. */
  @Property(seed = "1", tries = 100)
  void aSpriteGetsTheSameQuadWhateverWasDrawnBeforeIt(@ForAll long seed) {
    var random = new Random(seed);
    Sprite plain = Sprite.of(blank(8, 8));
    List<Sprite> sprites =
        List.of(plain, plain.withFlip(true, false), Sprite.of(blank(3000, 4).region(9, 0, 5, 4)));
    List<Node> nodes = new ArrayList<>();
    List<Object> alone = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      Point at = Point.at(random.nextInt(-80, 80) / 2.0, random.nextDouble(-30, 30));
      Node sprite = Node.image(sprites.get(random.nextInt(sprites.size())), at);
      Node node =
          switch (random.nextInt(12)) {
            case 0 -> sprite.scaled(1.5, 1);
            case 1 -> sprite.scaled(1, -1);
            case 2 -> sprite.filtered(Filter.NEAREST);
            case 3 -> sprite.faded(0.5);
            case 4 -> sprite.clipped(Rect.of(-10, -20, 12, 9));
            case 5 -> sprite.withEffect(Effect.blur(1));
            case 6 -> Node.fill(SCREEN, Color.WHITE);
            default -> sprite;
          };
      nodes.add(node);
      alone.addAll(describe(node));
    }
    assertEquals(alone, describe(Node.group(nodes)));
  }

  @Test
  void aBatchWithAFarOriginPlacesItsRepeatsAsItDoesTheFirst() {
    Sprite sprite = Sprite.of(blank(8, 8));
    double far = 0x1p50;
    Node once = Node.batch(batch -> batch.sprite(sprite.withSize(7.3, 8), 3 - far, 0));
    Sprite kept = sprite.withSize(7.3, 8);
    Node often =
        Node.batch(batch -> IntStream.range(0, 4).forEach(i -> batch.sprite(kept, 3 - far, 0)));
    assertEquals(
        describe(Node.group(Collections.nCopies(4, once)).translated(far, 0)),
        describe(often.translated(far, 0)));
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
