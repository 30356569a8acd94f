package kinora.engine.loop.internal.desktop.crash;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A file that says what a launch is doing. The launch holds its lock and deletes it on any orderly
 * end, so one that is found unlocked belongs to a JVM that died.
 *
 * <p>Its lines are the format, the phase's digit, and then the other components of a {@link
 * DeadRun}, of which the last has several lines.
 */
final class RunMarker implements AutoCloseable {
  private static final String FORMAT = "1";
  private static final String PREFIX = "running-";
  private static final int PARTS = 8;

  /** Stored by ordinal. */
  enum Phase {
    /** Starting, in a backend. */
    BACKEND,
    /** Starting, in the game's own code. */
    GAME,
    /** Past the first frames. */
    PLAYING
  }

  private final Path file;
  private final FileChannel channel;
  private final String launch;
  private final Thread hook = new Thread(this::delete, "kinora-marker");

  RunMarker(Path folder, String versions) throws IOException {
    String pid = Long.toString(ProcessHandle.current().pid());
    String now = Long.toString(System.currentTimeMillis());
    String workingFolder = System.getProperty("user.dir").replace('\n', ' ');
    launch = String.join("\n", versions, pid, now, workingFolder);
    file = folder.resolve(PREFIX.concat(String.join("-", pid, now)));
    Runtime.getRuntime().addShutdownHook(hook);
    channel = FileChannel.open(file, CREATE_NEW, WRITE);
    channel.lock();
  }

  /** Deletes the markers that no process holds, and returns those that can be read. */
  static List<DeadRun> takeDead(Path folder) throws IOException {
    List<DeadRun> dead = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (String.valueOf(file.getFileName()).startsWith(PREFIX)) {
          take(file).ifPresent(dead::add);
        }
      }
    }
    return dead;
  }

  /** Says that a backend is about to be called. */
  synchronized void setBackend(String backend, String heading) {
    byte[] text =
        String.join("\n", FORMAT, digit(Phase.BACKEND), launch, backend, heading).getBytes(UTF_8);
    try {
      channel.write(ByteBuffer.wrap(text), 0);
      channel.truncate(text.length);
    } catch (IOException e) {
      delete();
    }
  }

  synchronized void setPhase(Phase phase) {
    try {
      channel.write(ByteBuffer.wrap(digit(phase).getBytes(UTF_8)), FORMAT.length() + 1);
    } catch (IOException e) {
      delete();
    }
  }

  @Override
  public void close() {
    delete();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The hook finds nothing left to do.
    }
  }

  /** Also follows a failed write, since a marker that is out of date would blame wrongly. */
  private synchronized void delete() {
    try (channel) {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      // The next launch takes it for a kill.
    }
  }

  private static Optional<DeadRun> take(Path file) {
    try {
      try (FileChannel held = FileChannel.open(file, WRITE)) {
        if (held.tryLock() == null) {
          return Optional.empty();
        }
      }
      String[] parts = DeadRun.read(file).split("\n", PARTS);
      Files.delete(file);
      if (parts.length < PARTS || !parts[0].equals(FORMAT) || !parts[1].matches("[0-2]")) {
        return Optional.empty();
      }
      Phase phase = Phase.values()[Integer.parseInt(parts[1])];
      long pid = Long.parseLong(parts[3]);
      long started = Long.parseLong(parts[4]);
      return Optional.of(new DeadRun(phase, parts[2], pid, started, parts[5], parts[6], parts[7]));
    } catch (IOException | OverlappingFileLockException | NumberFormatException e) {
      return Optional.empty(); // It has just ended, it is this JVM's, or it is damaged.
    }
  }

  private static String digit(Phase phase) {
    return Integer.toString(phase.ordinal());
  }
}
