package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import kinora.engine.api.Registration;
import kinora.engine.app.choreography.Choreography;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.mode.ModeChanged;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Phase;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ModesTest {
  record Count(int value) {}

  /** Counts everything that must stand still, and may pause from inside any of it. */
  private static final class Busy implements Scene {
    final Context context;
    final Random random;
    final Set<String> ran = new HashSet<>();
    final Registration autosave;
    int count;

    Busy(Context context, long seed) {
      this.context = context;
      random = new Random(seed);
      context.timers().every(0.004, () -> advance("timer"));
      context.onPhysics(dt -> advance("physics"));
      for (Phase phase : List.of(Phase.UPDATE, Phase.LATE_UPDATE)) {
        context.ecs().add(EcsSystem.of(phase.name(), phase).run(tick -> advance(phase.name())));
      }
      SaveSlot<Count> slot = SaveSlot.of("run", Count.class);
      autosave = context.autosave(slot, 0.1, () -> new Count(advance("autosave")));
    }

    int advance(String what) {
      assertTrue(context.modes().isSimulating(), what);
      ran.add(what);
      if (random.nextInt(40) == 0) {
        context.modes().enter(Apps.Flow.PAUSED);
      }
      return ++count;
    }

    @Override
    public void update(double dt, Intents intents) {
      advance("update");
    }
  }

  @Property(tries = 15, seed = "9")
  void nothingOfTheGameAdvancesInAModeThatDoesNotSimulate(@ForAll long seed) {
    try (var game =
        App.game(Apps.WITH_MODES, context -> new Busy(context, seed)).headless(16, 16)) {
      Busy busy = game.world().scene(Busy.class);
      Context context = busy.context;
      var dance = Choreography.of("dance").step(1000);
      context.director().play(dance);
      Supplier<List<Object>> state =
          () -> List.of(busy.count, context.time().total(), context.director().playhead(dance));
      for (int frame = 0; frame < 200; frame++) {
        if (busy.random.nextInt(3) == 0) {
          context.modes().enter(busy.random.nextInt(4) == 0 ? Apps.Flow.PAUSED : Apps.Flow.PLAYING);
        }
        boolean paused = context.modes().is(Apps.Flow.PAUSED);
        List<Object> before = state.get();
        double real = context.time().real();
        game.frameWithoutDrawing(0.001 + 0.03 * busy.random.nextDouble());
        assertEquals(paused, before.equals(state.get()));
        assertTrue(context.time().real() > real);
      }
      assertEquals(
          Set.of("update", "timer", "UPDATE", "physics", "LATE_UPDATE", "autosave"), busy.ran);
      busy.autosave.remove(); // It would write as the scene leaves, in any mode.
    }
  }

  @Test
  void anUndeclaredTransitionThrowsAndADeclaredOneIsAnEvent() {
    try (var game = Apps.start(Apps.WITH_MODES)) {
      Context context = game.world().context();
      List<ModeChanged> changes = new ArrayList<>();
      context.events().on(ModeChanged.class, changes::add);
      context.modes().enter(Apps.Flow.OVER);
      var refusal =
          assertThrows(IllegalStateException.class, () -> context.modes().enter(Apps.Flow.PAUSED));
      Apps.assertSays("allow(OVER, PAUSED)", refusal.getMessage());
      Apps.steps(game, 1);
      assertEquals(List.of(new ModeChanged(Apps.Flow.PLAYING, Apps.Flow.OVER)), changes);
    }
  }

  @Test
  void timersFollowTheScaleAndHitStopButRealOnesDoNot() {
    try (var game = Apps.start(Apps.CONFIG)) {
      Context context = game.world().context();
      var simulated = new AtomicInteger();
      var real = new AtomicInteger();
      context.timers().every(0.1, simulated::incrementAndGet);
      context.timers().after(0.1, () -> simulated.addAndGet(100)).remove();
      context.realTimers().every(0.1, real::incrementAndGet);
      context.time().setScale(0.5);
      context.time().hitStop(0.2);
      game.frames(60);
      assertEquals(0.4, context.time().total(), 1e-9);
      assertEquals(List.of(4, 10), List.of(simulated.get(), real.get()));
      assertThrows(IllegalArgumentException.class, () -> context.time().setScale(Double.NaN));
    }
  }
}
