package kinora.conformance.crash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kinora.conformance.gpu.Drivers;
import kinora.conformance.process.Child;
import kinora.conformance.process.Desktop;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the player of a packaged game sees when it fails. */
@EnabledOnOs(OS.LINUX)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CrashDialogIT {
  private Desktop desktop;

  @BeforeAll
  void start(@TempDir Path home) {
    desktop = Desktop.start(home);
  }

  @AfterAll
  void stop() {
    if (desktop != null) {
      desktop.close();
    }
  }

  @Test
  void itReplacesAGpusFullScreen(@TempDir Path folder) throws IOException {
    Drivers.assume("vulkan");
    var game = new Installation(folder, "vulkan");
    game.leaveOut("software");

    Child child = launch(game, "-Dfault.root5=throw", "--backend", "vulkan");

    dismissTheOnlyWindow();
    assertEquals(1, child.awaitExit());
    assertTrue(game.log().contains("Backend: vulkan"), game.log());
  }

  @Test
  void itNeedsNeitherMemoryNorALog(@TempDir Path folder) throws IOException {
    var game = new Installation(folder);
    Files.createFile(game.data);

    Child child = launch(game, "-Xmx40m", "-Dfault.root5=hoard");

    dismissTheOnlyWindow();
    assertEquals(1, child.awaitExit());
    assertTrue(child.output().contains("on software"), child.output());
    assertTrue(child.output().contains("The crash log cannot be written"), child.output());
  }

  @Test
  void aHeadlessRunDoesNotWaitForOne(@TempDir Path folder) throws IOException {
    var game = new Installation(folder);

    assertEquals(1, launch(game, "-Dfault.before=throw", "--headless").awaitExit());
    assertEquals(2, launch(game, "--frames", "some", "--headless").awaitExit());
  }

  private Child launch(Installation game, String... words) throws IOException {
    return desktop.launch(game.environment, game.command(words));
  }

  private void dismissTheOnlyWindow() {
    String dialog = desktop.window("has stopped$").strip();
    List<String> windows = desktop.run("wmctrl", "-l").lines().toList();
    assertEquals(1, windows.size(), windows::toString);
    assertTrue(windows.get(0).endsWith(Installation.NAME + " has stopped"), windows::toString);
    desktop.run("wmctrl", "-i", "-c", dialog);
  }
}
