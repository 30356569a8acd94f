package kinora.engine.loop.internal.desktop;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.engine.loop.internal.frame.WorldSlot;
import kinora.engine.loop.internal.launch.GameRun;

/**
 * Holds the JVM back, when a signal or {@code System.exit} ends it, until the game has closed as it
 * does on quitting. The frame thread does the closing if it can.
 */
final class ExitWatch implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(5);

  /** After this long, a frame thread that is outside the game's code is stuck in its window. */
  private static final Duration STUCK = Duration.ofSeconds(2);

  /** After this long, a step counts as hung. Its state is not kept. */
  private static final Duration HUNG = Duration.ofSeconds(8);

  private static final Duration CLOSING = Duration.ofSeconds(30);

  /** The time for the window to close, or for the writes of a game that exits as it closes. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  private final Thread frameThread = Thread.currentThread();
  private final Thread hook = new Thread(this::onExit, "kinora-exit");
  private final WorldSlot<?> slot;
  private final GameRun run;
  private volatile boolean closed;

  /** Starts to watch. The calling thread is the frame thread. */
  ExitWatch(GameRun run) {
    slot = run.session.slot;
    this.run = run;
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      run.stop();
    }
  }

  private void onExit() {
    run.stop();
    await(STUCK, () -> slot.isClosing() || hasCalledExit(frameThread));
    // The game's own closing may hang or exit, which this thread must survive.
    Thread deputy = Daemons.start("kinora-closer", this::closeInPlaceOfTheFrameThread);
    await(CLOSING, () -> !deputy.isAlive() || hasCalledExit(deputy));
    if (deputy.isAlive() || slot.isClosing()) {
      await(GRACE, () -> closed);
    }
  }

  private void closeInPlaceOfTheFrameThread() {
    await(
        HUNG,
        () -> {
          boolean exited = hasCalledExit(frameThread);
          return slot.isClosing() || slot.closeForExit(exited) || exited;
        });
    await(CLOSING, () -> !slot.isClosing() || slot.isClosed() || hasCalledExit(frameThread));
  }

  private static void await(Duration most, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean() && System.nanoTime() - start < most.toNanos()) {
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  /** Such a thread waits for the hooks, and never returns. */
  private static boolean hasCalledExit(Thread thread) {
    return Stream.of(thread.getStackTrace())
        .anyMatch(
            call ->
                call.getClassName().equals(Runtime.class.getName())
                    && call.getMethodName().equals("exit"));
  }

  /** Stops watching, once the session has been closed. */
  @Override
  public void close() {
    closed = true;
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The hook is running, and now ends.
    }
  }
}
