package kinora.engine.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import kinora.engine.api.World;
import kinora.engine.core.math.Easing;
import org.apache.commons.codec.digest.Blake3;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a game's module must grant the entity packages. */
class BoundariesTest {
  private static String locationOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private static void compile(List<String> options, List<Path> folders) throws IOException {
    List<String> arguments = new ArrayList<>(options);
    for (Path folder : folders) {
      try (Stream<Path> files = Files.walk(folder)) {
        files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
      }
    }
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));
    assertEquals(0, status, messages.toString());
  }

  @Test
  void unexportedRecordsOfANamedModuleNeedNoOpens(@TempDir Path folder) throws Exception {
    Path sources = Files.createDirectories(folder.resolve("src/game/secret"));
    Files.writeString(
        folder.resolve("src/module-info.java"), "module game { requires kinora.engine.ecs; }");
    Files.writeString(
        sources.resolve("Main.java"),
        """
        package game.secret;

        import java.lang.invoke.MethodHandles;
        import java.util.List;
        import kinora.engine.ecs.Ecs;
        import kinora.engine.ecs.draw.Transform;
        import kinora.engine.ecs.entity.*;
        import kinora.engine.ecs.projection.*;

        public class Main {
          private enum Kind { COIN }

          private record Spin(double speed, Kind kind) {}

          private record Item(String id, double x, double y) {}

          public static void main(String[] args) {
            var model = Model.of(List.of(new Item("i7", 3, 4)), "session");
            Ecs ecs = Ecs.of(MethodHandles.lookup());
            ecs.add(Projection.list("board.items", model, (items, session) -> items)
                .layer("items")
                .key(Item::id)
                .view(item -> List.of(Transform.at(item.x(), item.y()), new Spin(2, Kind.COIN))));
            ecs.add(EcsSystem.of("board.spin", Phase.ANIMATE)
                .update(Transform.class, Spin.class, (t, spin, row) -> t.rotatedBy(spin.speed() * row.dt())));
            ecs.projections().setLayers(Layers.of("items").sorted("items", Layers.Sort.Y));
            ecs.projections().mount("test", List.of("board.items"));
            ecs.frame(0.25);
            long entity = ecs.projections().entityOf("board.items", "i7").orElseThrow();
            System.out.println(ecs.entities().get(entity, Transform.class).rotation());
            System.out.println(ecs.entities().get(entity, Spin.class));
            try {
              Ecs.of(MethodHandles.publicLookup()).entities().spawn(new Spin(1, Kind.COIN));
            } catch (IllegalArgumentException refused) {
              System.out.println(refused.getMessage());
            }
          }
        }
        """);
    List<String> modules = new ArrayList<>();
    for (Class<?> type :
        List.of(
            Ecs.class,
            World.class,
            Class.forName("kinora.engine.shader.internal.ShaderCompiler"),
            Easing.class,
            Matrix3x2d.class,
            Blake3.class,
            Nullable.class)) {
      modules.add(locationOf(type));
    }
    String out = folder.resolve("out").toString();
    String path = String.join(File.pathSeparator, modules);
    compile(List.of("-proc:none", "-p", path, "-d", out), List.of(folder.resolve("src")));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process game =
        new ProcessBuilder(
                java, "-p", path + File.pathSeparator + out, "-m", "game/game.secret.Main")
            .redirectErrorStream(true)
            .start();
    List<String> lines;
    try (BufferedReader output = game.inputReader()) {
      lines = output.lines().toList();
    }
    assertEquals(0, game.waitFor(), lines.toString());
    assertEquals(List.of("0.5", "Spin[speed=2.0, kind=COIN]"), lines.subList(0, 2));
    assertTrue(
        lines.get(2).matches(".*Main.Spin.*MethodHandles.lookup.*module game.*"), lines.get(2));
  }
}
