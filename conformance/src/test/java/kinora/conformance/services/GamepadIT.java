package kinora.conformance.services;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.conformance.process.Child;
import kinora.conformance.process.Desktop;
import kinora.conformance.process.Jvm;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A virtual pad of SDL's in a real window, with the engine on the module path. */
class GamepadIT {
  @AutoClose private static Desktop desktop;

  @BeforeAll
  static void start(@TempDir Path home) {
    desktop = Desktop.start(home);
  }

  @ParameterizedTest
  @CsvSource({"software, exit", "vulkan, quit", "opengl, throw"})
  void aPadIsHeardAndShakenUntilTheGameEnds(String backend, String ending) {
    Child game = play(backend, List.of(), ending);
    game.awaitExit();
    assumeFalse(game.output().contains("cannot run"), game::output);
    assertEquals(
        List.of("heard on " + backend, "motors ffff 4000", "motors 0 0"),
        game.awaitSuccess()
            .lines()
            .filter(line -> line.matches("(heard|motors) .*"))
            .distinct()
            .toList());
  }

  @Test
  void aGameRunsWhereSdlCannot() {
    Child game = play("software", List.of("-Dorg.lwjgl.sdl.libname=/none.so"), "--frames", "5");
    assertLinesMatch(
        Stream.of(".*Playing without gamepads: .*none.so.*"),
        game.awaitSuccess().lines().filter(line -> line.contains("without gamepads")));
  }

  /** The software backend plays with no trace of the others. */
  private static Child play(String backend, List<String> options, String... flags) {
    String absent = backend.equals("software") ? ".*-(glfw|gpu|vulkan|opengl|vma|examples)-.*" : "";
    List<Path> jars =
        Jvm.jars().stream().filter(jar -> !jar.getFileName().toString().matches(absent)).toList();
    List<String> command = Jvm.main(jars, options, PadGame.class, flags);
    command.addAll(List.of("--backend", backend));
    return desktop.launch(Map.of(), command);
  }
}
