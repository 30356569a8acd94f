package kinora.web.tests.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.ToolProvider;
import kinora.web.compiler.WebBuild;
import kinora.web.compiler.link.BuildFailure;
import kinora.web.compiler.link.GameClasses;
import kinora.web.compiler.site.PageSettings;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebBuildTest {
  @TempDir Path folder;
  @TempDir Path output;

  @Test
  void whatABrowserLacksIsNamedWithTheGamesLine() throws IOException {
    WebBuild build =
        build(
            """
            public class Game {
              public static void main(String[] args) throws Exception {
                Thread.sleep(1);
                launch(args[0]);
              }
              static void launch(String program) throws Exception {
                Runtime.getRuntime().exec(new String[] {program});
              }
            }
            """);
    assertEquals(
        """
        The game cannot be built for a browser.
          A browser has no java.lang.Runtime.exec(String[])
            at Game.launch(Game.java:7)
          A browser has no java.lang.Thread.sleep: nothing there may wait; use a timer or a CompletableFuture
            at Game.main(Game.java:3)""",
        assertThrows(BuildFailure.class, () -> build.compile(warning -> {})).getMessage());
  }

  @Test
  void aClassWithNoMainIsNamed() throws IOException {
    WebBuild build = build("public class Game {}");
    assertEquals(
        "There is no class Game with a public static void main(String[])",
        assertThrows(BuildFailure.class, () -> build.compile(warning -> {})).getMessage());
  }

  @Test
  void twoBuildsShareOnlyTheNamesOfEqualFiles() throws IOException {
    List<Path> sites = new ArrayList<>();
    Files.writeString(folder.resolve("same.txt"), "same");
    for (String version : List.of("one", "two")) {
      Files.writeString(folder.resolve("level.txt"), version);
      WebBuild build =
          build(
              "public class Game { public static void main(String[] a) { System.out.println(\"%s\"); } }"
                  .formatted(version));
      Path site = output.resolve(version);
      build.write(build.compile(warning -> {}), PageSettings.titled("Game"), site);
      sites.add(site);
    }
    Set<String> shared = new TreeSet<>(GameClasses.names(sites.get(0)));
    shared.retainAll(GameClasses.names(sites.get(1)));
    assertTrue(shared.remove("index.html"));
    List<String> contents = new ArrayList<>();
    for (String name : shared) {
      assertEquals(
          -1, Files.mismatch(sites.get(0).resolve(name), sites.get(1).resolve(name)), name);
      contents.add(Files.readString(sites.get(0).resolve(name)));
    }
    assertEquals(List.of("same"), contents);
  }

  @Test
  void noFileLooksCompressedToAServer() throws IOException {
    Files.write(folder.resolve("level.gz"), new byte[] {0x1F, (byte) 0x8B, 8});
    WebBuild build =
        build(
            """
            public class Game {
              public static void main(String[] args) throws Exception {
                byte[] level = Game.class.getResourceAsStream("/level.gz").readAllBytes();
                System.out.println("read " + java.util.Arrays.toString(level));
              }
            }
            """);
    Path site = Sites.FOLDER.resolve("compressed");
    build.write(build.compile(warning -> {}), PageSettings.titled("Game"), site);
    for (String name : GameClasses.names(site)) {
      assertFalse(name.endsWith(".gz") || Files.readAllBytes(site.resolve(name))[0] == 0x1F, name);
    }
    try (var tab = new Tab().visit(site)) {
      assertEquals("[31, -117, 8]", tab.awaitLine("read "));
    }
  }

  private WebBuild build(String source) throws IOException {
    Path file = Files.writeString(folder.resolve("Game.java"), source);
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "--release", "17", file.toString()));
    return new WebBuild(List.of(folder), "Game", false);
  }
}
