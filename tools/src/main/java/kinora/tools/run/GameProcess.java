package kinora.tools.run;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import kinora.tools.project.GoalLog;
import org.jspecify.annotations.Nullable;

/**
 * The running game, and a temporary folder of its own.
 *
 * <p>Windows has no signal that asks a process to end. So this holds a lock on the file {@code
 * playing}, and the debug module closes the game when the lock goes, as it also does if this JVM is
 * killed. The module asks for a restart by making the file {@code restart}.
 */
final class GameProcess implements AutoCloseable {
  private static final int USUAL_SECONDS = 3;

  /** Longer than the engine gives a game to close. */
  private static final int MOST_SECONDS = 40;

  private final PlayCommand command;
  private final GoalLog log;
  private final Thread onExit = new Thread(this::abandon);
  private @Nullable Launch launch;
  private boolean abandoned;

  private record Launch(Path folder, FileChannel lock, Process process) {}

  GameProcess(PlayCommand command, GoalLog log) {
    this.command = command;
    this.log = log;
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  /** Starts the game as it is now compiled, once any earlier one has closed. */
  synchronized void restart() throws IOException {
    stop();
    if (abandoned) {
      return;
    }
    Path folder = Files.createTempDirectory("kinora-run");
    FileChannel lock = FileChannel.open(folder.resolve("playing"), CREATE_NEW, WRITE);
    try {
      lock.lock();
      launch = new Launch(folder, lock, command.prepare(folder).inheritIO().start());
    } finally {
      if (launch == null) {
        lock.close();
        delete(folder);
      }
    }
  }

  synchronized boolean isStarted() {
    return launch != null;
  }

  synchronized boolean wantsRestart() {
    return launch != null && Files.exists(launch.folder.resolve("restart"));
  }

  /** Returns, once, the status of a game that has ended by itself. */
  synchronized OptionalInt takeStatus() throws IOException {
    if (launch == null || launch.process.isAlive()) {
      return OptionalInt.empty();
    }
    int status = launch.process.exitValue();
    stop();
    return OptionalInt.of(status);
  }

  private synchronized void stop() throws IOException {
    if (launch != null) {
      Launch ending = launch;
      launch = null;
      ending.lock.close();
      awaitEnd(ending.process);
      delete(ending.folder);
    }
  }

  private void awaitEnd(Process process) {
    if (endsWithin(process, USUAL_SECONDS)) {
      return;
    }
    log.info("Waiting for the game to close");
    // The debug module listens only from when the game runs.
    if (process.supportsNormalTermination()) {
      process.destroy();
    }
    if (!endsWithin(process, MOST_SECONDS)) {
      log.warn("The game did not close in " + MOST_SECONDS + " seconds, and is ended by force");
      process.destroyForcibly().onExit().join();
    }
  }

  private static boolean endsWithin(Process process, int seconds) {
    return process.onExit().completeOnTimeout(null, seconds, TimeUnit.SECONDS).join() != null;
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      // One that a virus scanner holds is left to the system.
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  private synchronized void abandon() {
    abandoned = true;
    try {
      stop();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    abandon();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException exiting) {
      // The hook finds nothing left to do.
    }
  }
}
