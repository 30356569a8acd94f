package kinora.engine.loop.internal.launch;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kinora.engine.api.World;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.loop.internal.frame.Presentation;
import kinora.engine.loop.internal.frame.Session;
import kinora.engine.loop.internal.frame.Session.Outcome;
import kinora.engine.loop.internal.host.FrameTask;
import kinora.engine.loop.internal.host.LoopHost;
import kinora.engine.loop.internal.journal.OutOfRecording;
import org.jspecify.annotations.Nullable;

/** Drives a session from launch to exit: by the wall clock in a window, flat out without one. */
final class GameRun<W extends World> {
  private static final double HEADLESS_FRAME = 1.0 / 60;
  private static final long BUILD_POLL = TimeUnit.MILLISECONDS.toNanos(10);
  private static final long BUILD_GRACE = TimeUnit.SECONDS.toNanos(2);

  private final Session<W> session;
  private final Presentation stage;
  private final LoopHost host;
  private final Pacer pacer;
  private long frames;
  private long mostFrames;
  private boolean hasWorld;
  private boolean restarted;
  private boolean viewerLeft;
  private @Nullable FirstSize firstSize;
  private @Nullable Throwable heldFailure;
  private volatile boolean stopped;

  GameRun(Session<W> session) {
    this.session = session;
    stage = session.stage();
    host = session.host();
    pacer = new Pacer(session);
  }

  long frames() {
    return frames;
  }

  boolean hasWorld() {
    return hasWorld;
  }

  /** Ends the run after its current frame, from any thread. The game has no say. */
  void stop() {
    stopped = true;
    host.quit();
  }

  /** Plays until the game quits, the recording ends or so many frames have run. */
  void play(long mostFrames) {
    this.mostFrames = mostFrames;
    build();
    if (hasWorld) {
      show();
    }
    pacer.start();
    try (var timer = new FineTimer(stage.onScreen() && FineTimer.isNeeded())) {
      while (goesOn()) {
        turn();
      }
    }
  }

  private void turn() {
    long before = frames;
    session.poll(this::frameWhileHeld);
    if (heldFailure != null) {
      throw Throwables.unchanged(heldFailure);
    }
    if (frames == before && hasWorld) {
      frame();
    }
    if (restarted) {
      restarted = false;
      if (!mustStop()) {
        build();
        pacer.start();
      }
    } else if (hasWorld && stage.onScreen()) {
      pacer.await();
    }
  }

  private void frame() {
    Outcome outcome = session.advancePolled(stage.onScreen() ? pacer.elapsed() : HEADLESS_FRAME);
    hasWorld = outcome == Outcome.RAN;
    restarted = outcome == Outcome.RESTARTED;
    if (outcome != Outcome.ENDED) {
      frames++;
    }
    if (hasWorld) {
      session.draw();
      if (firstSize != null && frames <= FirstSize.SETTLING_FRAMES) {
        firstSize.follow();
      }
      if (stage.onScreen()) {
        pacer.schedule();
      }
    }
  }

  /** Runs inside a call from the system, so a failure and a restart wait until that returns. */
  private boolean frameWhileHeld() {
    try {
      if (goesOn() && pacer.isDue()) {
        session.poll();
        frame();
      }
    } catch (Throwable e) {
      heldFailure = e;
    }
    return goesOn();
  }

  private boolean goesOn() {
    return hasWorld && heldFailure == null && frames < mostFrames && !mustStop();
  }

  /** In a replay the game's own quitting is left to the recording, and the viewer can close. */
  private boolean mustStop() {
    viewerLeft |= session.queue().surface().takeCloseRequest() && host.isReplaying();
    return isStopped() || (host.isReplaying() ? viewerLeft : host.isQuitting());
  }

  private boolean isStopped() {
    return stopped || Thread.currentThread().isInterrupted();
  }

  private void show() {
    if (!host.window().isSized()) {
      session.poll();
      firstSize = new FirstSize(session);
      firstSize.follow();
    }
    stage.window().show();
  }

  private void build() {
    try {
      if (stage.onScreen()) {
        buildOffThread();
      } else {
        session.install(session.build());
        hasWorld = true;
      }
    } catch (OutOfRecording e) {
      hasWorld = false;
    }
  }

  /** Keeps the window alive while another thread builds. The close button gives up on the world. */
  private void buildOffThread() {
    FrameTask<W> task = new FrameTask<>(session::build);
    Runnable work =
        () -> {
          task.run();
          stage.thread().wake();
        };
    var builder = new Thread(work, "kinora-builder");
    builder.setDaemon(true);
    builder.start();
    while (!task.isDone()) {
      session.poll();
      if (session.queue().surface().takeCloseRequest() || isStopped()) {
        abandon(builder, task);
        return;
      }
      LockSupport.parkNanos(BUILD_POLL);
    }
    session.install(task.join());
    hasWorld = true;
  }

  /** Interrupts the builder. A world that it still returns soon is installed only to be closed. */
  private void abandon(Thread builder, FrameTask<W> task) {
    builder.interrupt();
    boolean interrupted = Thread.interrupted();
    long start = System.nanoTime();
    while (!task.isDone() && System.nanoTime() - start < BUILD_GRACE) {
      session.poll();
      LockSupport.parkNanos(BUILD_POLL);
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    if (task.isDone()) {
      try {
        session.install(task.join());
      } catch (Exception e) {
        System.getLogger("kinora.loop")
            .log(System.Logger.Level.DEBUG, "The builder failed after its interrupt", e);
      }
    }
  }
}
