package kinora.conformance.scene;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import kinora.backend.software.internal.SoftwareBackend;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Mesh;
import kinora.engine.api.scene.MutableImage;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The software backend draws only what changed, and gets the pixels of a frame drawn whole. */
class RedrawTest {
  private static final Color[] COLORS = {Color.argb(0xFFE08020), Color.argb(0xC02080E0)};
  private static final Rect SQUARE = Rect.centered(Point.ORIGIN, 40, 40);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void aPartlyRedrawnFrameEqualsOneDrawnWhole(int seed) {
    var random = new Random(seed);
    int width = seed == 6 ? 2100 : 400;
    int height = 230;
    try (var stage = new Stage(width, height)) {
      MutableImage live = MutableImage.of(96, 96);
      live.set(0, 0, noise(random, 96, 96));
      List<Node> pieces = new ArrayList<>();
      for (int frame = 0; frame < 70; frame++) {
        int at = random.nextInt(pieces.size() + 1);
        switch (pieces.size() < 8 ? 0 : random.nextInt(12)) {
          case 0, 1 -> pieces.add(at, piece(random, stage.font(), live));
          case 2 -> pieces.remove(at % pieces.size());
          case 3, 4 -> Collections.swap(pieces, at % pieces.size(), random.nextInt(pieces.size()));
          case 5, 6, 7 -> {
            int which = at % pieces.size();
            pieces.set(which, pieces.get(which).translated(place(random, 4)));
          }
          case 8, 9 ->
              live.fill(random.nextInt(80), random.nextInt(80), 16, 16, COLORS[frame % 7 / 6]);
          case 10 -> {
            // Often with as many pixels as before.
            int wider = random.nextBoolean() ? height : width + random.nextInt(40) - 20;
            height = wider == height ? width : height;
            width = wider;
            stage.resize(width, height);
          }
          default -> {}
        }
        Node scene = Node.group(pieces);
        assertArrayEquals(
            whole(scene, width, height), stage.draw("software", scene).toArgb(), "frame " + frame);
      }
    }
  }

  @Test
  void everyDetailOfAnOperationOrPassCounts() {
    try (var stage = new Stage(200, 200)) {
      List<IntFunction<Node>> details = details(stage.font());
      for (int i = 0; i < details.size(); i++) {
        int[] before = {};
        for (int variant : new int[] {0, 1, 1, 0}) {
          Node scene = Node.group(dot(5, 5), details.get(i).apply(variant));
          int[] expected = whole(scene, 200, 200);
          assertArrayEquals(expected, stage.draw("software", scene).toArgb(), "detail " + i);
          assertFalse(variant == 0 && Arrays.equals(before, expected), "detail " + i + " is idle");
          before = expected;
        }
      }
    }
  }

  @Test
  void aSceneThatChangesEverywhereAndThenSettlesStaysRight() {
    try (var stage = new Stage(130, 70)) {
      for (int frame = 0; frame < 150; frame++) {
        int shade = frame < 60 || frame % 23 == 0 ? frame : 0;
        Node ground = Node.fill(Rect.centered(Point.ORIGIN, 200, 200), gray(shade));
        Node scene = Node.group(ground, dot(frame % 50, 0));
        assertArrayEquals(
            whole(scene, 130, 70), stage.draw("software", scene).toArgb(), "frame " + frame);
      }
    }
  }

  /** In so steep a gradient, the least error in a pixel's coordinate shows. */
  @Test
  void aPartOfAGradientIsRoundedAsTheWholeIs() {
    var steep =
        Gradient.linear(Point.ORIGIN, Point.at(1.7, 0.3), Color.BLACK, Color.WHITE)
            .withSpread(Gradient.Spread.REPEAT);
    Node ground = Node.fill(Rect.centered(Point.ORIGIN, 1100, 200).rounded(70), steep);
    try (var stage = new Stage(1200, 220)) {
      for (int frame = 0; frame < 12; frame++) {
        Node scene = Node.group(ground, dot(90 * frame - 500, 15 * frame - 80));
        assertArrayEquals(
            whole(scene, 1200, 220), stage.draw("software", scene).toArgb(), "frame " + frame);
      }
    }
  }

