package kinora.web.portal;

import kinora.engine.app.App;
import kinora.engine.loop.internal.launch.GameRun;

/** Holds the frames of a run to the portal's pauses, and tells it when the game can be played. */
public final class PortalRun {
  private final GameRun run;
  private final PortalPart portal = WebPortal.part();
  private int pausesSeen;
  private boolean ready;

  public PortalRun(GameRun run) {
    this.run = run;
  }

  /** Returns whether a frame may run now, and prepares the run for it. */
  public boolean allowsFrame() {
    boolean paused = portal.isPaused();
    if (paused && portal.freezes()) {
      return false;
    }
    // Turns can be far apart, as in a hidden tab, and miss a pause or most of one.
    if (!paused && pausesSeen != portal.getPauses()) {
      pausesSeen = portal.getPauses();
      run.skipTime();
    }
    // A portal may wait for the game to be ready before it ends its first pause.
    run.setStill(paused && ready);
    return true;
  }

  /** Hears that a frame has been shown. */
  public void drew() {
    if (!ready && !(run.session.slot.world() instanceof App app && !app.hasStarted())) {
      ready = true;
      portal.ready();
    }
  }
}
