package kinora.engine.ecs.internal.store;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import kinora.engine.api.Registration;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Phase;

/** A world's systems, and the running of a phase. */
public final class SystemSchedule {
  private static final BoundSystem[] NONE = {};

  private final EntityStore store;
  private final Predicate<String> isSceneActive;
  private final Map<String, BoundSystem> byName = new LinkedHashMap<>();

  /** Each array is replaced and never changed, so a phase may add and remove systems. */
  private final Map<Phase, BoundSystem[]> byPhase = new EnumMap<>(Phase.class);

  private boolean timing;

  public SystemSchedule(EntityStore store, Predicate<String> isSceneActive) {
    this.store = store;
    this.isSceneActive = isSceneActive;
  }

  public Registration add(EcsSystem system) {
    SystemSpec spec = (SystemSpec) system;
    if (byName.containsKey(spec.name())) {
      throw new IllegalArgumentException(
          "There is already a " + spec + "; remove it first, or use another name");
    }
    BoundSystem bound;
    try {
      bound = new BoundSystem(store, spec);
    } catch (IllegalArgumentException cause) {
      throw new IllegalArgumentException("Cannot add " + spec + ". " + cause.getMessage(), cause);
    }
    byName.put(spec.name(), bound);
    index(spec.phase());
    return () -> {
      if (byName.remove(spec.name(), bound)) {
        bound.close();
        index(spec.phase());
      }
    };
  }

  private void index(Phase phase) {
    byPhase.put(
        phase,
        byName.values().stream()
            .filter(system -> system.spec.phase() == phase)
            .toArray(BoundSystem[]::new));
  }

  /** Runs a phase, applies what it queued, and throws what no handler took. */
  public void run(Phase phase, double dt) {
    EntityStructure structure = store.structure;
    structure.enter();
    for (BoundSystem system : byPhase.getOrDefault(phase, NONE)) {
      if (system.removed || structure.failures.isPending()) {
        continue;
      }
      if (system.cursor.filter.hasEmptyTerm() || !isInScene(system.spec.scenes())) {
        system.skipped = true;
        continue;
      }
      boolean timed = timing;
      long start = timed ? System.nanoTime() : 0;
      try {
        system.run(dt);
      } catch (Throwable failure) {
        structure.failures.report(system.spec.toString(), failure);
      }
      if (timed) {
        system.nanos += System.nanoTime() - start;
      }
    }
    structure.leave();
  }

  private boolean isInScene(List<String> scenes) {
    for (int i = 0; i < scenes.size(); i++) {
      if (isSceneActive.test(scenes.get(i))) {
        return true;
      }
    }
    return scenes.isEmpty();
  }

  public void setTiming(boolean on) {
    timing = on;
    resetTimes();
  }

  public void resetTimes() {
    if (timing) {
      byName.values().forEach(system -> system.nanos = 0);
    }
  }

  /** Seconds by name since the last reset, in the order of running; empty unless timing is on. */
  public Map<String, Double> times() {
    return timing ? inOrder(system -> system.nanos / 1e9) : Map.of();
  }

  /** Each system's phase and state by name, in the order of running. */
  public Map<String, String> describe() {
    return inOrder(system -> system.spec.phase() + (system.skipped ? ", skipped" : ""));
  }

  private <V> Map<String, V> inOrder(Function<BoundSystem, V> value) {
    Map<String, V> values = new LinkedHashMap<>();
    byPhase.values().stream()
        .flatMap(Arrays::stream)
        .forEach(system -> values.put(system.spec.name(), value.apply(system)));
    return values;
  }
}
