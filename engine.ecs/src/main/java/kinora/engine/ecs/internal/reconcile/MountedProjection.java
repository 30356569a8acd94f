package kinora.engine.ecs.internal.reconcile;

import static kinora.engine.ecs.entity.Entities.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.BooleanSupplier;
import kinora.engine.ecs.internal.motion.LiveView;
import kinora.engine.ecs.internal.motion.MovingViews;
import kinora.engine.ecs.internal.store.DeferredFailures;
import kinora.engine.ecs.projection.SceneSwitch;
import kinora.engine.ecs.projection.View.Why;
import org.jspecify.annotations.Nullable;

/** One projection in one world. Decides when it is reconciled, and whether played or direct. */
final class MountedProjection<T> {
  enum Presence {
    ABSENT,
    HIDDEN,
    SHOWN
  }

  static final BooleanSupplier UNLIMITED = () -> true;

  final ViewLifecycle<T> views;
  final ListDiff<T> diff;

  /** What the scenes ask for, which the next {@link #reconcile} brings about. */
  Presence wanted = Presence.ABSENT;

  /** Whether the next reconcile runs every view again, directly. */
  boolean rerun;

  /** How many items the projection had when last asked. */
  int itemCount;

  private final MovingViews motions;
  private final DeferredFailures failures;
  private Presence presence = Presence.ABSENT;
  private @Nullable ProjectionSpec<T> replacement;
  private @Nullable List<T> lastItems;
  private SceneSwitch seenSwitch = SceneSwitch.NONE;
  private boolean rerunFailed;
  private long seenVersion;
  private long seenLoads;

  MountedProjection(ProjectionSpec<T> spec, MovingViews motions, ViewDirectory directory) {
    this.motions = motions;
    failures = motions.structure.failures;
    views = new ViewLifecycle<>(spec, motions, directory);
    diff = new ListDiff<>(views);
  }

  ProjectionSpec<T> spec() {
    return replacement != null ? replacement : views.spec;
  }

  @SuppressWarnings("unchecked") // A rerun replaces every item before any is used as a T.
  void replace(ProjectionSpec<?> spec) {
    replacement = (ProjectionSpec<T>) spec;
    rerun = true;
  }

  /** Whether a change of scene or of projection is waiting. */
  boolean isDue() {
    return wanted != presence || replacement != null;
  }

  boolean isComplete() {
    return wanted == presence && !diff.partial;
  }

  boolean isLeaving() {
    return wanted == Presence.ABSENT && (presence != Presence.ABSENT || views.exiting > 0);
  }

  long[] entities() {
    return Arrays.stream(diff.order, 0, diff.size)
        .mapToLong(entry -> views.entries.entities[entry])
        .filter(entity -> entity != NONE)
        .toArray();
  }

  /** Brings the views up to date. Costs the same at any size if nothing has changed. */
  void reconcile(boolean live, SceneSwitch sceneSwitch, BooleanSupplier mayAdd) {
    if (replacement != null) {
      takeReplacement(replacement);
    }
    ProjectionSpec<T> spec = views.spec;
    Presence before = presence;
    Presence after = wanted;
    boolean loaded = seenLoads != spec.model.loads();
    boolean stale =
        rerun
            || diff.partial
            || seenVersion != spec.model.version()
            || (spec.readsSwitch && !seenSwitch.equals(sceneSwitch));
    boolean force = rerun;
    rerun = false;
    seenVersion = spec.model.version();
    seenLoads = spec.model.loads();
    seenSwitch = sceneSwitch;
    if (before == after && (!stale || (after == Presence.ABSENT && views.exiting == 0))) {
      return;
    }
    presence = after;
    boolean onScreen =
        before != Presence.HIDDEN
            && after != Presence.HIDDEN
            && (before != after || !(loaded || force));
    boolean played = live && onScreen;
    views.hidden = after == Presence.HIDDEN || before == Presence.HIDDEN;
    views.begin(played, before == after ? Why.CHANGE : Why.MOUNT);
    force |= rerunFailed;
    int failuresBefore = failures.count();
    match(after == Presence.ABSENT, force, sceneSwitch, mayAdd);
    rerunFailed = force && failures.count() != failuresBefore;
    views.runHooks();
    if (!played) {
      motions.finish(views::equals);
    }
    if (before != after && after != Presence.ABSENT && views.hidden) {
      setHidden(after == Presence.HIDDEN, live);
    }
  }

  @SuppressWarnings("ReferenceEquality") // The same immutable list has the same views.
  private void match(
      boolean empty, boolean force, SceneSwitch sceneSwitch, BooleanSupplier mayAdd) {
    List<T> items;
    try {
      items =
          empty
              ? List.of()
              : Objects.requireNonNull(
                  views.spec.from.apply(sceneSwitch),
                  () -> "The " + views.spec + " was given a null list; give List.of() for nothing");
    } catch (Throwable failure) {
      views.report(null, failure);
      return;
    }
    if (items != lastItems || force || diff.partial) {
      int failuresBefore = failures.count();
      itemCount = items.size();
      diff.run(items instanceof RandomAccess ? items : new ArrayList<>(items), force, mayAdd);
      // After a failure the next commit tries again, even with the same list.
      lastItems = failures.count() == failuresBefore ? items : null;
    }
  }

  private void setHidden(boolean hidden, boolean live) {
    views.hidden = hidden;
    views.begin(live, Why.MOUNT);
    if (hidden) {
      stopLoops();
    }
    for (long entity : entities()) {
      views.hideOrBringIn(entity);
    }
    views.runHooks();
  }

  private void takeReplacement(ProjectionSpec<T> spec) {
    stopLoops();
    views.spec = spec;
    replacement = null;
    for (long entity : entities()) {
      LiveView<?> view = motions.existing(entity);
      views.place(entity, view != null && view.lifted);
    }
  }

  /** Takes the loops' offsets off. The next live frame starts them again. */
  void stopLoops() {
    if (views.spec.loop != null) {
      for (long entity : entities()) {
        LiveView<?> view = motions.existing(entity);
        if (view != null) {
          view.stopLoop();
        }
      }
    }
    views.loopsOwed = true;
  }

  void startOwedLoops() {
    if (views.loopsOwed && presence == Presence.SHOWN) {
      views.loopsOwed = false;
      if (views.spec.loop != null) {
        for (long entity : entities()) {
          views.startLoop(entity, Why.MOUNT);
        }
      }
    }
  }

  @Override
  public String toString() {
    return presence == Presence.ABSENT && views.exiting == 0
        ? "not mounted"
        : diff.size + (views.hidden ? " hidden" : "") + " views, " + views.exiting + " exiting";
  }
}
