package kinora.engine.ecs;

import static kinora.engine.ecs.Misuse.assertNames;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Supplier;
import kinora.engine.api.internal.lowering.Lowering;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.ecs.draw.Drawing;
import kinora.engine.ecs.draw.Fill;
import kinora.engine.ecs.draw.Graphic;
import kinora.engine.ecs.draw.Opacity;
import kinora.engine.ecs.draw.Outline;
import kinora.engine.ecs.draw.Parent;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.draw.Tree;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Phase;
import kinora.engine.ecs.projection.Hidden;
import kinora.engine.ecs.projection.Layer;
import kinora.engine.ecs.projection.Layers;
import kinora.engine.ecs.projection.Layers.Sort;
import kinora.engine.ecs.projection.Order;
import org.junit.jupiter.api.Test;

class DrawingTest extends Board {
  private static final Color RED = Color.rgb(0xFF0000);
  private static final Color GREEN = Color.rgb(0x00FF00);
  private static final Color BLUE = Color.rgb(0x0000FF);
  private static final Rect SQUARE = Rect.centered(Point.ORIGIN, 10, 10);

  private long square(Color color, double x, double y, Record... more) {
    long entity = entities.spawn(more);
    entities.add(entity, Transform.at(x, y));
    entities.add(entity, new Fill(SQUARE, color));
    return entity;
  }

  /** The colour just above and to the right of a point. */
  private int colorAt(int x, int y) {
    return ecs.draw(100, 100).argb(50 + x, 49 - y);
  }

  private void assertTop(long entity, int x, int y) {
    assertEquals(OptionalLong.of(entity), ecs.entityAt(Point.at(x + 0.5, y + 0.5)));
    assertEquals(entities.get(entity, Fill.class).paint(), Color.argb(colorAt(x, y)));
  }

  @Test
  void layersAreDrawnInOrderAndTiesGoToTheYounger() {
    long front = square(RED, 0, 0, new Layer("lifted"));
    long gone = square(RED, 0, 0, new Layer("items"));
    square(GREEN, 0, 0, new Layer("items"));
    entities.despawn(gone);
    long younger = square(BLUE, 0, 0, new Layer("items"));
    square(RED, 0, 0);
    assertTop(front, 0, 0);
    entities.despawn(front);
    assertTop(younger, 0, 0);
  }

  @Test
  void lowerOnScreenIsInFrontWhenSortedByY() {
    projections.setLayers(Layers.of("items").sorted("items", Sort.Y));
    long low = square(RED, 0, -2, new Layer("items"));
    long high = square(GREEN, 0, 2, new Layer("items"));
    assertTop(low, 0, 0);
    entities.set(low, Transform.at(0, 3));
    assertTop(high, 0, 0);
  }

  @Test
  void higherOrderIsInFrontAtAnySize() {
    projections.setLayers(Layers.of("items").sorted("items", Sort.ORDER));
    Random random = new Random(1);
    List<Long> expected = new ArrayList<>();
    for (int i = 0; i < 500; i++) {
      expected.add(square(RED, 0, 0, new Layer("items"), new Order(random.nextInt(20))));
    }
    expected.sort(Comparator.comparingDouble(entity -> entities.get(entity, Order.class).value()));
    Collections.reverse(expected);
    List<Long> offered = new ArrayList<>();
    ecs.entityAt(Point.ORIGIN, entity -> !offered.add(entity));
    assertEquals(expected, offered);
  }

  @Test
  void childFollowsItsParent() {
    long parent = square(RED, 20, 0, new Layer("items"));
    entities.set(parent, new Transform(20, 0, Math.PI / 2, 2, 2));
    long child = square(GREEN, 8, 0, new Parent(parent));
    square(BLUE, 0, 0, new Parent(parent), new Order(-1));
    assertTop(child, 20, 8);
    assertTop(parent, 20, 0);
    entities.add(parent, new Opacity(0.5));
    assertEquals(0xFF008000, colorAt(20, 20));
    entities.add(parent, Hidden.class);
    assertEquals(0xFF000000, colorAt(20, 20));
    entities.despawn(parent);
    assertEquals(OptionalLong.empty(), ecs.entityAt(Point.at(8, 0)));
  }

  @Test
  void eachChildIsOrderedAgainstItsOwnParentAndSiblings() {
    long card = square(RED, 0, 0);
    long badge = square(GREEN, 0, 0, new Parent(card), new Order(1));
    long figure = square(BLUE, 0, 0, new Parent(badge));
    long badgeShadow = square(BLUE, 0, 0, new Parent(badge), new Order(-1));
    long undrawn = entities.spawn(new Parent(card), new Order(-1));
    long glow = square(GREEN, 0, 0, new Parent(undrawn));
    long art = square(RED, 0, 0, new Parent(card));
    long sparkle = square(RED, 0, 0, new Parent(art), new Order(9));
    long frame = square(RED, 0, 0, new Parent(card));
    List<Long> frontToBack = new ArrayList<>();
    ecs.entityAt(Point.ORIGIN, entity -> !frontToBack.add(entity));
    assertEquals(List.of(figure, badge, badgeShadow, frame, sparkle, art, card, glow), frontToBack);
    assertTop(figure, 0, 0);
  }