  /** Nothing is opaque in an atlas that has a hole, and nothing in a clip hides what is outside. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void whatCoversHideIsNotMissed(int seed) {
    try (var stage = new Stage(300, 170)) {
      Node under = new RandomScene(seed, stage.font()).scene();
      for (int round = 0; round < 12; round++) {
        Node solid = covers(new Random(seed * 100L + round), false);
        Node holed = covers(new Random(seed * 100L + round), true);
        assertArrayEquals(
            whole(Node.group(under, holed), 300, 170),
            stage.draw("software", under, solid).toArgb(),
            "round " + round);
      }
    }
  }

  private static Node covers(Random random, boolean holed) {
    int[] texels = noise(random, 120, 121).toArgb();
    texels[texels.length - 1] = holed ? 0 : -1;
    Image atlas = Image.ofArgb(120, 121, texels);
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      List<Node> tiles = new ArrayList<>();
      int side = random.nextBoolean() ? 16 : 120;
      for (int cell = 0; cell < (side == 16 ? 96 : 1); cell++) {
        if (random.nextInt(40) > 0) {
          Sprite tile = Sprite.of(atlas.region(cell, 0, side, side));
          int row = cell / 12;
          Point at = Point.at(cell % 12 * side, row * side);
          tile = random.nextInt(30) == 0 ? tile.withTint(COLORS[cell % 2]) : tile;
          tiles.add(Node.image(i % 2 == 0 ? tile.withHardEdges() : tile, at));
        }
      }
      Node map = Node.group(tiles).scaled(random.nextBoolean() ? 1 : 1 + random.nextDouble());
      map = map.translated(place(random, 90)).translated(-60, -40);
      nodes.add(
          switch (random.nextInt(6)) {
            case 0 -> map.clipped(Circle.of(Point.ORIGIN, 80));
            case 1 -> Node.group(map, dot(0, 0)).layer(0.8, Blend.SCREEN);
            case 2 -> map.clipped(Rect.centered(Point.ORIGIN, 200, 100));
            default -> map;
          });
      nodes.add(dot(random.nextInt(100), random.nextInt(60)));
    }
    // Its sides fall on the borders of tiles, or one pixel short of them.
    double left = -118 + random.nextInt(2) + 32 * random.nextInt(4);
    nodes.add(Node.image(atlas.region(0, 0, 120, 120), Rect.of(left, -50, left + 127, 50)));
    return Node.group(nodes);
  }

  /** Pairs of scenes that differ in one way, and mostly not in the pixels that they reach. */
  private static List<IntFunction<Node>> details(Font font) {
    var random = new Random(1);
    Image image = noise(random, 40, 40);
    Image[] images = {image, noise(random, 40, 40)};
    Sprite sprite = Sprite.of(image);
    Node picture = Node.image(sprite, Point.ORIGIN);
    Node pair = Node.group(picture, dot(0, 0));
    Point left = Point.at(-9, 0);
    Point right = Point.at(9, 0);
    Gradient ramp = Gradient.linear(left, right, COLORS);
    Circle ring = Circle.of(Point.ORIGIN, 30);
    Mesh fan = Mesh.fan(new double[] {-20, -20, 20, -20, 0, 20});
    double[] uv = {0, 0, 1, 0, 0.5, 1};
    Path star =
        Path.builder()
            .moveTo(Point.at(0, 30))
            .lineTo(Point.at(18, -24))
            .lineTo(Point.at(-28, 9))
            .lineTo(Point.at(28, 9))
            .lineTo(Point.at(-18, -24))
            .close()
            .build();
    Effect[] palettes = {Effect.palette(noise(random, 4, 1)), Effect.palette(noise(random, 4, 1))};
    return List.of(
        i -> Node.fill(SQUARE, COLORS[i]),
        i -> Node.fill(SQUARE, COLORS[0]).translated(0.2 + 0.3 * i, 0),
        i -> Node.fill(SQUARE, COLORS[0]).translated(0, 0.2 + 0.3 * i),
        i -> Node.fill(Rect.of(-4.5, -28.5, 28.5, 4.5), COLORS[i]),
        i -> Node.group(dot(0, 0), i == 0 ? Node.empty() : dot(0, 0)),
        i -> Node.fill(ring, COLORS[i]),
        i -> Node.fill(Circle.of(Point.ORIGIN, 9.2 + 0.3 * i), COLORS[0]),
        i -> Node.stroke(Segment.of(left, right), COLORS[i], 3),
        i -> Node.stroke(Segment.of(left, right), COLORS[0], 3 + 0.3 * i),
        i -> Node.fill(SQUARE.rounded(5 + i), COLORS[0]),
        i -> Node.stroke(star, COLORS[0], Stroke.of(5).withJoin(Stroke.Join.values()[i])),
        i -> Node.stroke(ring, COLORS[0], 3).clipped(Rect.of(-40, -40, 9 - 9 * i, 40)),
        i -> Node.text("O", font, 90, Point.at(-30 + 0.3 * i, -30), COLORS[0]),
        i -> Node.fill(star, COLORS[i]),
        i -> Node.fill(star, COLORS[0]).translated(0.2 + 0.3 * i, 0),
        i -> Node.fill(star.withFillRule(FillRule.values()[i]), COLORS[0]),
        i -> Node.fill(SQUARE, ramp.withSpread(Gradient.Spread.values()[i])),
        i -> Node.fill(SQUARE, Gradient.linear(left, right, COLORS[i], Color.WHITE)),
        i -> Node.fill(SQUARE, Gradient.linear(left, Point.at(9, i), COLORS)),
        i -> Node.fill(SQUARE, Gradient.radial(ring, Point.at(5 + 9 * i, 0), COLORS)),
        i -> Node.text("108", font, 20, Point.ORIGIN, COLORS[i]),
        i -> Node.text(i == 0 ? "108" : "188", font, 20, Point.ORIGIN, COLORS[0]),
        i -> Node.image(images[i], Point.ORIGIN),
        i -> Node.image(image.region(i, 0, 20, 20), Point.ORIGIN),
        i -> Node.image(image.region(0, i, 20, 20), Point.ORIGIN),
        i -> Node.image(sprite.withTint(COLORS[i]), Point.ORIGIN),
        i -> Node.image(sprite.withAdded(COLORS[i]), Point.ORIGIN),
        i -> Node.image(sprite.withFlip(i == 1, false), Point.ORIGIN),
        i -> picture.translated(0.2 + 0.3 * i, 0),
        i -> picture.scaled(1.5).filtered(Filter.values()[i]),
        i -> Node.image(i == 0 ? sprite : sprite.withHardEdges(), Point.ORIGIN).rotated(0.5),
        i -> Node.mesh(fan.withColors(new int[] {-1, -1, COLORS[i].argb()})),
        i -> Node.mesh(fan.withTexture(images[i], uv)),
        i -> Node.mesh(fan.withTexture(image, new double[] {0, 0, 1, 0, i, 1})),
        i -> picture.clipped(star.withFillRule(FillRule.values()[i])),
        i -> picture.clipped(Rect.centered(Point.ORIGIN, 20 + 2 * i, 20)),
        i -> pair.layer(0.5 + 0.2 * i, Blend.NORMAL),
        i -> pair.layer(0.5, i == 0 ? Blend.ADD : Blend.MULTIPLY),
        i -> i == 0 ? pair.faded(0.5) : Node.group(picture.layer(0.5, Blend.ADD), dot(0, 0)),
        i -> i == 0 ? pair.clipped(star) : Node.group(picture.clipped(star), dot(0, 0)),
        i -> Node.image(images[i], Point.ORIGIN).withEffect(Effect.blur(9)),
        i -> picture.withEffect(Effect.blur(1.1 + 0.1 * i)),
        i -> picture.withEffect(Effect.bloom(4, 0.2 + 0.3 * i, 1)),
        i -> picture.withEffect(Effect.bloom(4, 0.2, 0.5 + 0.3 * i)),
        i -> picture.withEffect(Effect.saturation(0.5 * i)),
        i -> picture.withEffect(palettes[i]),
        i -> picture.withEffect(Effect.mask(Node.fill(SQUARE, COLORS[i]))),
        i -> picture.withEffect(Effect.displacement(Node.fill(ring, COLORS[i]), 3)),
        i -> picture.withEffect(Effect.displacement(Node.fill(ring, COLORS[0]), 3.2 + 0.3 * i)),
        i -> picture.withEffect(i == 0 ? palettes[0] : Effect.mask(Node.fill(ring, COLORS[1]))));
  }

