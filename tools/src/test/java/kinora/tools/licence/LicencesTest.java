package kinora.tools.licence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kinora.tools.KeptLog;
import kinora.tools.project.GameProject;
import kinora.tools.project.GoalSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LicencesTest {
  @TempDir Path base;
  private final KeptLog log = new KeptLog();

  @Test
  void aJarsOwnTextsAreCopiedAndItsCodeIsNot() throws IOException {
    String text =
        licences(
            jar(
                "lib-1.0.jar",
                "META-INF/LICENSE.txt",
                "META-INF/NOTICE",
                "META-INF/licenses/zlib.md",
                "lib/License.class",
                "lib/notices_seen.png"));
    assertTrue(text.contains("lib-1.0\n"), text);
    assertEquals(
        List.of(
            "text of META-INF/LICENSE.txt",
            "text of META-INF/NOTICE",
            "text of META-INF/licenses/zlib.md"),
        text.lines().filter(line -> line.startsWith("text of")).toList());
    assertEquals(List.of(), log.lines);
  }

  @Test
  void aLibraryWithNoTextIsNamedUntilTheProjectGivesOne() throws IOException {
    Path jar = jar("bare-2.0.jar", "bare/A.class");
    licences(jar);
    assertEquals(1, log.lines.size());
    assertTrue(log.lines.get(0).contains("licences/bare.txt"), log.lines::toString);

    Files.writeString(
        Files.createDirectory(base.resolve("licences")).resolve("bare.txt"), "Be kind.");
    assertTrue(licences(jar).contains("Be kind."));
    assertEquals(1, log.lines.size());
  }

  @Test
  void aTextThatTwoLibrariesShareIsThereOnce() throws IOException {
    String text = licences(jar("lwjgl-egl-3.4.3.jar", "a"), jar("lwjgl-opengl-3.4.3.jar", "a"));
    assertEquals(1, text.lines().filter(line -> line.startsWith("Redistribution and use")).count());
    assertTrue(text.contains("under lwjgl-egl-3.4.3."), text);
  }

  private String licences(Path... jars) throws IOException {
    var settings = new GoalSettings(Map.of("base", base.toString(), "classPath", ".", "main", "A"));
    Licences.write(GameProject.of(settings), List.of(jars), base.resolve("out.txt"), log);
    return Files.readString(base.resolve("out.txt"));
  }

  private Path jar(String name, String... entries) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(base.resolve(name)))) {
      for (String entry : entries) {
        zip.putNextEntry(new ZipEntry(entry));
        zip.write(("text of " + entry + "\n").getBytes(UTF_8));
      }
    }
    return base.resolve(name);
  }
}
