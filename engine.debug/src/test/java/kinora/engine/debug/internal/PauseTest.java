package kinora.engine.debug.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Node;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PauseTest {
  private static final double STEP = 1.0 / 120;

  private static final class Steps implements World, CanonicalWrite {
    final List<Double> dts = new ArrayList<>();
    final List<Input> inputs = new ArrayList<>();
    int drawn;

    @Override
    public Bounds bounds() {
      return Bounds.of(8, 6);
    }

    @Override
    public void update(double dt, Input input) {
      dts.add(dt);
      inputs.add(input);
    }

    @Override
    public Node root() {
      drawn++;
      return Node.group(List.of());
    }

    @Override
    public void writeTo(StateHasher hasher) {
      dts.forEach(dt -> hasher.i64(Double.doubleToLongBits(dt)));
    }
  }

  private final Game<Steps> rules = Game.of(host -> new Steps());
  private final Headless<Steps> game = rules.headless(8, 6);
  private final Steps world = game.world();

  @AfterEach
  void close() {
    game.close();
  }

  @Test
  void whilePausedNoStepRunsAndTheSceneKeepsDrawing() {
    game.tap(Key.P);
    game.frame(0.1);
    game.frame(0.1);
    assertEquals(List.of(), world.dts);
    assertEquals(2, world.drawn);
  }

  @Test
  void oAdvancesExactlyOneWholeStepAndOnlyWhilePaused() {
    game.tap(Key.O);
    game.tap(Key.P);
    game.frame(0.1);
    game.press(Key.O);
    game.frame(0.1);
    game.press(Key.O);
    game.frame(0.1);
    assertEquals(List.of(STEP), world.dts);
  }

  @Test
  void pausedTimeIsNeverSimulated() {
    game.tap(Key.P);
    game.frames(600);
    game.tap(Key.P);
    game.frame(0.005);
    assertEquals(List.of(0.005), world.dts);
  }

  @Test
  void theGameSeesNeitherKeyAndOtherEdgesWaitForTheNextStep() {
    game.press(Key.P);
    game.type("p");
    game.tap(Key.SPACE);
    game.type(" ");
    game.frames(3);
    game.press(Key.O);
    game.type("o");
    game.frame(0);
    Input input = world.inputs.get(0);
    assertSame(ButtonState.UP, input.key(Key.P));
    assertSame(ButtonState.UP, input.key(Key.O));
    assertTrue(input.key(Key.SPACE).wasPressed());
    assertEquals(" ", input.text());
  }

  @Test
  void aPauseKeyThatWasReleasedInAnotherWindowWorksAgain() {
    game.press(Key.P);
    game.setFocused(false);
    game.setFocused(true);
    game.press(Key.P);
    game.frame(0.005);
    assertEquals(List.of(0.005), world.dts);
  }

  @Test
  void theInspectorIsReadOnPausingAndAfterEachSingleStep() {
    var reads = new AtomicInteger();
    assertTrue(game.host().inspector().isEnabled());
    game.host().inspector().watch("reads", reads::incrementAndGet);
    game.frames(3);
    assertEquals(0, reads.get());
    game.tap(Key.P);
    game.frames(3);
    game.tap(Key.O);
    game.frames(3);
    assertEquals(2, reads.get());
  }

  @Test
  void aRunWithPausesReplays(@TempDir Path folder) {
    Path file = folder.resolve("paused.krec");
    try (var recorded = rules.recordTo(file).headless(8, 6)) {
      for (Key key : List.of(Key.A, Key.P, Key.O, Key.P)) {
        recorded.tap(key);
        recorded.frame(0.005);
      }
    }
    try (var replay = rules.replay(file)) {
      replay.playToEnd();
      assertEquals(List.of(0.005, STEP, 0.005), replay.world().dts);
    }
  }
}
