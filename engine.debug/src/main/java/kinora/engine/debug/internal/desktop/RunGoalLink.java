package kinora.engine.debug.internal.desktop;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import kinora.engine.api.internal.desktop.Daemons;

/**
 * The game's side of the folder that it shares with {@code kinora:run}. That goal locks the file
 * {@code playing} for as long as the game is to run, and looks for the file {@code restart}.
 */
final class RunGoalLink {
  private final Optional<Path> folder =
      Optional.ofNullable(System.getProperty("kinora.run.folder")).map(Path::of);
  private final AtomicBoolean following = new AtomicBoolean();

  void follow() {
    if (folder.isPresent() && !following.getAndSet(true)) {
      Daemons.start("kinora-run-goal", () -> exitOnceUnlocked(folder.get().resolve("playing")));
    }
  }

  private static void exitOnceUnlocked(Path file) {
    try (FileChannel playing = FileChannel.open(file, StandardOpenOption.WRITE)) {
      playing.lock();
    } catch (IOException e) {
      warn(e);
      return;
    }
    // The loop holds the JVM back until the game has closed, as it does after Ctrl-C.
    System.exit(0);
  }

  void requestRestart() {
    try {
      if (folder.isPresent()) {
        Files.write(folder.get().resolve("restart"), new byte[0]);
      }
    } catch (IOException e) {
      warn(e);
    }
  }

  private static void warn(IOException e) {
    System.getLogger("kinora.debug").log(Level.WARNING, "Cannot reach kinora:run", e);
  }
}
