package kinora.conformance.services;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import kinora.conformance.process.Child;
import kinora.conformance.process.Jvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The services as modules: each is optional, and all can be linked. */
class ModulesIT {
  private static final List<String> SERVICES =
      List.of("audio", "dialogs", "gamepad", "http", "lua", "midi", "physics", "video");

  @TempDir Path folder;

  private static String path(Predicate<String> wanted) {
    return Jvm.jars().stream()
        .filter(jar -> wanted.test(jar.getFileName().toString()))
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static void tool(String name, String... arguments) {
    assertEquals(
        0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments));
  }

  /** Compiles and runs a modular game with only some of the optional jars. */
  private String play(String optionalJars, String requires, String statements) throws IOException {
    Path sources = Files.createDirectories(folder.resolve("src/game"));
    Path descriptor =
        Files.writeString(
            sources.resolveSibling("module-info.java"),
            "module game { requires kinora.engine.loop; " + requires + " }");
    Path main =
        Files.writeString(
            sources.resolve("Main.java"),
            """
            package game;
            import kinora.engine.api.*;
            import kinora.engine.api.scene.Node;
            public record Main(Host host) implements World {
              public Bounds bounds() { return Bounds.of(8, 8); }
              public void update(double dt, kinora.engine.api.input.Input input) {}
              public Node root() { return Node.empty(); }
              public static void main(String[] args) {
                try (var game = kinora.engine.loop.Game.of(Main::new).headless(8, 8)) {
                  %s
                  game.frames(2);
                }
                ModuleLayer.boot().modules().forEach(System.out::println);
              }
            }
            """
                .formatted(statements));
    String modules =
        path(
            jar ->
                jar.matches(optionalJars)
                    || !jar.matches(
                        "(kinora-(services|examples|backend-(vulkan|opengl|glfw|gpu)|engine-app)|lwjgl|dyn4j).*"));
    String classes = folder.resolve("classes").toString();
    tool("javac", "-p", modules, "-d", classes, descriptor.toString(), main.toString());
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return run(java, "-p", modules + File.pathSeparator + classes, "-m", "game/game.Main");
  }

  private static String run(String... command) {
    try (Child child = Child.start(Map.of(), List.of(command))) {
      return child.awaitSuccess();
    }
  }

  @Test
  void aGameWithNoServiceRuns() throws IOException {
    String modules = play("", "", "");
    assertTrue(modules.contains("kinora.engine.loop") && !modules.contains("kinora.services"));
  }

  @Test
  void httpNeedsNoAppAndVideoNoAudio() throws IOException {
    String clip =
        Jvm.ROOT.resolve("examples/src/main/resources/media/breakout.mp4").toUri().toString();
    String modules =
        play(
            "kinora-services-(http|video).*",
            "requires kinora.services.http; requires kinora.services.video;",
            """
            game.host().service(kinora.services.http.Http.class);
            var file = java.nio.file.Path.of(java.net.URI.create("%s"));
            game.host().service(kinora.services.video.Video.class).play(file, 8, 8).awaitPicture();
            """
                .formatted(clip));
    assertFalse(modules.contains("kinora.engine.app") || modules.contains("services.audio"));
  }

  @Test
  @Tag("soak")
  void jlinkTakesEveryServiceAndTheImageRuns() {
    Path image = folder.resolve("image");
    String roots =
        SERVICES.stream()
            .map(name -> "kinora.services." + name)
            .collect(Collectors.joining(",", "kinora.examples,kinora.backend.software,", ""));
    tool("jlink", "-p", path(jar -> true), "--add-modules", roots, "--output", image.toString());
    for (String example : List.of("sandbox", "media")) {
      Path picture = folder.resolve(example + ".png");
      run(
          image.resolve("bin/java").toString(),
          "-m",
          "kinora.examples/kinora.examples.Main",
          example,
          "--headless",
          "--frames=40",
          "--screenshot=" + picture);
      assertTrue(Files.exists(picture));
    }
  }
}
