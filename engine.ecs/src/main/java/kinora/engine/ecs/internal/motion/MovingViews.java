package kinora.engine.ecs.internal.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import kinora.engine.ecs.internal.store.EntitySlots;
import kinora.engine.ecs.internal.store.EntityStructure;
import kinora.engine.ecs.projection.Driver;
import org.jspecify.annotations.Nullable;

/** A world's moving views. Those that are exiting make up the despawn queue. */
public final class MovingViews {
  public final EntityStructure structure;
  Driver driver = new ClockDriver();

  private @Nullable LiveView<?>[] bySlot = new LiveView<?>[0];
  private final List<LiveView<?>> busy = new ArrayList<>();

  public MovingViews(EntityStructure structure) {
    this.structure = structure;
  }

  public void setDriver(Driver driver) {
    this.driver = driver;
  }

  /** The view of a live entity, if it has one. */
  public @Nullable LiveView<?> existing(long entity) {
    int slot = EntitySlots.slotOf(entity);
    return slot < bySlot.length ? bySlot[slot] : null;
  }

  /** The view of a live entity, made if need be. */
  @SuppressWarnings("unchecked") // An entity has one home for life.
  public <T> LiveView<T> viewOf(ViewHome<T> home, long entity) {
    LiveView<?> view = existing(entity);
    if (view == null) {
      int slot = EntitySlots.slotOf(entity);
      if (slot >= bySlot.length) {
        bySlot = Arrays.copyOf(bySlot, 2 * slot + 16);
      }
      structure.separateRest(slot);
      view = new LiveView<>(this, home, entity);
      bySlot[slot] = view;
    }
    return (LiveView<T>) view;
  }

  /** Ends the view of an entity that is about to be despawned. */
  public void forget(long entity) {
    LiveView<?> view = existing(entity);
    if (view != null) {
      view.stop();
      view.stopLoop();
      view.dead = true;
      bySlot[EntitySlots.slotOf(entity)] = null;
    }
  }

  /** Has a view put at rest, and its home told, by the first sweep that finds it still. */
  public void watch(LiveView<?> view) {
    if (!view.busy) {
      view.busy = true;
      busy.add(view);
    }
  }

  public int busyCount() {
    return busy.size();
  }

  public void advance(double dt) {
    try {
      driver.advance(dt);
    } catch (Throwable failure) {
      structure.failures.report("the tween driver", failure);
    }
  }

  /** Finishes the motions of the views from the chosen homes. */
  public void finish(Predicate<ViewHome<?>> chosen) {
    for (int i = 0; i < busy.size(); i++) {
      if (chosen.test(busy.get(i).home)) {
        busy.get(i).finish();
      }
    }
  }

  /** Deals with the views whose motions have all ended. */
  public void sweep() {
    int kept = 0;
    for (int i = 0; i < busy.size(); i++) {
      LiveView<?> view = busy.get(i);
      if (!view.dead && view.isMoving()) {
        busy.set(kept++, view);
      } else {
        view.busy = false;
        view.conclude();
      }
    }
    while (busy.size() > kept) {
      busy.remove(busy.size() - 1);
    }
  }
}
