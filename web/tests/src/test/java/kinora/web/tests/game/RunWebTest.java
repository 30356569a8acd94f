package kinora.web.tests.game;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kinora.web.compiler.link.GameClasses;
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
    for (String name : GameClasses.names(site)) {
      if (name.endsWith("game.wasm")) {
        String code = Files.readString(site.resolve(name), ISO_8859_1);
        assertTrue(code.contains("the scene nests more than"), "Messages are plain text in it");
        assertFalse(code.contains("this loop runs too long"), "It has the code of shaders");
      }
    }
    try (var tab = new Tab().visit(site).awaitFirstFrame()) {
      assertEquals("Afterglow", tab.page.title());
    }
  }
}