  @Test
  void entityThatAColumnMadeNanIsNamed() {
    square(RED, 0, 0);
    ecs.add(
        EcsSystem.of("fall", Phase.UPDATE)
            .columns(
                columns -> {
                  var y = columns.mut(Transform.class, "y", double[].class);
                  return (from, to, tick) -> y.array()[from] = Double.NaN;
                }));
    ecs.frame(0);
    assertNames(() -> ecs.draw(4, 4), "entity 0v1", "Transform", "NaN");
  }

  @Test
  void everyKindOfLookIsDrawnAndHit() {
    Image green = Image.ofArgb(1, 1, new int[] {GREEN.argb()});
    List<Record> looks =
        List.of(
            new Fill(Circle.of(Point.ORIGIN, 5), GREEN),
            new Outline(Circle.of(Point.at(-10, 0), 10), GREEN, Stroke.of(6)),
            new Graphic(Sprite.of(green).withSize(10, 10)),
            new Drawing(Node.fill(SQUARE, GREEN).tagged("its own tag")),
            Tree.EMPTY
                .with(Transform.at(0, 20), new Fill(SQUARE, RED))
                .with(
                    Transform.at(-20, 0),
                    Tree.EMPTY.with(Transform.at(20, 0), new Fill(SQUARE, GREEN))));
    for (Record look : looks) {
      long entity = entities.spawn(Transform.at(30, -10), look);
      assertEquals(GREEN.argb(), colorAt(30, -10), look.toString());
      assertEquals(OptionalLong.of(entity), ecs.entityAt(Point.at(30, -10)));
      assertEquals(OptionalLong.empty(), ecs.entityAt(Point.at(20, -10)));
      entities.despawn(entity);
    }
  }

  @Test
  void exitingViewIsDrawnButNotHit() {
    start(
        animated().view(item -> List.of(new Fill(SQUARE, RED), new Opacity(1))), new Item("a", 0));
    assertTop(entity("a"), 0, 0);
    commit();
    assertEquals(RED.argb(), colorAt(0, 0));
    assertEquals(OptionalLong.empty(), ecs.entityAt(Point.ORIGIN));
  }

  @Test
  void nodeCanDrawSomeLayersAlone() {
    square(RED, 0, 0, new Layer("items"));
    square(GREEN, 0, 0, new Layer("lifted"));
    Ecs outer = Ecs.of(MethodHandles.lookup());
    outer.entities().spawn(new Drawing(ecs.node(List.of("items"))));
    assertEquals(RED.argb(), outer.draw(4, 4).argb(2, 2));
    assertNames(() -> ecs.node(List.of("sky")), "'sky'");
  }

  @Test
  void unknownLayerAndParentCycleAreNamed() {
    long entity = square(RED, 0, 0, new Layer("sky"));
    assertNames(() -> ecs.draw(4, 4), "'sky'", "entity 0v1");
    entities.add(entity, new Parent(entity));
    assertNames(() -> ecs.draw(4, 4), "cycle", "entity 0v1");
  }

  /** A view that builds its looks anew must not count as changed. */
  @Test
  void looksThatAreBuiltAlikeAreEqual() {
    Image image = Image.ofArgb(2, 1, new int[2]);
    Supplier<List<Record>> looks =
        () ->
            List.of(
                new Graphic(Sprite.of(image.region(0, 0, 1, 1)).withNineSlice(0, 0, 0, 0)),
                new Fill(
                    Polygon.regular(Point.ORIGIN, 4, 5),
                    Gradient.linear(Point.ORIGIN, Point.at(1, 0), RED, BLUE).withOffsets(0.2, 1)),
                new Outline(
                    Path.builder().moveTo(0, 0).lineTo(1, 1).build(),
                    RED,
                    Stroke.of(2).withDash(0, 1, 2)));
    List<Record> first = looks.get();
    assertEquals(first, looks.get());
    assertEquals(first.hashCode(), looks.get().hashCode());
  }

  @Test
  void drawingAllocatesNothingForEachEntity() {
    projections.setLayers(Layers.of("items").sorted("items", Sort.Y));
    Random random = new Random(1);
    List<Record> looks =
        List.of(
            new Graphic(Sprite.of(Image.ofArgb(1, 1, new int[] {-1})).withSize(8, 8)),
            new Fill(Circle.of(Point.ORIGIN, 4), RED),
            Tree.EMPTY.with(Transform.at(1, 1), new Fill(SQUARE, BLUE)));
    for (int i = 0; i < 100_000; i++) {
      Transform place = Transform.at(random.nextDouble(-600, 600), random.nextDouble(-300, 300));
      entities.spawn(
          place.withRotation(i % 2), looks.get(i % 3), new Opacity(0.5), new Layer("items"));
    }
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Lowering lowering = new Lowering();
    Node node = ecs.node();
    Viewport viewport = Viewport.centered(1280, 720);
    lowering.lower(node, viewport, Filter.LINEAR);
    lowering.lower(node, viewport, Filter.LINEAR);
    long before = threads.getCurrentThreadAllocatedBytes();
    lowering.lower(node, viewport, Filter.LINEAR);
    long bytes = threads.getCurrentThreadAllocatedBytes() - before;
    assertTrue(bytes < 1024, bytes + " bytes");
  }
}
