package kinora.engine.loop;

import static kinora.engine.loop.Probe.STEP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.util.List;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Node;
import kinora.engine.core.time.CatchUp;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepsTest {
  @Test
  void aFrameIsWholeStepsAndOneRemainder() {
    try (var game = Probe.open()) {
      game.frame(0.02);
      assertEquals(List.of(STEP, STEP, 0.02 - 2 * STEP), game.world().dts());
    }
  }

  @Test
  void nothingCarriesOverBetweenFrames() {
    try (var game = Probe.open()) {
      game.frame(0.005);
      game.frame(0.005);
      assertEquals(List.of(0.005, 0.005), game.world().dts());
    }
  }

  @Test
  void aFrameThatLandsOnAStepBoundaryEndsInAStepOfZero() {
    try (var game = Probe.open()) {
      game.frame(1.0 / 60);
      game.frame(0);
      assertEquals(List.of(STEP, STEP, 0.0, 0.0), game.world().dts());
    }
  }

  @Test
  void aStallLosesItsExcessTime() {
    try (var game = Probe.open()) {
      game.frame(30);
      game.frame(0);
      assertEquals(0.25, game.world().seconds(), 1e-12);
    }
  }

  @Test
  void theTickRateAndTheClampCanBeSet() {
    try (var game = Probe.game().tickRate(4).maxFrameTime(0.625).headless(8, 6)) {
      game.frame(1);
      assertEquals(List.of(0.25, 0.25, 0.125), game.world().dts());
      assertEquals(0.625, game.host().frameSeconds());
    }
  }

  @Test
  void theSceneDrawnIsThePresentStateWithNoInterpolation() {
    try (var game = Probe.open()) {
      game.frame(0.01);
      assertEquals(List.of("before", "update", "update", "after", "root"), game.world().calls);
      assertEquals(1, game.host().interpolation());
    }
  }

  @Test
  void noStepRunsAndNoSceneIsReadUntilAFrameDoes() {
    try (var game = Probe.open()) {
      assertEquals(List.of(), game.world().calls);
      assertThrows(IllegalStateException.class, game::screenshot);
    }
  }

  @Property(tries = 100, seed = "1")
  void timeIsConserved(
      @ForAll @DoubleRange(min = 0.5, max = 1000) double rate,
      @ForAll @Size(max = 20) List<@DoubleRange(max = 0.4) @Scale(9) Double> frames) {
    try (var game = Probe.game().tickRate(rate).headless(8, 6)) {
      for (double seconds : frames) {
        game.world().steps.clear();
        game.frameWithoutDrawing(seconds);
        List<Double> dts = game.world().dts();
        assertEquals(Math.min(seconds, 0.25), game.world().seconds(), 1e-12);
        dts.subList(0, dts.size() - 1).forEach(dt -> assertEquals(1 / rate, dt));
        double remainder = dts.get(dts.size() - 1);
        assertTrue(remainder >= 0 && remainder <= 1 / rate, "remainder " + remainder);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
  void senselessSettingsAreRefusedByName(double value) {
    assertRefused("tickRate", () -> Probe.game().tickRate(value));
    assertRefused("tickRate", () -> Probe.game().fixedStep(value));
    assertRefused("maxFrameTime", () -> Probe.game().maxFrameTime(value));
    assertRefused("deadZone", () -> Probe.game().deadZone(value - 1));
    assertRefused("Bounds", () -> Bounds.of(1, value));
    try (var game = Probe.open()) {
      assertRefused("seconds", () -> game.frame(value - 1));
    }
  }

  @Test
  void optionsLeaveTheOriginalGameAlone() {
    Game<Probe> original = Probe.game();
    assertNotSame(original, original.tickRate(1));
    try (var game = original.headless(8, 6)) {
      game.frame(0.01);
      assertEquals(STEP, game.world().dts().get(0));
    }
  }

  @Test
  void aPacedFixedStepRunsAtMostOnceAFrame() {
    try (var game = Probe.game().fixedStep(10).headless(8, 6)) {
      game.frame(0.04);
      assertEquals(List.of("before", "after", "root"), game.world().calls);
      assertEquals(0.4, game.host().interpolation(), 1e-9);
      game.frame(0.25);
      assertEquals(List.of(0.1), game.world().dts());
    }
  }

  @Test
  void aFixedStepCatchesUpWithinItsBudget() {
    try (var game = Probe.game().fixedStep(100, CatchUp.of(8, 0)).headless(8, 6)) {
      game.frame(0.035);
      assertEquals(List.of(0.01, 0.01, 0.01), game.world().dts());
      assertEquals(0.5, game.host().interpolation(), 1e-9);
      game.frame(0.2);
      assertEquals(3 + 8, game.world().steps.size());
    }
  }

  @Test
  void aReplacementStartsWithAnEmptyFixedClock() {
    try (var game = Probe.game().fixedStep(100, CatchUp.of(2, 20)).headless(8, 6)) {
      game.tap(Key.R);
      game.frame(0.109);
      game.frame(0.002);
      assertEquals(List.of(), game.world().dts());
      assertEquals(0.2, game.host().interpolation(), 1e-9);
    }
  }

  @Test
  void aSteadyFrameAllocatesUnderOneKilobyte() {
    World empty =
        new World() {
          final Node scene = Node.group(List.of());

          @Override
          public Bounds bounds() {
            return Bounds.of(80, 60);
          }

          @Override
          public void update(double dt, Input input) {}

          @Override
          public Node root() {
            return scene;
          }
        };
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    try (var game = Game.of(host -> empty).backend("software").headless(80, 60)) {
      game.press(Key.LEFT);
      game.movePointer(1, 1);
      game.frames(10);
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 1000; i++) {
        game.movePointer(i % 80, 5);
        game.frame(1.0 / 60);
      }
      long each = (threads.getCurrentThreadAllocatedBytes() - before) / 1000;
      assertTrue(each < 1024, each + " bytes a frame");
    }
  }

  private static void assertRefused(String name, Executable call) {
    String message = assertThrows(IllegalArgumentException.class, call).getMessage();
    assertTrue(message.contains(name), message);
  }
}
