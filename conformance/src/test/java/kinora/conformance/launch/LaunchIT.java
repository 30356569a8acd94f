package kinora.conformance.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kinora.conformance.process.Child;
import kinora.conformance.process.Jvm;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Launching from the module path: the choice of backend, and what a player is told. */
class LaunchIT {
  /** Holds the game alone, since the tests' own class path provides a third backend. */
  @TempDir static Path classes;

  @BeforeAll
  static void copyTheGame() throws IOException {
    String name = ReportingGame.class.getName().replace('.', '/') + ".class";
    Files.createDirectories(classes.resolve(name).getParent());
    Files.copy(Jvm.ROOT.resolve("conformance/target/test-classes/" + name), classes.resolve(name));
  }

  private static Child start(
      List<Path> modules, Map<String, String> variables, List<String> options, String... flags) {
    List<String> command = new ArrayList<>(Jvm.main(modules, options, ReportingGame.class, flags));
    command.set(command.indexOf("-cp") + 1, classes.toString());
    return Child.start(variables, command);
  }

  private static List<Path> without(String jarPrefix) {
    return Jvm.jars().stream()
        .filter(jar -> !jar.getFileName().toString().startsWith(jarPrefix))
        .toList();
  }

  private static void assertFails(int status, String expected, Child game) {
    assertEquals(status, game.awaitExit(), game::output);
    assertEquals(1, game.output().lines().count(), game::output);
    assertTrue(game.output().contains(expected), game::output);
  }

  @Test
  void theFlagThePropertyTheVariableAndTheCodeWinInThatOrder() {
    Map<String, String> variable = Map.of("KINORA_BACKEND", "variable");
    List<String> code = List.of("-Dcode.backend=code");
    List<String> both = List.of("-Dcode.backend=code", "-Dkinora.backend=property");
    assertFails(1, "\"flag\"", start(Jvm.jars(), variable, both, "--backend", "flag"));
    assertFails(1, "\"property\"", start(Jvm.jars(), variable, both));
    assertFails(1, "\"variable\"", start(Jvm.jars(), variable, code));
    assertFails(
        1,
        "Unknown backend \"code\"; choose from: opengl, software, vulkan",
        start(Jvm.jars(), Map.of(), code));
  }

  @Test
  void aTestGetsTheBackendThatItsCodeNames() {
    List<String> options = List.of("-Dcode.backend=software", "-Dkinora.backend=property");
    String said = start(Jvm.jars(), Map.of(), options, "by-hand").awaitSuccess();
    assertTrue(said.startsWith("on software"), said);
  }

  @Test
  void withNoBackendOnTheModulePathThePlayerIsToldWhatToAdd() {
    assertFails(
        1, "kinora-backend-software", start(without("kinora-backend"), Map.of(), List.of()));
  }

  @Test
  void withNoDisplayThePlayerIsToldOfHeadless() {
    assumeTrue(System.getProperty("os.name").equals("Linux"), "other systems always have one");
    assertFails(1, "--headless", start(Jvm.jars(), Map.of(), List.of()));
  }

  @Test
  void aBadFlagExitsWithOneLine() {
    assertFails(2, "--size needs WxH", start(Jvm.jars(), Map.of(), List.of(), "--size", "0x0"));
  }

  @Test
  void probingStartsNoWindowToolkit() {
    String loaded =
        start(Jvm.jars(), Map.of(), List.of("-verbose:class"), "--list-backends").awaitSuccess();
    assertFalse(loaded.contains(" java.awt.Toolkit "));
    assertFalse(loaded.contains(" org.lwjgl.glfw.GLFW "));
  }
}
