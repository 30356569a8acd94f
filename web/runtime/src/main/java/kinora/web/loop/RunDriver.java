package kinora.web.loop;

import kinora.engine.loop.internal.launch.GameRun;
import kinora.web.page.Frames;
import kinora.web.page.Program;
import kinora.web.portal.PortalRun;

/** Plays a run in the page's frames, or with no window as fast as it can between them. */
final class RunDriver {
  /** How long a headless run keeps the page's thread. */
  private static final double SLICE_MILLIS = 30;

  /** A frame that is due within this part of the display's period runs now rather than late. */
  private static final double EARLY = 0.5;

  private static final double LONGEST_PERIOD_MILLIS = 1000.0 / 30;

  private final GameRun run;
  private final PortalRun portal;
  private double lastTurn;

  RunDriver(GameRun run) {
    this.run = run;
    portal = new PortalRun(run);
  }

  void start() {
    Program.beforeExit(() -> run.session.slot.closeForExit(true));
    run.start();
    if (run.session.presentation.onScreen()) {
      Frames.drive(this::turn);
    } else {
      Frames.later(this::slice);
    }
  }

  private void turn(double millis, boolean hidden) {
    double period = Math.min(millis - lastTurn, LONGEST_PERIOD_MILLIS);
    lastTurn = millis;
    BrowserLoop.setClock(millis);
    if (!hidden && run.nanosUntilDue() > EARLY * period * 1e6) {
      return;
    }
    if (portal.allowsFrame()) {
      if (!run.frame()) {
        finish();
      } else if (!hidden) {
        Frames.drew();
        portal.drew();
      }
    }
    BrowserLoop.setClock(Double.NaN);
  }

  private void slice() {
    for (double end = Frames.now() + SLICE_MILLIS; Frames.now() < end; ) {
      if (!run.frame()) {
        finish();
        return;
      }
    }
    Frames.later(this::slice);
  }

  private void finish() {
    Frames.stop();
    Program.beginReport();
    Program.end(run.exit(run.finish()));
  }
}
