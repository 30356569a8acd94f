package kinora.engine.ecs.internal.reconcile;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.api.internal.check.Require;
import kinora.engine.ecs.internal.reconcile.MountedProjection.Presence;
import kinora.engine.ecs.internal.store.EntityStore;
import kinora.engine.ecs.projection.Hidden;

/** The scenes of a world, and from them the presence that each projection should have. */
final class ScenePresence {
  enum State {
    HELD,
    SHOWN,
    /** Unmounted, with views that may still be exiting. */
    LEAVING,
    /** Unmounted without having been shown. */
    DROPPED
  }

  private static final class Scene {
    final String name;
    final Set<MountedProjection<?>> mounts = new LinkedHashSet<>();
    final List<Long> adopted = new ArrayList<>();
    State state = State.HELD;
    boolean adoptedHidden;

    Scene(String name) {
      this.name = name;
    }

    boolean isMounted() {
      return state == State.HELD || state == State.SHOWN;
    }
  }

  private final EntityStore store;
  private final Collection<MountedProjection<?>> allMounts;
  private final Map<String, Scene> byName = new LinkedHashMap<>();

  /** Whether {@link #tidy} has anything to look at. */
  private boolean unsettled;

  ScenePresence(EntityStore store, Collection<MountedProjection<?>> allMounts) {
    this.store = store;
    this.allMounts = allMounts;
  }

  boolean is(String name, State state) {
    Scene scene = byName.get(name);
    return scene != null && scene.state == state;
  }

  void add(String name, List<MountedProjection<?>> mounts, State state) {
    Scene scene = byName.get(Require.named("scene", name));
    if (scene == null || !scene.isMounted()) {
      if (scene != null) {
        release(scene);
      }
      scene = new Scene(name);
      byName.put(name, scene);
    }
    scene.mounts.addAll(mounts);
    scene.state = state;
    decide();
  }

  void show(String name) {
    Scene scene = known(name);
    if (!scene.isMounted()) {
      throw new IllegalArgumentException("Scene '" + name + "' is leaving; mount it again");
    }
    scene.state = State.SHOWN;
    decide();
  }

  void remove(String name) {
    Scene scene = known(name);
    if (scene.isMounted()) {
      scene.state = scene.state == State.SHOWN ? State.LEAVING : State.DROPPED;
      decide();
    }
  }

  void adopt(String name, long entity) {
    Scene scene = known(name);
    store.add(entity, new Hidden());
    scene.adopted.add(entity);
    scene.adoptedHidden = true;
  }

  /** Takes a projection that is being removed out of every scene. */
  void forget(MountedProjection<?> mount) {
    byName.values().forEach(scene -> scene.mounts.remove(mount));
    decide();
  }

  private Scene known(String name) {
    Scene scene = byName.get(name);
    if (scene == null) {
      throw new IllegalArgumentException(
          "There is no scene '" + name + "'; the scenes are " + byName.keySet());
    }
    return scene;
  }

  private void decide() {
    unsettled = true;
    allMounts.forEach(mount -> mount.wanted = Presence.ABSENT);
    for (Scene scene : byName.values()) {
      for (MountedProjection<?> mount : scene.mounts) {
        if (scene.state == State.SHOWN) {
          mount.wanted = Presence.SHOWN;
        } else if (scene.state == State.HELD && mount.wanted == Presence.ABSENT) {
          mount.wanted = Presence.HIDDEN;
        }
      }
    }
  }

  /** Reveals what shown scenes have adopted, and ends the scenes whose last view has gone. */
  void tidy() {
    if (!unsettled) {
      return;
    }
    unsettled = false;
    for (Scene scene : List.copyOf(byName.values())) {
      if (scene.state == State.SHOWN && scene.adoptedHidden) {
        if (scene.mounts.stream().anyMatch(MountedProjection::isDue)) {
          unsettled = true;
        } else {
          scene.adoptedHidden = false;
          scene.adopted.forEach(entity -> store.remove(entity, Hidden.class));
        }
      } else if (!scene.isMounted()) {
        if (scene.mounts.stream().anyMatch(MountedProjection::isLeaving)) {
          unsettled = true;
        } else {
          byName.remove(scene.name);
          release(scene);
        }
      }
    }
  }

  private void release(Scene scene) {
    scene.adopted.forEach(store::despawn);
    store.despawnOwnedBy(scene.name);
  }

  Map<String, String> describe() {
    Map<String, String> states = new LinkedHashMap<>();
    byName.forEach((name, scene) -> states.put(name, scene.state.toString()));
    return states;
  }
}
