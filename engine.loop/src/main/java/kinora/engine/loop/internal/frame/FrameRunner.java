package kinora.engine.loop.internal.frame;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import kinora.engine.api.Restart;
import kinora.engine.api.World;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.internal.drawlist.FrameMeter.Activity;
import kinora.engine.api.internal.hosting.RealTime;
import kinora.engine.api.internal.hosting.RestartFlag;
import kinora.engine.loop.internal.hook.Advance;
import kinora.engine.loop.internal.host.LoopHost;
import kinora.engine.loop.internal.journal.FrameStart;
import kinora.engine.loop.internal.journal.Journal;
import kinora.engine.loop.internal.journal.OutOfRecording;
import kinora.engine.loop.internal.latch.EventCodes;
import kinora.engine.loop.internal.settings.Stepping;

/** Takes a world through a frame: events, services, the inbox and the steps, in that order. */
public final class FrameRunner {
  /** How a frame ended. */
  public enum Outcome {
    RAN,
    /** The world has been discarded, and another must be built. */
    RESTARTED,
    /** No whole frame ran, since the recording is over. */
    ENDED
  }

  /** Where window events go. */
  public final WindowEvents events;

  public final double maxFrameTime;

  private final Session<?> session;
  private final LoopHost host;
  private final Journal journal;
  private final LongSupplier clock;

  private final Stepper stepper;
  private final FrameStart frame = new FrameStart();

  FrameRunner(Session<?> session, WindowEvents events, Stepping stepping) {
    this.session = session;
    this.events = events;
    host = session.host;
    journal = session.journal;
    clock = journal::clock;
    maxFrameTime = stepping.maxFrameTime();
    stepper = new Stepper(stepping);
  }

  /** Takes the events of the window, and the calls of other threads. */
  public void poll() {
    host.thread().serve();
    session.presentation.window().poll(events);
  }

  /** Polls, with a way to run frames for a window that the system may keep from returning. */
  public void poll(BooleanSupplier frameMeanwhile) {
    host.thread().serve();
    session.presentation.window().poll(events, frameMeanwhile);
  }

  /** Runs one frame with the events that have been polled, short of drawing it. */
  public Outcome advance(double elapsed) {
    return advance(elapsed, false);
  }

  /** Runs one frame likewise. One that stands still has services and the inbox, and no step. */
  public Outcome advance(double elapsed, boolean still) {
    World world = session.slot.world();
    boolean onScreen = session.presentation.onScreen();
    if (onScreen && !journal.isPlayback()) {
      session.gamepads.poll();
    }
    if (still) {
      host.rumbles.stopAll();
    }
    host.rumbles.advance(elapsed);
    Advance advance = still ? Advance.NONE : session.hook.nextFrame();
    if (journal.isPlayback() && advance == Advance.NONE) {
      session.queue.bytes.clear();
      return Outcome.RAN;
    }
    LongSupplier outer = RealTime.swap(clock);
    session.hook.meter().turnTo(still ? Activity.IDLE : Activity.UPDATE);
    try {
      if (!begin(advance, Math.min(elapsed, maxFrameTime))) {
        return Outcome.ENDED;
      }
      host.map(world.bounds());
      host.services.beforeSteps();
      host.inbox().collect(!onScreen);
      boolean restarted = simulate(world);
      host.endSteps();
      host.services.afterSteps();
      journal.end(world, restarted);
      if (restarted) {
        discard();
      }
      return restarted ? Outcome.RESTARTED : Outcome.RAN;
    } catch (OutOfRecording e) {
      return Outcome.ENDED;
    } finally {
      session.hook.meter().turnTo(Activity.IDLE);
      RealTime.swap(outer);
    }
  }

  private boolean begin(Advance advance, double seconds) {
    frame.seconds = seconds;
    frame.advance = advance;
    frame.events = session.queue.bytes.flip();
    try {
      if (!journal.begin(frame)) {
        return false;
      }
      EventCodes.play(frame.events, session.latch, session.latch.gamepads);
    } finally {
      session.queue.bytes.clear();
    }
    stepper.plan(frame.advance, frame.seconds);
    host.setFrame(stepper.seconds(), stepper.interpolation());
    return true;
  }

  /** Runs the game's part of a frame, and returns whether it asked for a restart. */
  private boolean simulate(World world) {
    RestartFlag restart = RestartFlag.ofThisThread();
    restart.take();
    session.slot.beginChange();
    try {
      return runUntilRestart(world, restart);
    } catch (Throwable e) {
      if (restart.take() && isRestart(e)) {
        return true;
      }
      host.worldFailed();
      throw e;
    } finally {
      session.slot.endChange();
    }
  }

  private boolean runUntilRestart(World world, RestartFlag restart) {
    if (session.latch.surface.takeCloseRequest() && !host.window().handleClose()) {
      host.quit();
    }
    do {
      if (restart.take()) {
        return true;
      }
    } while (host.inbox().deliverOne());
    session.hook.beforeSteps();
    world.beforeSteps();
    for (long step = 0, steps = stepper.steps(); step < steps; step++) {
      if (restart.take()) {
        return true;
      }
      host.beginStep();
      world.update(stepper.dt(step), session.latch.take(host.map(world.bounds())));
    }
    if (restart.take()) {
      return true;
    }
    host.map(world.bounds());
    world.afterSteps();
    return restart.take();
  }

  /** Also true of a signal that the game caught and wrapped. */
  private static boolean isRestart(Throwable thrown) {
    Throwable cause = thrown;
    for (int depth = 0; cause != null && depth < 16; depth++) {
      if (cause instanceof Restart) {
        return true;
      }
      cause = cause.getCause();
    }
    return false;
  }

  private void discard() {
    session.slot.closeWorld();
    stepper.reset();
    host.setFrame(0, stepper.interpolation());
    host.worldDiscarded();
    session.hook.worldDiscarded();
  }
}
