package kinora.engine.loop.internal.desktop.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A launch whose JVM died without exiting, as its marker describes it.
 *
 * @param started when it began, in milliseconds since the epoch
 * @param workingFolder where its JVM would first try to leave a report
 */
record DeadRun(
    RunMarker.Phase phase,
    String versions,
    long pid,
    long started,
    String workingFolder,
    String backend,
    String heading) {
  /** A file's time may be rounded down by as much. */
  private static final long FILE_TIME_MILLIS = 2000;

  private static final int MOST_BYTES = 1 << 20;

  /** Returns HotSpot's {@code hs_err} file. An older one is from another process with that id. */
  @Nullable Path findJvmReport() {
    return Stream.of(workingFolder, System.getProperty("java.io.tmpdir"), "/tmp")
        .map(folder -> new File(folder, "hs_err_pid" + pid + ".log"))
        .filter(file -> file.isFile() && file.lastModified() >= started - FILE_TIME_MILLIS)
        .map(File::toPath)
        .findFirst()
        .orElse(null);
  }

  /** Returns a file's text, as far as it is of use. */
  static String read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(MOST_BYTES), UTF_8);
    }
  }
}
