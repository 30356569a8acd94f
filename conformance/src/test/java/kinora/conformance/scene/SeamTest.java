package kinora.conformance.scene;

import static kinora.conformance.scene.Pictures.assertEverywhere;
import static kinora.conformance.scene.Pictures.assertSamePicture;
import static kinora.conformance.scene.Pictures.plain;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Mesh;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.AutoClose;

/** Sprites that meet, and texels that meet: each pixel belongs to exactly one. */
class SeamTest {
  @AutoClose private static final Stage STAGE = new Stage(48, 40);

  private static final Color GLASS = Color.argb(0x8000FF00);

  @OnEveryBackend
  void spritesLaidEdgeToEdgeLeaveNoGapAndDoNotOverlap(String backend) {
    var random = new Random(1);
    for (int i = 0; i < 64; i++) {
      boolean opaque = random.nextBoolean();
      Node floor = floor(random, framed(opaque ? Pictures.GREEN : GLASS));
      Node seen = view(random, floor).filtered(Filter.values()[random.nextInt(2)]);
      assertEverywhere(opaque ? 0x00FF00 : 0x008000, STAGE.draw(backend, seen), 1);
    }
  }

  @OnEveryBackend
  void spritesSmallerThanAPixelLeaveNoGapEither(String backend) {
    Sprite tile = Sprite.of(plain(2, 2, GLASS)).withSize(0.7, 0.9);
    Node floor =
        Node.batch(
            batch -> {
              for (int i = 0; i < 100 * 80; i++) {
                batch.sprite(tile, 0.7 * (i % 100 - 50), 0.9 * (Math.floorDiv(i, 100) - 40));
              }
            });
    assertEverywhere(0x008000, STAGE.draw(backend, floor), 1);
    assertEverywhere(0x008000, STAGE.draw(backend, floor.rotated(0.2)), 1);
  }

  @OnEveryBackend
  void aSpriteThatMeetsNoOtherStaysSmooth(String backend) {
    Node card = Node.image(plain(20, 10, Color.WHITE), Point.ORIGIN);
    Node beam = Node.image(Sprite.of(plain(1, 1, Color.WHITE)).withSize(40, 0.25), Point.at(0, 9));
    assertEquals(10, Pictures.area(STAGE.draw(backend, beam)), 0.1);

    Node pile = Node.group(card, card, card.translated(0, 10.5), card.translated(1, 1));
    int[] pixels = STAGE.draw(backend, pile.rotated(0.3)).toArgb();
    assertTrue(Arrays.stream(pixels).distinct().count() > 50);
  }

  @OnEveryBackend
  void theNinePartsOfASpriteShareNoPixel(String backend) {
    var random = new Random(2);
    Sprite panel = Sprite.of(plain(24, 24, GLASS)).withNineSlice(8, 3, 5, 8);
    for (int i = 0; i < 24; i++) {
      Sprite sized =
          panel
              .withSize(random.nextDouble(14, 30), random.nextDouble(12, 30))
              .withFlip(random.nextBoolean(), random.nextBoolean());
      Node node = Node.image(sized, Point.at(0.5, 0.5)).rotated(i * Math.PI / 12).scaled(7);
      assertEverywhere(0x008000, STAGE.draw(backend, node), 1);
    }
  }

  /** Every pixel's centre lies on a border between texels, and must fall the same way. */
  @OnEveryBackend
  void unfilteredTexelsAreAllOneSize(String backend) {
    List<Image> kept = new ArrayList<>(); // Gives each copy another place in an atlas.
    for (int i = 0; i < 48; i++) {
      int scale = 1 + 2 * (i % 3);
      int[] texels = IntStream.range(0, 49).map(t -> 0xFF000080 | t * 5 << 16).toArray();
      Image art = Image.ofArgb(7, 7, texels);
      kept.add(art);
      Mesh square = Mesh.fan(-3.5, 3.5, 3.5, 3.5, 3.5, -3.5, -3.5, -3.5);
      Node node =
          i < 24
              ? Node.image(art, Point.ORIGIN)
              : Node.mesh(square.withTexture(art, 0, 0, 1, 0, 1, 1, 0, 1));
      UnaryOperator<Node> place = turnOrFlip(i / 3 % 8);
      Node large = place.apply(node).scaled(scale).filtered(Filter.NEAREST);
      assertSamePicture(
          STAGE.draw(backend, large.translated(-0.5, 0.5)), STAGE.draw(backend, large), 0);
    }
    assertEquals(48, kept.size());
  }

  private static UnaryOperator<Node> turnOrFlip(int way) {
    return node -> node.rotated(way % 4 * Math.PI / 2).scaled(way < 4 ? 1 : -1, 1);
  }

  /** Returns a region of one colour, in a sheet of another. */
  private static Sprite framed(Color color) {
    int[] sheet = new int[144];
    Arrays.setAll(sheet, i -> i % 12 / 4 == 1 && i / 48 == 1 ? color.argb() : 0xFFFF0000);
    return Sprite.of(Image.ofArgb(12, 12, sheet).region(4, 4, 4, 4));
  }

  /** Returns staggered rows of unequal bricks, in no order and placed in every way. */
  private static Node floor(Random random, Sprite sprite) {
    List<Node> bricks = new ArrayList<>();
    for (int y = -80; y < 80; y += 8) {
      for (int x = -80 - random.nextInt(8); x < 80; ) {
        int width = 4 + 4 * random.nextInt(4);
        int way = random.nextInt(8);
        Sprite sized = way % 2 == 0 ? sprite.withSize(width, 8) : sprite.withSize(8, width);
        Sprite edged = random.nextInt(8) == 0 ? sized.withHardEdges() : sized;
        Node brick =
            random.nextBoolean()
                ? Node.image(edged, Point.ORIGIN)
                : Node.batch(batch -> batch.sprite(edged, 0, 0));
        bricks.add(turnOrFlip(way).apply(brick).translated(x + width / 2.0, y + 4));
        x += width;
      }
    }
    Collections.shuffle(bricks, random);
    return Node.group(bricks);
  }

  /** Favours the zooms, turns and places at which edges pass through the centres of pixels. */
  private static Node view(Random random, Node floor) {
    double zoom = new double[] {1, 1.5, 0.5, random.nextDouble(0.6, 5)}[random.nextInt(4)];
    double turn = new double[] {0, 0, Math.PI / 4, random.nextDouble(7)}[random.nextInt(4)];
    double far = random.nextInt(4) == 0 ? 1e7 : 0;
    double offset = random.nextBoolean() ? 0.5 : random.nextDouble(3);
    Node seen =
        new Camera(Point.at(far + offset, far - offset), zoom, turn)
            .view(Node.group(floor.translated(far, far), Node.empty()));
    return switch (random.nextInt(6)) {
      case 0 -> seen.transformed(new Matrix3x2d(2, 0, 0.5, 1.5, 0, 0));
      case 1 -> seen.withEffect(Effect.saturation(1));
      default -> seen;
    };
  }
}
