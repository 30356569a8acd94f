package kinora.engine.app.internal.scene;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import kinora.engine.api.Registration;
import kinora.engine.app.internal.clock.TimerQueue;
import kinora.engine.app.internal.storage.Autosave;
import kinora.engine.app.save.SaveSlot;

/** The autosaves of one scene, and their timers. */
final class SceneAutosaves {
  private final SharedParts shared;
  private final TimerQueue timers = new TimerQueue();
  private final TimerQueue coveredTimers = new TimerQueue();
  private final Set<Autosave> running = new LinkedHashSet<>();
  private boolean ended;

  SceneAutosaves(SharedParts shared) {
    this.shared = shared;
  }

  Registration add(SaveSlot<?> slot, double seconds, Supplier<? extends Record> value) {
    TimerQueue.checkPeriod(seconds);
    requireNonNull(slot, "slot");
    requireNonNull(value, "value");
    if (ended) {
      return () -> {};
    }
    Autosave autosave = shared.saves.autosave(slot, value);
    running.add(autosave);
    Registration timer = timers.every(seconds, autosave::writeOnTime);
    Registration covered = coveredTimers.every(seconds, () -> autosave.writeCovered(false));
    return () -> {
      timer.remove();
      covered.remove();
      running.remove(autosave);
      autosave.end();
    };
  }

  void endFrame(double simulated, boolean fadingOut) {
    List.copyOf(running).forEach(autosave -> autosave.endFrame(fadingOut));
    timers.advance(simulated, () -> simulated > 0 && shared.modes.isSimulating());
  }

  /** Counts the time that a scene above has simulated, since that may change their values. */
  void passCovered(double simulated) {
    coveredTimers.advance(simulated, () -> simulated > 0);
  }

  /** Writes now, since the process may end before this scene can leave. */
  void writeEarly() {
    List.copyOf(running).forEach(autosave -> autosave.writeCovered(true));
  }

  /** Ends them all, having each write once more if the scene's state is whole. */
  void end(boolean whole) {
    ended = true;
    List<Autosave> last = List.copyOf(running);
    running.clear();
    last.forEach(Autosave::end);
    if (whole) {
      last.forEach(Autosave::writeLast);
    }
  }
}
