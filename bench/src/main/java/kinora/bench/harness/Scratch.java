package kinora.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary file or folder, which closing deletes. */
public record Scratch(Path path) implements AutoCloseable {
  public static Scratch file() throws IOException {
    return new Scratch(Files.createTempFile("kinora-bench", null));
  }

  public static Scratch folder() throws IOException {
    return new Scratch(Files.createTempDirectory("kinora-bench"));
  }

  static void delete(Path path) throws IOException {
    if (Files.exists(path)) {
      try (Stream<Path> all = Files.walk(path)) {
        for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(each);
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    delete(path);
  }
}
