package kinora.engine.debug.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kinora.engine.api.Bounds;
import kinora.engine.api.Inspector;
import kinora.engine.api.Outlined;
import kinora.engine.api.Outliner;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.CollisionConfig;
import kinora.engine.core.collision.CollisionWorld;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OutlineTest {
  /** The middle of the first switch of outlines, in pixels, in a game that has no controls. */
  private static final double FIRST_SWITCH = 287;

  private static final double SWITCH_HEIGHT = 22;
  private static final Rect BOX = Rect.of(100, -100, 200, 100);
  private static final Color RED = Color.rgb(0xFF0000);

  private Supplier<Node> scene = Node::empty;
  private int presses;
  private boolean held;
  private final Headless<World> game = Game.<World>of(host -> new Shown()).headless(1280, 720);
  private final Inspector inspector = game.host().inspector();
  private final Probe probe = new Probe(game);

  private final class Shown implements World {
    @Override
    public Bounds bounds() {
      return Bounds.of(1280, 720);
    }

    @Override
    public void update(double dt, Input input) {
      presses += input.key(Key.F8).wasPressed() ? 1 : 0;
      held = input.key(Key.F8).isDown();
    }

    @Override
    public Node root() {
      return scene.get();
    }
  }

  @AfterEach
  void close() {
    game.close();
  }

  private Node colliders(Outlined content) {
    return inspector.outlines(Inspector.COLLIDERS, content);
  }

  private void clickSwitch(int index) {
    game.movePointer(100, FIRST_SWITCH + index * SWITCH_HEIGHT);
    game.tap(PointerButton.PRIMARY);
    game.frames(1);
  }

  @Test
  void aLayerIsReadOnlyWhileItIsOnAndOutlastsThePanel() {
    List<Rect> views = new ArrayList<>();
    scene = () -> colliders(out -> views.add(out.visible()));
    game.frames(1);
    game.tap(Key.F3);
    game.frames(1);
    game.tap(Key.F3);
    assertEquals(List.of(), views);
    probe.toggle(Key.F8);
    assertEquals(List.of(Rect.of(-640, -360, 640, 360)), views);
    probe.toggle(Key.F8);
    assertEquals(1, views.size());
  }

  @Test
  void theGameHasTheKeysUnlessThePanelTookThePress() {
    game.press(Key.F8);
    game.tap(Key.F3);
    game.press(Key.F8);
    game.frames(1);
    assertTrue(held);
    game.release(Key.F8);
    game.frames(1);
    assertFalse(held);
    game.press(Key.F8);
    game.tap(Key.F3);
    game.press(Key.F8);
    game.frames(1);
    assertFalse(held);
    assertEquals(1, presses);
  }

  @Test
  void aLayerThatIsNeverFoundIsNamedInThePanelUntilItIs() {
    Node paths = inspector.outlines("paths", out -> out.shape(BOX, RED));
    Node ground = Node.fill(Rect.centered(Point.ORIGIN, 1280, 720), Color.WHITE);
    game.tap(Key.F3);
    scene = () -> Node.group(ground, Node.batch(batch -> batch.node(paths, new Matrix3x2d(), 1)));
    int withNotice = panelBottom();
    scene = () -> Node.group(ground, paths);
    // The notice takes two rows, and the switch one.
    assertTrue(panelBottom() < withNotice - SWITCH_HEIGHT / 2);
  }

  private int panelBottom() {
    game.frames(2);
    Image picture = game.screenshot();
    return IntStream.range(100, 720).filter(y -> picture.argb(18, y) == -1).findFirst().orElse(720);
  }

  @Test
  void aGamesOwnLayerHasASwitchWhileItIsInTheTreeOrOn() {
    Node paths = inspector.outlines("paths", out -> out.shape(BOX, RED));
    scene = () -> paths;
    game.tap(Key.F3);
    game.frames(1);
    clickSwitch(1);
    assertFalse(probe.has(RED, 200, 0));
    clickSwitch(2);
    assertTrue(probe.has(RED, 200, 0));
    game.tap(Key.F9);
    game.frames(1);
    assertFalse(probe.has(RED, 200, 0));

    scene = Node::empty;
    game.frames(1);
    clickSwitch(2);
    scene = () -> paths;
    game.frames(1);
    assertFalse(probe.has(RED, 200, 0));
    game.tap(Key.F9);
    game.frames(1);
    assertTrue(probe.has(RED, 200, 0));
  }

  @Test
  void eachViewOfASplitScreenHasItsOwnCameraAndEdge() {
    List<Rect> views = new ArrayList<>();
    List<Optional<Point>> pointers = new ArrayList<>();
    Node world =
        colliders(
            out -> {
              views.add(out.visible());
              pointers.add(out.pointer());
              out.shape(BOX, RED);
            });
    Camera left = Camera.at(Point.at(-170, 0)).withViewport(Rect.of(-640, -360, 0, 360));
    Camera right = Camera.at(Point.at(150, 0)).withZoom(2).withViewport(Rect.of(0, -360, 640, 360));
    scene = () -> Node.group(left.view(world), right.view(world));
    game.movePointer(Point.at(340, 40));
    probe.toggle(Key.F8);
    assertEquals(List.of(Rect.of(-490, -360, 150, 360), Rect.of(-10, -180, 310, 180)), views);
    assertEquals(List.of(Optional.empty(), Optional.of(Point.at(160, 20))), pointers);
    assertTrue(probe.has(RED, -50, 0));
    assertFalse(probe.has(RED, 50, 0), "the left view ends in the middle");
    assertTrue(probe.has(RED, 220, 0));
    assertTrue(probe.has(RED, 420, 0));
  }

  @Test
  void linesKeepTheirWidthAndLieOverLightsFadesAndLaterNodes() {
    Node marked = colliders(out -> out.shape(Rect.of(1, -1, 2, 1), RED)).scaled(100);
    scene = () -> Node.group(marked.lit(Color.BLACK).faded(0.1), Node.fill(BOX, Color.BLACK));
    probe.toggle(Key.F8);
    assertTrue(probe.has(RED, 200, 0));
    assertFalse(probe.has(RED, 194, 0));
  }

  @Test
  void clipsHoldForLinesLabelsAndThePointer() {
    List<Boolean> pointed = new ArrayList<>();
    Outlined content =
        out -> {
          out.clipped(
              Rect.of(0, -200, 150, 200),
              () -> {
                out.shape(BOX, RED);
                out.label("hidden", Point.at(300, 0), Color.WHITE);
                out.label("shown", Point.at(120, 0), Color.WHITE);
                pointed.add(out.pointer().isPresent());
              });
          pointed.add(out.pointer().isPresent());
        };
    scene = () -> colliders(content);
    game.movePointer(Point.at(300, 0));
    probe.toggle(Key.F8);
    assertTrue(probe.has(RED, 100, 0));
    assertFalse(probe.has(RED, 200, 0));
    assertTrue(probe.count(Color.WHITE, Rect.of(120, 0, 180, 25)) > 0);
    assertEquals(0, probe.count(Color.WHITE, Rect.of(300, 0, 360, 25)));
    game.removePointer(0);
    game.frames(1);
    assertEquals(List.of(false, true, false, false), pointed);
  }

  @Test
  void aCollisionWorldShowsEachKindAndItsBodies() {
    CollisionWorld world = CollisionWorld.withCellSize(32);
    world.add(Collider.Kind.SOLID, Rect.of(0, 0, 50, 50).rounded(25));
    world.add(Collider.Kind.ONE_WAY, Rect.of(100, 0, 150, 50));
    world.add(Collider.Kind.SENSOR, Rect.of(200, 0, 250, 50));
    world.remove(world.add(Collider.Kind.SOLID, Rect.of(400, 0, 450, 50)));
    world.addBody(Rect.of(300, 0, 350, 50), CollisionConfig.topView(0.01)).move(0, 100);
    scene = () -> colliders(world);
    probe.toggle(Key.F8);
    assertTrue(probe.has(Outliner.SOLID, 50, 48), "corners count as square");
    assertTrue(probe.has(Outliner.ONE_WAY, 150, 25));
    assertTrue(probe.has(Outliner.SENSOR, 250, 25));
    assertTrue(probe.has(Outliner.BODY, 350, 125));
    assertFalse(probe.has(Outliner.SOLID, 450, 25));
  }

  @Test
  void anExceptionIsShownAndTheRestIsDrawn() {
    Node broken = colliders(out -> out.clipped(BOX, () -> List.of().get(0)));
    Node flat = colliders(out -> out.shape(BOX, RED)).scaled(0);
    scene = () -> Node.group(broken, flat, colliders(out -> out.shape(BOX, RED)));
    probe.toggle(Key.F8);
    assertTrue(probe.count(Color.rgb(0xFF6B6B), Rect.of(0, 0, 90, 25)) > 0);
    assertTrue(probe.has(RED, 200, -50));
  }

  @Test
  void thePictureIsAsBeforeOnceTheyAreOff() {
    scene = () -> Node.group(Node.fill(BOX, Color.WHITE), colliders(out -> out.shape(BOX, RED)));
    game.frames(1);
    int[] before = game.screenshot().toArgb();
    probe.toggle(Key.F8);
    probe.toggle(Key.F8);
    assertArrayEquals(before, game.screenshot().toArgb());
  }

  @Test
  void aLayerNeedsAName() {
    assertThrows(IllegalArgumentException.class, () -> inspector.outlines(" ", out -> {}));
  }
}
