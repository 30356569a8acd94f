package kinora.engine.loop.internal.launch;

import kinora.engine.loop.internal.frame.FrameRunner.Outcome;
import kinora.engine.loop.internal.frame.Session;
import kinora.engine.loop.internal.host.LoopHost;
import org.jspecify.annotations.Nullable;

/**
 * A launched game. Its driver calls {@link #start}, then {@link #frame} until that returns false,
 * then {@link #finish} and {@link #exit}. It waits only where its platform does, and only the last
 * two throw.
 */
public final class GameRun {
  private static final double HEADLESS_FRAME = 1.0 / 60;

  public final Session<?> session;
  private final LoopHost host;
  private final boolean onScreen;
  private final long mostFrames;
  private final RunReport report;
  private final Pacer pacer;
  private long frames;
  private boolean hasWorld;
  private boolean restarted;
  private boolean viewerLeft;
  private boolean still;
  private @Nullable FirstSize firstSize;
  private @Nullable Throwable failure;
  private volatile boolean stopped;

  GameRun(Session<?> session, long mostFrames, RunReport report) {
    this.session = session;
    this.mostFrames = mostFrames;
    this.report = report;
    host = session.host;
    onScreen = session.presentation.onScreen();
    pacer = new Pacer(session);
  }

  /** Builds the first world, and shows the window. */
  public void start() {
    try {
      if (session.settings.width > 0) {
        host.window().setSize(session.settings.width, session.settings.height);
      }
      hasWorld = build();
      if (hasWorld) {
        show();
      }
      pacer.start();
    } catch (Throwable e) {
      fail(e);
    }
  }

  /**
   * Runs and draws a frame, of the time since the last one or, with no window, of 1/60 s.
   *
   * @return false once the game has quit or failed, or its recording or its frames have run out
   */
  public boolean frame() {
    try {
      if (goesOn()) {
        turn();
      }
    } catch (Throwable e) {
      fail(e);
    }
    return goesOn();
  }

  /** Returns how long the driver should wait for the next frame, or at most 0 if it is due. */
  public long nanosUntilDue() {
    return host.isQuitting() || session.platform.isInterrupted() ? 0 : pacer.nanosUntilDue();
  }

  /** Has the next frames take no step and draw nothing, while services and the inbox go on. */
  public void setStill(boolean still) {
    this.still = still;
  }

  /** Keeps the time since the last frame from being simulated. */
  public void skipTime() {
    pacer.start();
  }

  /** Ends the run after its current frame, from any thread. The game has no say. */
  public void stop() {
    stopped = true;
    host.quit();
  }

  /** Closes everything and returns the exit status, or throws what the game threw. */
  public int finish() {
    session.watch.inGame();
    return report.close(session, frames, hasWorld, failure);
  }

  /** Does what the game wants done after a run that {@link #finish} has ended with a status. */
  public int exit(int status) {
    if (status == 0) {
      session.settings.exitActions.forEach(Runnable::run);
    }
    return status;
  }

  private boolean build() {
    session.watch.inGame();
    boolean built = session.slot.build(this::pollWhileBuilding);
    session.watch.inBackend();
    return built;
  }

  private void fail(Throwable thrown) {
    session.watch.failing();
    failure = thrown;
  }

  private void turn() {
    long before = frames;
    session.runner.poll(this::frameWhileHeld);
    if (failure == null && frames == before && hasWorld) {
      advanceAndDraw();
    }
    if (restarted) {
      restarted = false;
      if (failure == null && !mustStop()) {
        hasWorld = build();
        pacer.start();
      }
    }
  }

  private void advanceAndDraw() {
    session.watch.inGame();
    Outcome outcome = session.runner.advance(onScreen ? pacer.elapsed() : HEADLESS_FRAME, still);
    session.watch.inBackend();
    hasWorld = outcome == Outcome.RAN;
    restarted = outcome == Outcome.RESTARTED;
    if (outcome != Outcome.ENDED) {
      frames++;
    }
    if (hasWorld) {
      if (!still) {
        session.drawer.draw();
        if (session.drawer.hasDrawn()) {
          session.watch.frameDrawn();
        }
      }
      if (firstSize != null && frames <= FirstSize.SETTLING_FRAMES) {
        firstSize.follow();
      }
      if (onScreen) {
        pacer.schedule();
      }
    }
  }

  /** Runs inside a call from the system, so a failure and a restart wait until that returns. */
  private boolean frameWhileHeld() {
    try {
      if (goesOn() && pacer.nanosUntilDue() <= 0) {
        session.runner.poll();
        advanceAndDraw();
      }
    } catch (Throwable e) {
      fail(e);
    }
    return goesOn();
  }

  private boolean goesOn() {
    return hasWorld && failure == null && frames < mostFrames && !mustStop();
  }

  /** In a replay the game's own quitting is left to the recording, and the viewer can close. */
  private boolean mustStop() {
    viewerLeft |= session.queue.surface.takeCloseRequest() && host.isReplaying();
    return isStopped() || (host.isReplaying() ? viewerLeft : host.isQuitting());
  }

  private boolean isStopped() {
    return stopped || session.platform.isInterrupted();
  }

  private void show() {
    if (!host.window().isSized()) {
      session.runner.poll();
      firstSize = new FirstSize(session);
      firstSize.follow();
    }
    session.presentation.window().show();
  }

  /** The close button gives up on the world. */
  private boolean pollWhileBuilding() {
    session.runner.poll();
    return !session.queue.surface.takeCloseRequest() && !isStopped();
  }
}
