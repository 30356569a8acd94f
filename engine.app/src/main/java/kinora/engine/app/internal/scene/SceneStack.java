package kinora.engine.app.internal.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import kinora.engine.api.Bounds;
import kinora.engine.api.internal.hosting.Closer;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.internal.clock.TimerQueue;
import org.jspecify.annotations.Nullable;

/** The scenes, the changes that wait for the end of a step, and the fade. */
final class SceneStack implements AutoCloseable {
  /** Takes so many scenes off, and then perhaps puts one on. */
  record Change(
      int leaving,
      @Nullable Function<? super Context, ? extends Scene> entering,
      double seconds,
      Color color) {}

  private final SharedParts shared;
  private final List<SceneContext> scenes = new ArrayList<>();
  private final Queue<Change> changes = new ArrayDeque<>();
  private @Nullable Change fade;
  private boolean fadingOut;
  private double cover;

  SceneStack(SharedParts shared) {
    this.shared = shared;
  }

  /** Returns the scenes from the bottom up. */
  List<SceneContext> all() {
    return scenes;
  }

  @Nullable SceneContext top() {
    return scenes.isEmpty() ? null : scenes.get(scenes.size() - 1);
  }

  boolean isFading() {
    return fade != null;
  }

  boolean isFadingOut() {
    return fadingOut;
  }

  /** Returns whether a change waits for the end of the step, or for a fade. */
  boolean isChanging() {
    return !changes.isEmpty();
  }

  void request(Change change) {
    if (change.seconds == 0) {
      changes.add(change);
    } else if (!fadingOut) {
      fade = change;
      fadingOut = true;
      changes.add(change);
    }
  }

  /** Moves the fade on, and makes the changes that are due. Those behind a fade wait for it. */
  void advance(double dt) {
    if (fade != null) {
      cover = Math.max(0, Math.min(1, cover + (fadingOut ? 2 : -2) * dt / fade.seconds));
      if (!fadingOut && cover < TimerQueue.SLACK) {
        cover = 0;
        fade = null;
      }
    }
    for (int left = changes.size(); left > 0; left--) {
      if (changes.element().seconds > 0) {
        if (cover < 1 - TimerQueue.SLACK) {
          return;
        }
        fadingOut = false;
      }
      make(changes.remove());
    }
    if (scenes.isEmpty() && changes.isEmpty()) {
      shared.host.quit();
    }
  }

  void endFrame() {
    SceneContext top = top();
    if (top != null) {
      double simulated = top.simulated();
      scenes.forEach(scene -> scene.endFrame(fadingOut));
      covered().forEach(scene -> scene.autosaves.passCovered(simulated));
    }
  }

  private List<SceneContext> covered() {
    return scenes.subList(0, Math.max(0, scenes.size() - 1));
  }

  private void make(Change change) {
    // The newcomer finds in the cache the assets that it shares with those who leave.
    try (var released = new Closer()) {
      for (int left = Math.min(change.leaving, scenes.size()); left > 0; left--) {
        SceneContext leaving = scenes.remove(scenes.size() - 1);
        released.add(leaving.assets());
        leaving.close();
      }
      if (change.entering != null) {
        enter(change.entering);
      }
    }
  }

  void enter(Function<? super Context, ? extends Scene> maker) {
    var context = new SceneContext(shared, new SceneRequests(this, 0, Color.BLACK));
    scenes.add(context);
    context.make(maker);
  }

  /** Returns what the fade lays over the screen. */
  Node veil() {
    if (fade == null) {
      return Node.empty();
    }
    Bounds visible = shared.host.visibleBounds();
    return Node.fill(
        Rect.centered(Point.ORIGIN, 2 * visible.width(), 2 * visible.height()),
        fade.color.withAlpha(fade.color.alpha() * cover));
  }

  @Override
  public void close() {
    try (var all = new Closer()) {
      for (SceneContext scene : scenes) {
        all.add(scene.assets());
        all.add(scene::close);
      }
      List<SceneContext> covered = List.copyOf(covered());
      scenes.clear();
      covered.forEach(scene -> scene.autosaves.writeEarly());
    }
  }
}
