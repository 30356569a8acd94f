package kinora.engine.debug.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.Inspector;
import kinora.engine.api.World;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.internal.drawlist.FrameMeter;
import kinora.engine.api.internal.lowering.Lowering;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OverlayTest {
  /** The middles of the three controls' rows, in pixels of a 1280 x 720 surface. */
  private static final double GOD = 287;

  private static final double RESTART = 309;
  private static final double SPEED = 331;

  private static final class Tuned implements World {
    boolean god;
    double speed = 1;
    int reads;
    int clicks;
    double wheel;

    Tuned(Host host) {
      Inspector inspector = host.inspector();
      inspector.toggle("god mode", () -> god, on -> god = on);
      inspector.action("restart", World::restart);
      inspector.slider("speed", 0, 10, () -> speed, value -> speed = value);
      inspector.timing("physics", 0.004);
      inspector.watch("reads", () -> ++reads);
      inspector.watch("broken", () -> List.of().get(0));
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(320, 180);
    }

    @Override
    public void update(double dt, Input input) {
      clicks += input.pointer().filter(p -> p.primary().wasPressed()).isPresent() ? 1 : 0;
      wheel += input.wheelY();
    }

    @Override
    public Node root() {
      return Node.fill(Rect.centered(Point.ORIGIN, 320, 180), Color.WHITE);
    }
  }

  private final Headless<Tuned> game = Game.of(Tuned::new).headless(1280, 720);

  @AfterEach
  void close() {
    game.close();
  }

  private void toggleOverlay() {
    game.tap(Key.F3);
    game.frames(1);
  }

  private void click(double x, double y) {
    game.movePointer(x, y);
    game.tap(PointerButton.PRIMARY);
    game.frames(1);
  }

  @Test
  void f3ShowsAndHidesItAndValuesAreReadOnlyWhileShown() {
    game.frames(1);
    assertEquals(-1, game.screenshot().argb(14, 100));
    assertEquals(0, game.world().reads);
    toggleOverlay();
    assertTrue(Color.argb(game.screenshot().argb(14, 100)).red() < 0.2);
    assertEquals(-1, game.screenshot().argb(640, 100));
    toggleOverlay();
    assertEquals(-1, game.screenshot().argb(14, 100));
    assertEquals(1, game.world().reads);
  }

  @Test
  void controlsTakeThePointerAndTheGameKeepsTheRest() {
    toggleOverlay();
    click(100, GOD);
    game.scroll(0, 1);
    assertTrue(game.world().god);
    game.movePointer(162, SPEED);
    game.press(PointerButton.PRIMARY);
    game.frames(1);
    assertEquals(5, game.world().speed, 0.01);
    game.movePointer(900, 500);
    game.release(PointerButton.PRIMARY);
    game.frames(1);
    assertEquals(10, game.world().speed);
    assertEquals(0, game.world().clicks);
    assertEquals(0, game.world().wheel);
    click(900, 500);
    toggleOverlay();
    click(100, GOD);
    assertEquals(2, game.world().clicks);
    assertTrue(game.world().god);
  }

  @Test
  void controlsWorkWhilePaused() {
    game.tap(Key.P);
    toggleOverlay();
    click(100, GOD);
    assertTrue(game.world().god);
  }

  @Test
  void anActionMayRestartTheWorld() {
    toggleOverlay();
    click(100, RESTART);
    assertEquals(1, game.host().restarts());
  }

  @Test
  void drawCountsLeaveOutTheOverlay() {
    Node dot = Node.fill(Circle.of(Point.ORIGIN, 5), Color.WHITE);
    Node pair = Node.group(dot, dot.translated(3, 0));
    var counts = new DrawCounts();
    Node game = Node.group(dot, pair.faded(0.5));
    counts.count(
        new Lowering()
            .lower(game, pair, Viewport.centered(64, 64), Filter.LINEAR, FrameMeter.NONE));
    assertEquals("shapes 3, layers 1", counts.describe());
  }

  @Test
  void drawCountsHoldWhatIsUnderEffectsMasksAndBatches() {
    Node dot = Node.fill(Circle.of(Point.ORIGIN, 5), Color.WHITE);
    Node pair = Node.group(dot, dot.translated(3, 0));
    Node batch = Node.batch(items -> items.circle(0, 0, 2, -1));
    Node masked = Node.group(pair.faded(0.5), batch).withEffect(Effect.mask(pair));
    var counts = new DrawCounts();
    counts.count(DrawList.of(masked.withEffect(Effect.blur(1)), 64, 64));
    assertEquals("shapes 5, images 2, layers 1, passes 6", counts.describe());
  }

  @Test
  void aSliderNeedsARange() {
    Inspector inspector = game.host().inspector();
    assertThrows(
        IllegalArgumentException.class, () -> inspector.slider("x", 1, 1, () -> 1, v -> {}));
  }
}