  private static Node piece(Random random, Font font, MutableImage live) {
    Node node =
        switch (random.nextInt(8)) {
          case 0 -> Node.image(Sprite.of(live), Point.ORIGIN).scaled(1.0 / (1 + random.nextInt(5)));
          case 1 -> Node.image(Sprite.of(live), Point.ORIGIN).withEffect(Effect.blur(5));
          case 2 -> Node.fill(Rect.centered(Point.ORIGIN, 150, 90), gray(random.nextInt(256)));
          case 3 -> new RandomScene(random.nextInt(), font).node(2);
          default -> new RandomScene(random.nextInt(), font).node(3).scaled(0.4);
        };
    return node.translated(place(random, 120));
  }

  private static Point place(Random random, int reach) {
    double fraction = random.nextBoolean() ? 0 : random.nextDouble();
    return Point.at(random.nextInt(-reach, reach) + fraction, random.nextInt(-reach, reach));
  }

  private static Node dot(double x, double y) {
    return Node.fill(Circle.of(Point.at(x, y), 15), Color.argb(0xA040C060));
  }

  private static Color gray(int level) {
    return Color.argb(0xFF000000 | level * 0x010101);
  }

  private static Image noise(Random random, int width, int height) {
    int[] argb = random.ints((long) width * height).map(pixel -> pixel | 0xFF000000).toArray();
    return Image.ofArgb(width, height, argb);
  }

  private static int[] whole(Node scene, int width, int height) {
    try (Renderer fresh = new SoftwareBackend().openOffscreen()) {
      fresh.render(DrawList.of(scene, width, height));
      return fresh.screenshot().toArgb();
    }
  }
}
