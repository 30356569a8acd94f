package kinora.engine.debug.internal;

import kinora.engine.api.Host;
import kinora.engine.api.Inspector;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.loop.internal.hook.Advance;
import kinora.engine.loop.internal.hook.FrameHook;
import org.jspecify.annotations.Nullable;

/** Joins the debugging aids to one run. */
public final class DebugHook implements FrameHook {
  private final Pause pause = new Pause();
  private final DebugInspector readings = new DebugInspector();
  private Advance last = Advance.ELAPSED;
  private @Nullable FileWatcher watcher;
  private @Nullable Overlay overlay;

  /** Called by {@link java.util.ServiceLoader}. */
  public DebugHook() {}

  @Override
  public void attach(Host host, AssetLibrary assets) {
    watcher = new FileWatcher(host, assets.reloader());
    overlay = new Overlay(host, readings);
  }

  @Override
  public WindowEvents intercept(WindowEvents game) {
    return new PauseKeys(pause, overlay == null ? game : new OverlayEvents(overlay, game));
  }

  @Override
  public Advance nextFrame() {
    if (watcher != null) {
      watcher.applyChanges();
    }
    if (overlay != null) {
      overlay.beginFrame();
    }
    Advance next = pause.nextFrame();
    if (next == Advance.NONE && last != Advance.NONE) {
      System.getLogger("kinora.debug")
          .log(System.Logger.Level.INFO, "Paused; O steps and P resumes" + readings.describe());
    }
    last = next;
    return next;
  }

  @Override
  public void beforeSteps() {
    if (overlay != null) {
      overlay.runRequests();
    }
  }

  @Override
  public Node decorate(Node scene) {
    Node marked = watcher == null ? scene : watcher.decorate(scene);
    return overlay == null ? marked : overlay.over(marked, last != Advance.ELAPSED);
  }

  @Override
  public void lowered(DrawList list) {
    if (overlay != null) {
      overlay.lowered(list);
    }
  }

  @Override
  public Inspector inspector() {
    return readings;
  }

  @Override
  public void worldDiscarded() {
    readings.clear();
    if (overlay != null) {
      overlay.forget();
    }
  }

  @Override
  public void close() {
    if (watcher != null) {
      watcher.close();
    }
  }
}
