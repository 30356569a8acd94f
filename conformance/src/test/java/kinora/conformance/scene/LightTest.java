package kinora.conformance.scene;

import static kinora.conformance.scene.Pictures.assertSamePicture;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Light;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Line;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import kinora.engine.ecs.Ecs;
import kinora.engine.ecs.draw.Drawing;
import kinora.engine.ecs.draw.Transform;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What lights do in a tree. {@link ShadowTest} measures the shadows. */
class LightTest {
  private static final Node FLOOR = Node.fill(Rect.centered(Point.ORIGIN, 1000, 1000), Color.WHITE);

  /** At the centre of a pixel. */
  private static final Point EYE = Point.at(0.5, 0.5);

  private static final Light LAMP = Light.point(EYE, 60, Color.WHITE);

  /** So wide that it does not fade on the stage. */
  private static final Light FLOOD = Light.point(EYE, 1e5, Color.WHITE).withSoftness(0);

  @AutoClose private static final Stage STAGE = new Stage(128, 96);

  @OnEveryBackend
  void lightsAddToTheAmbientAndMultiplyWhatIsDrawn(String backend) {
    Node floor = Node.fill(Rect.centered(Point.ORIGIN, 200, 200), Color.rgb(0xFF8040));
    Light red = Light.point(EYE, 40, Color.rgb(0xC00000));
    Light dim = Light.point(EYE, 60, Color.WHITE.withAlpha(0.2)).withIntensity(2);
    Node scene = Node.group(floor, Node.light(red), Node.light(dim)).lit(Color.rgb(0x102030));
    Image picture = STAGE.draw(backend, scene);
    for (int x = 0; x < 64; x++) {
      double white = 102 * falloff(x / 60.0);
      int argb = at(picture, x, 0);
      assertEquals(Math.min(255, 16 + white + 192 * falloff(x / 40.0)), argb >> 16 & 0xFF, 1.5);
      assertEquals((32 + white) * 128 / 255, argb >> 8 & 0xFF, 1.5);
      assertEquals((48 + white) * 64 / 255, argb & 0xFF, 1.5);
    }
  }

  @OnEveryBackend
  void whatLiesBehindALitNodeIsUntouched(String backend) {
    Node sky = Node.fill(Rect.centered(Point.ORIGIN, 200, 200), Color.rgb(0x4080C0));
    Circle disc = Circle.of(Point.at(7, 3), 30);
    Node lit = Node.fill(disc, Color.WHITE.withAlpha(0.6)).lit(Color.rgb(0x800000));
    Image expected = STAGE.draw(backend, sky, Node.fill(disc, Color.argb(0x99800000)));
    assertSamePicture(expected, STAGE.draw(backend, sky, lit), 2);
  }

  @OnEveryBackend
  void eachLitNodeHasItsOwnLightsFromFrameToFrame(String backend) {
    for (int frame = 0; frame < 6; frame++) {
      int level = 40 * (frame / 2);
      Node half = Node.fill(Rect.of(0, -50, 30 + 8 * frame, 50), Color.WHITE);
      Node green = Node.light(Light.point(EYE, 1e5, Color.rgb(level << 8)));
      Node right = Node.group(half, green).lit(Color.BLACK);
      Node left = Node.group(half.scaled(-1, 1)).lit(Color.rgb(level));
      Image picture = STAGE.draw(backend, left, right, Node.light(FLOOD));
      assertEquals(0xFF000000 | level << 8, at(picture, 28 + 6 * frame, 0));
      assertEquals(0xFF000000 | level, at(picture, -20, 0));
    }
  }

  @Test
  void anEntityCarriesItsLightEvenOffScreen() {
    Ecs ecs = Ecs.of(MethodHandles.lookup());
    ecs.entities().spawn(Transform.at(80, 0), new Drawing(Node.light(LAMP)));
    Node placed = Node.light(LAMP).translated(80, 0);
    Image expected = STAGE.draw("software", Node.group(FLOOR, placed).lit(Color.BLACK));
    Image carried = STAGE.draw("software", Node.group(FLOOR, ecs.node()).lit(Color.BLACK));
    assertSamePicture(expected, carried, 0);
  }

