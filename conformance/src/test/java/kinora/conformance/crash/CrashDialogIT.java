package kinora.conformance.crash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kinora.conformance.gpu.Drivers;
import kinora.conformance.process.Child;
import kinora.conformance.process.Desktop;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.Png;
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

  @Test
  void theImagesIconIsTheWindows(@TempDir Path folder) throws IOException {
    var game = new Installation(folder);
    Path icon = folder.resolve("icon.png");
    Png.write(Image.ofArgb(19, 19, new int[19 * 19]), icon);

    try (Child child = launch(game, "-Dkinora.game.icon=" + icon, "-Dfault.root5=hang")) {
      ProcessHandle process = Installation.hung(child);
      try {
        Desktop.eventually(
            true, () -> ask("xprop", "-name", "Faulty", "_NET_WM_ICON").contains("19 x 19"));
      } finally {
        process.destroyForcibly();
      }
    }
    Desktop.eventually("", () -> ask("wmctrl", "-l"));
  }

  private Child launch(Installation game, String... words) {
    return desktop.launch(game.environment, game.command(words));
  }

  private void dismissTheOnlyWindow() {
    String title = Installation.NAME + " has stopped";
    Desktop.eventually(title, () -> ask("wmctrl", "-l").replaceFirst("^(\\S+ +){3}", ""));
    desktop.run("wmctrl", "-c", "has stopped");
  }

  /** Ignores the program's status, since it fails if a window goes while it looks. */
  private String ask(String... command) {
    Child program = desktop.launch(command);
    program.awaitExit();
    return program.output();
  }
}
