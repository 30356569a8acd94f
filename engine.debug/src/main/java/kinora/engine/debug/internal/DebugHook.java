package kinora.engine.debug.internal;

import java.util.function.BooleanSupplier;
import kinora.engine.api.Host;
import kinora.engine.api.Inspector;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.internal.drawlist.FrameMeter;
import kinora.engine.api.internal.drawlist.RecordedDrawList;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.loop.internal.hook.Advance;
import kinora.engine.loop.internal.hook.FrameHook;

/** Joins the debugging aids to one run. */
public final class DebugHook implements FrameHook {
  private final Pause pause = new Pause();
  private final DebugInspector inspector = new DebugInspector();
  private Advance last = Advance.ELAPSED;
  private FileWatcher watcher;
  private Overlay overlay;

  /** Called by {@link java.util.ServiceLoader}. */
  @SuppressWarnings("NullAway.Init") // The loop attaches a hook before it uses it.
  public DebugHook() {}

  @Override
  public void attach(Host host, AssetLibrary assets) {
    DebugSeam.PLATFORM.followRunGoal();
    watcher = new FileWatcher(host, assets.reloader());
    overlay = new Overlay(host, inspector);
  }

  @Override
  public WindowEvents intercept(WindowEvents game, BooleanSupplier typing) {
    return new DebugEvents(pause, overlay, game, typing);
  }

  @Override
  public Advance nextFrame() {
    inspector.times.beginFrame(FrameMeter.Activity.OVERLAY);
    watcher.applyChanges();
    Advance next = pause.nextFrame();
    if (next == Advance.NONE && last != Advance.NONE) {
      System.getLogger("kinora.debug")
          .log(System.Logger.Level.INFO, "Paused; O steps and P resumes" + inspector.describe());
    }
    last = next;
    inspector.times.turnTo(FrameMeter.Activity.IDLE);
    return next;
  }

  @Override
  public void beforeSteps() {
    overlay.runRequests();
  }

  @Override
  public FrameMeter meter() {
    return inspector.times;
  }

  @Override
  public Node over(Node scene) {
    return Node.group(
        overlay.outlines(scene), watcher.banner(), overlay.panel(last != Advance.ELAPSED));
  }

  @Override
  public void lowered(DrawList list) {
    watcher.showFault(((RecordedDrawList) list).shaderFault);
    overlay.lowered(list);
  }

  @Override
  public Inspector inspector() {
    return inspector;
  }

  @Override
  public void worldDiscarded() {
    inspector.entries.clear();
    inspector.outlined.clear();
    overlay.forget();
  }

  @Override
  public void close() {
    if (watcher != null) {
      watcher.close();
    }
  }
}