  @Test
  void aConeShinesOneWayAndFadesAtItsSides() {
    Image picture = lit(Node.light(Light.cone(EYE, 1e5, Math.PI / 2, Math.PI / 2, Color.WHITE)));
    assertEquals(255, level(picture, 0, 40));
    assertEquals(255, level(picture, -26, 40));
    assertEquals(128, level(picture, 33, 40), 25);
    assertEquals(0, level(picture, 41, 40));
    assertEquals(0, level(picture, 0, -40));
  }

  @Test
  void lightsAndOccludersFollowTransformsAndFades() {
    Light cone = Light.cone(Point.at(5, 0), 30, 0.2, 2, Color.WHITE).withSoftness(1);
    Node placed = Node.group(Node.light(cone), Node.occluder(Rect.of(15, 0, 18, 4)));
    Light same = Light.cone(Point.at(3, 12), 60, Math.PI / 2 + 0.2, 2, Color.WHITE.withAlpha(0.4));
    assertSamePicture(
        lit(Node.light(same.withSoftness(2)), Node.occluder(Rect.of(-5, 32, 3, 38))),
        lit(placed.scaled(2).rotated(Math.PI / 2).faded(0.4).translated(3, 2)),
        1);
    Image picture = lit(placed);
    Image mirrored = lit(placed.scaled(-1, 1));
    for (int i = 0; i < 40 * 40; i++) {
      assertEquals(level(picture, i % 40, i / 40), level(mirrored, -1 - i % 40, i / 40), 1);
    }
    Image squashed =
        lit(Node.light(Light.point(Point.ORIGIN, 1, Color.WHITE)).scaled(60, 20).rotated(0.5));
    assertEquals(255 * falloff(Math.hypot(26.5, 14.5) / 60), level(squashed, 26, 14), 1);
    assertEquals(0, level(squashed, 26, -14));
  }

  @Test
  void lightsAreFoundInBatchesAndEffectsAndAtAnyDepth() {
    Node wall = Node.occluder(Rect.of(10, -5, 14, 5));
    Node both = Node.group(Node.light(LAMP), wall);
    Image expected = lit(both.translated(-8, 4).faded(0.25));
    Node batch = Node.batch(items -> items.node(both, new Matrix3x2d().translate(-3, 4), 0.5));
    Node deep = both;
    for (int i = 0; i < 50_000; i++) {
      deep = Node.group(deep, Node.empty());
    }
    for (Node holder :
        List.of(
            batch.faded(0.5),
            batch.withEffect(Effect.lowResolution(3, Filter.NEAREST)).faded(0.5),
            batch.faded(0.5).withEffect(Effect.bloom(200, 0.5, 1)),
            Node.group(batch, Node.fill(EYE, Color.WHITE).withEffect(Effect.mask(batch)))
                .faded(0.5),
            deep.withEffect(Effect.blur(3)).clipped(EYE).translated(-3, 4).faded(0.25))) {
      assertSamePicture(expected, lit(holder.translated(-5, 0)), 1);
    }
    Node inner = Node.group(batch, both).lit(Color.WHITE);
    assertEquals(0, level(lit(inner), 0, 0));
  }

  @Test
  void whatIsOffScreenStillShinesAndShades() {
    Light sun = Light.point(Point.at(-1e6, 0), 1e8, Color.WHITE).withSoftness(0);
    Node wall = Node.occluder(Segment.of(Point.at(-5000, 0), Point.at(-5000, 500)));
    Image picture = lit(Node.light(sun), wall);
    assertEquals(0, level(picture, 0, 2));
    assertEquals(255, level(picture, 0, -2));
    assertEquals(255, level(lit(Node.light(sun.withoutShadows()), wall), 0, 2));
    assertEquals(255, level(lit(Node.light(sun), wall.faded(0)), 0, 2));
  }

