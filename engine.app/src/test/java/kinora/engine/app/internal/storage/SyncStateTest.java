package kinora.engine.app.internal.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import kinora.engine.app.internal.AppSeam;
import org.junit.jupiter.api.Test;

class SyncStateTest {
  @Test
  void theFirstFormatIsRead() throws IOException {
    Path folder = Path.of("src/test/resources/saves");
    var files = new SlotFiles(AppSeam.PLATFORM.storage("test.app", folder), folder, "format-1");
    assertEquals(new SyncState("aaaa", List.of("bbbb", "cccc")), SyncState.of(files));
  }
}
