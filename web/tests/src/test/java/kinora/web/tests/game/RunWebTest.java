package kinora.web.tests.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import kinora.web.tests.Desktop;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;
import org.junit.jupiter.api.Test;

class RunWebTest {
  @Test
  void theLauncherWritesSurvivorsWithinItsSize() throws IOException {
    Path site = Sites.FOLDER.resolve("survivors");
    Desktop.run(
        new ProcessBuilder(
            Sites.ROOT.resolve("run").toString(), "web", "survivors", "--out", site.toString()));
    long size = Sites.gzippedSize(site);
    assertTrue(size <= 3_000_000, size + " bytes");
    try (var tab = new Tab().visit(site).awaitFirstFrame()) {
      assertEquals("Afterglow", tab.page.title());
    }
  }
}
