package kinora.engine.app.internal.cldr;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CldrDataTest {
  @Test
  void theCommittedDataIsWhatIcuGives() throws IOException {
    Map<String, String> files = CldrWriter.files();
    try (Stream<Path> committed = Files.list(CldrWriter.FOLDER)) {
      assertEquals(
          files.keySet(),
          new TreeSet<>(committed.map(file -> file.getFileName().toString()).toList()));
    }
    for (Map.Entry<String, String> file : files.entrySet()) {
      assertEquals(
          file.getValue(),
          Files.readString(CldrWriter.FOLDER.resolve(file.getKey())).replace("\r\n", "\n"),
          "Run CldrWriter again");
    }
  }
}
