package kinora.tools.mobile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinora.tools.Main;
import kinora.tools.project.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is refused before anything is written. {@code .ci/mobile} has the runs that need Node. */
class MobileGoalTest {
  @TempDir Path folder;

  @Test
  void aMissingNodeIsNamed() throws IOException, InterruptedException {
    String said = refusal("orientation=portrait");
    assertTrue(said.contains("needs Node.js 24 or later") && said.contains("no node"), said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "orientation=sideways | landscape, portrait or any, but got 'sideways'",
        "id=com.example.native | one of Java's own, but it is 'com.example.native'",
        "version=beta | must start with a number",
        "icon=absent.png | absent.png does not exist"
      })
  void aBadSettingIsNamed(String setting, String expected)
      throws IOException, InterruptedException {
    String said = refusal(setting);
    assertTrue(said.contains(expected), said);
  }

  /** Runs the goal with an empty folder for its PATH. */
  private String refusal(String setting) throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of("-cp", System.getProperty("java.class.path")));
    arguments.addAll(List.of(Main.class.getName(), "mobile", "classPath=.", "main=a.B", setting));
    ProcessBuilder java = Programs.java(arguments, folder.resolve("arguments"));
    java.directory(folder.toFile()).environment().put("PATH", folder.toString());
    List<String> lines = new ArrayList<>();
    assertEquals(1, Programs.run(java, lines::add));
    assertFalse(Files.exists(folder.resolve("mobile")));
    return String.join("\n", lines);
  }
}
