package kinora.engine.loop.internal.desktop.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The folder of a game's newest crash logs. */
final class CrashLogs {
  private static final int MOST_KEPT = 10;
  private static final int MOST_CHARACTERS = 1 << 20;

  private CrashLogs() {}

  /** Writes a log of what happened at a time, and returns its file. */
  static Path write(Path data, Instant time, String heading, String details) throws IOException {
    Path folder = Files.createDirectories(data.resolve("crashes"));
    String when = time.truncatedTo(ChronoUnit.MILLIS).toString();
    String name = "crash-" + when.replaceAll("[:.]", "-") + "-" + ProcessHandle.current().pid();
    Path file = folder.resolve(name + ".log");
    for (int copy = 2; Files.exists(file); copy++) {
      file = folder.resolve(name + "-" + copy + ".log");
    }
    String text =
        heading + "\nTime: " + when + "\n\n" + shortened(details, MOST_CHARACTERS).strip() + "\n";
    try (OutputStream out = Files.newOutputStream(file)) {
      out.write(text.replaceAll("\\R", System.lineSeparator()).getBytes(UTF_8));
    }
    deleteOldest(folder, file);
    return file;
  }

  static String shortened(String text, int most) {
    return text.length() <= most ? text : text.substring(0, most) + "…";
  }

  /** The new one stays, even if the clock has been put back. */
  private static void deleteOldest(Path folder, Path newest) {
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> surplus =
          files
              .filter(file -> String.valueOf(file.getFileName()).matches("crash-\\d.*\\.log"))
              .filter(file -> !file.equals(newest))
              .sorted(Comparator.reverseOrder())
              .skip(MOST_KEPT - 1)
              .toList();
      for (Path file : surplus) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      // One is open in an editor, and goes after a later crash.
    }
  }
}
