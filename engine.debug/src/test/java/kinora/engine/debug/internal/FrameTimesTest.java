package kinora.engine.debug.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.Inspector;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.internal.drawlist.FrameMeter.Activity;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The clock moves only when the game says, by another power of two in each of its parts. */
class FrameTimesTest {
  private static final long MILLISECOND = 1_000_000;

  private long now;
  private final Headless<Busy> game = Game.of(Busy::new).fixedStep(60).headless(320, 180);
  private final FrameTimes times = ((DebugInspector) game.host().inspector()).times;

  private final class Busy implements World {
    private final Host host;

    Busy(Host host) {
      this.host = host;
      host.inspector().watch("slow to read", () -> spend(32));
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(320, 180);
    }

    @Override
    public void beforeSteps() {
      spend(1);
    }

    @Override
    public void update(double dt, Input input) {
      spend(2);
    }

    @Override
    public void afterSteps() {
      spend(4);
    }

    @Override
    public Node root() {
      spend(8);
      return Node.group(
          Node.fill(bounds().toRect(), Color.BLACK),
          Node.batch(batch -> spend(16)),
          host.inspector().outlines(Inspector.COLLIDERS, out -> spend(64)));
    }
  }

  FrameTimesTest() {
    times.clock = () -> now;
  }

  @AfterEach
  void close() {
    game.close();
  }

  private long spend(int milliseconds) {
    now += milliseconds * MILLISECOND;
    return now;
  }

  private long last(Activity activity) {
    return Math.round(1000 * times.seconds(activity, 0));
  }

  /** Runs a frame, waits for 128 ms, and begins the next so that the first has ended. */
  private void frameAndWait() {
    game.frames(1);
    spend(128);
    game.frameWithoutDrawing(1.0 / 60);
  }

  @Test
  void eachPartOfAFrameHasItsOwnTime() {
    frameAndWait();
    assertEquals(7, last(Activity.UPDATE));
    assertEquals(8, last(Activity.ROOT));
    assertEquals(16, last(Activity.LOWERING));
    assertEquals(0, last(Activity.DRAWING));
    assertEquals(0, last(Activity.OVERLAY));
    assertEquals(128, last(Activity.IDLE));
    assertEquals(0.159, times.whole(0), 1e-9);
  }

  @Test
  void thePanelAndTheOutlinesAreNotTheGames() {
    game.tap(Key.F3);
    game.tap(Key.F8);
    frameAndWait();
    assertEquals(32 + 64, last(Activity.OVERLAY));
    assertEquals(7, last(Activity.UPDATE));
    assertEquals(8, last(Activity.ROOT));
    assertEquals(16, last(Activity.LOWERING));
    assertEquals(0, last(Activity.DRAWING));
  }

  @Test
  void aFrameThatIsNotDrawnHasOnlyAnUpdate() {
    game.frameWithoutDrawing(1.0 / 60);
    spend(128);
    game.frames(1);
    assertEquals(7, last(Activity.UPDATE));
    assertEquals(0.135, times.whole(0), 1e-9);
  }

  @Test
  void theBackendHasTheDrawing() {
    times.clock = () -> spend(1);
    frameAndWait();
    assertTrue(last(Activity.DRAWING) > 0);
  }

  @Test
  void meansAndTheWorstAreOfTheFramesThatAreKept() {
    game.frameWithoutDrawing(1.0 / 60);
    spend(1000);
    for (int i = 0; i < FrameTimes.KEPT; i++) {
      game.frameWithoutDrawing(1.0 / 60);
    }
    assertEquals(1.007, times.worst(), 1e-9);
    assertEquals(0.007 + 1.0 / FrameTimes.KEPT, times.mean(), 1e-9);
    game.frameWithoutDrawing(1.0 / 60);
    assertEquals(0.007, times.worst(), 1e-9);
    assertEquals(0.007, times.mean(Activity.UPDATE), 1e-9);
  }

  @Test
  void theGraphStacksTheTimesInTheirColours() {
    game.resize(1280, 720);
    game.tap(Key.F3);
    game.frames(1);
    game.frames(1);
    // The newest bar is at the right. It starts 95 pixels down, and a millisecond is 1.62 of them.
    assertEquals(0xFF4FD6A0, game.screenshot().argb(301, 95 - 6));
    assertEquals(0xFFFFD54A, game.screenshot().argb(301, 95 - 18));
    assertEquals(0xFF5AB4FF, game.screenshot().argb(301, 95 - 38));
  }
}
