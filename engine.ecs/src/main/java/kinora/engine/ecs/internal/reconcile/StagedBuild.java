package kinora.engine.ecs.internal.reconcile;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import kinora.engine.ecs.internal.store.DeferredFailures;
import kinora.engine.ecs.projection.SceneSwitch;

/** A scene that is prepared over several frames, within a budget of time for each. */
final class StagedBuild {
  final String from;
  final String scene;
  boolean built;

  private final List<MountedProjection<?>> mounts;
  private final double budget;
  private boolean budgetStarted;
  private long budgetStart;
  private boolean spawnedOne;
  private double progress;

  StagedBuild(String from, String scene, List<MountedProjection<?>> mounts, double budget) {
    this.from = from;
    this.scene = scene;
    this.mounts = mounts;
    this.budget = budget;
  }

  /** Whether a projection is this build's alone, rather than shared with a scene on show. */
  boolean paces(MountedProjection<?> mount) {
    return mount.wanted == MountedProjection.Presence.HIDDEN && mounts.contains(mount);
  }

  void newFrame() {
    budgetStarted = false;
    spawnedOne = false;
  }

  double left(LongSupplier clock) {
    long now = clock.getAsLong();
    if (!budgetStarted) {
      budgetStarted = true;
      budgetStart = now;
    }
    return Math.max(0, budget - (now - budgetStart) / 1e9);
  }

  SceneSwitch sceneSwitch() {
    return new SceneSwitch(from, scene, progress);
  }

  /** Does a frame's share of the work. Returns false if a view or a check failed. */
  boolean step(List<BooleanSupplier> checks, DeferredFailures failures, LongSupplier clock) {
    int failuresBefore = failures.count();
    boolean complete = true;
    double done = 0;
    double total = checks.size();
    for (MountedProjection<?> mount : mounts) {
      if (paces(mount)) {
        mount.reconcile(false, sceneSwitch(), () -> mayAdd(clock));
        complete &= mount.isComplete();
        done += mount.diff.size;
        total += mount.itemCount;
      }
    }
    for (BooleanSupplier check : checks) {
      try {
        boolean ready = check.getAsBoolean();
        complete &= ready;
        done += ready ? 1 : 0;
      } catch (Throwable failure) {
        failures.report("a check of the build of scene '" + scene + "'", failure);
      }
    }
    built = complete;
    progress = complete ? 1 : Math.min(1, done / Math.max(1, total));
    return failures.count() == failuresBefore;
  }

  private boolean mayAdd(LongSupplier clock) {
    boolean may = left(clock) > 0 || !spawnedOne;
    spawnedOne = true;
    return may;
  }
}