  @Test
  void tilesMakeOneWallWhateverTheirRounding() {
    List<Shape> tiles = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      int row = i / 3;
      tiles.add(Rect.centered(Point.at(0.1 * (i % 3) + 0.25, 0.1 * row - 0.05), 0.1, 0.1));
    }
    tiles.add(Polygon.of(Point.at(0.2, 0.3), Point.at(0.5, 0.3), Point.at(0.5, 0.4)));
    tiles.add(Polygon.of(Point.at(0.2, 0.3), Point.at(0.2, 0.4), Point.at(0.5, 0.4)));
    Node light = Node.light(FLOOD.withSoftness(6));
    Image whole = lit(light, Node.occluder(Rect.of(20, -10, 50, 40)));
    assertSamePicture(whole, lit(light, Node.occluder(tiles).scaled(100)), 1);
    assertEquals(255, level(whole, 47, 20), "the wall itself is lit");
    assertEquals(0, level(whole, 52, 20));
  }

  @Test
  void aRingKeepsTheLightInItsHoleAndIsLitItself() {
    for (FillRule rule : FillRule.values()) {
      double back = rule == FillRule.EVEN_ODD ? 2 * Math.PI : -2 * Math.PI;
      Path.Builder ring = Path.builder().fillRule(rule).arc(EYE, 40, 0, 2 * Math.PI).close();
      ring.moveTo(EYE.translated(20, 0)).arc(EYE, 20, 0, back).close();
      Image picture = lit(Node.light(FLOOD.withSoftness(5)), Node.occluder(ring.build()));
      for (int i = 0; i < 128 * 96; i++) {
        double far = Math.hypot(i % 128 - 64, i / 128 - 48);
        if (Math.abs(far - 40) > 1) {
          assertEquals(far < 40 ? 255 : 0, level(picture, i % 128 - 64, i / 128 - 48), 1);
        }
      }
    }
  }

  @Test
  void lightsTakeNoRoomAndRefuseWhatIsNotANumber() {
    Node scene = Node.group(Node.light(LAMP), Node.occluder(Circle.of(EYE, 9))).tagged("lamp");
    assertEquals(Optional.empty(), scene.lit(Color.BLACK).hit(EYE, String.class));
    assertEquals(
        Optional.of("floor"), FLOOR.tagged("floor").lit(Color.BLACK).hit(EYE, String.class));
    assertThrows(IllegalArgumentException.class, () -> Light.point(EYE, -1, Color.WHITE));
    assertThrows(IllegalArgumentException.class, () -> LAMP.withSoftness(Double.NaN));
    assertThrows(IllegalArgumentException.class, () -> LAMP.withIntensity(-1));
    var endless =
        assertThrows(IllegalArgumentException.class, () -> Node.occluder(Line.along(EYE, 1, 0)));
    assertTrue(endless.getMessage().contains("bounded"));
    Image picture =
        lit(
            Node.light(Light.point(EYE, 0, Color.WHITE)),
            Node.light(Light.point(Point.at(1e300, 0), 1e300, Color.BLACK)),
            Node.light(LAMP.withIntensity(1e300).withSoftness(1e300)),
            Node.occluder(List.of()),
            Node.occluder(
                List.of(EYE, Segment.of(EYE, EYE), Rect.of(-1e300, 1e299, 1e300, 1e300))));
    assertEquals(255, level(picture, 58, 0));
    assertEquals(0, level(picture, 62, 0));
  }

  private static Image lit(Node... nodes) {
    return STAGE.draw("software", Node.group(FLOOR, Node.group(nodes)).lit(Color.BLACK));
  }

  private static double falloff(double part) {
    return part < 1 ? (1 - part * part) * (1 - part * part) : 0;
  }

  /** Returns the pixel whose lower left corner is at a point. */
  private static int at(Image picture, int x, int y) {
    return picture.argb(picture.width() / 2 + x, picture.height() / 2 - 1 - y);
  }

  private static int level(Image picture, int x, int y) {
    return at(picture, x, y) & 0xFF;
  }
}
