package kinora.engine.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.backend.Service;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ExitTest {
  /** A game in a JVM of its own, which meets the fate that its argument names. */
  static final class Doomed implements World, AutoCloseable {
    private final Host host;
    private final String fate;
    private final ScriptedBackend.Window window;
    private int steps;

    static final class Farewell implements Service {
      @Override
      public void close() {
        System.out.println("service closed");
      }
    }

    Doomed(Host host, String fate, ScriptedBackend.Window window) {
      this.host = host;
      this.fate = fate;
      this.window = window;
      host.service(Farewell.class);
    }

    public static void main(String[] args) {
      ScriptedBackend.Window window = ScriptedBackend.prepare();
      Game.of(host -> new Doomed(host, args[0], window))
          .backend("scripted")
          .service(new Farewell())
          .run();
    }

    @Override
    public void update(double dt, Input input) {
      if (steps++ > 0) {
        return;
      }
      switch (fate) {
        case "exit", "exit twice" -> System.exit(7);
        case "exit elsewhere" -> new Thread(() -> System.exit(7)).start();
        case "stuck window" -> window.events.add(sink -> hang());
        case "hung step" -> hang();
        default -> System.out.println("ready");
      }
    }

    private static void hang() {
      System.out.println("ready");
      new Semaphore(0).acquireUninterruptibly();
    }

    @Override
    public void close() {
      host.window().setTitle("Bye");
      System.out.println("world closed on " + Thread.currentThread().getName());
      if (fate.equals("exit twice")) {
        System.exit(8);
      }
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(8, 8);
    }

    @Override
    public Node root() {
      return Node.empty();
    }
  }

  /** Returns what the game printed, and its status. It gets SIGTERM once it says it is ready. */
  private static List<String> meet(String fate) throws IOException {
    Process game =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Doomed.class.getName(),
                fate)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try (BufferedReader out = game.inputReader()) {
      if (!fate.startsWith("exit")) {
        assertEquals("ready", out.readLine());
        game.toHandle().destroy();
      }
      String said = String.join(", ", out.lines().toList());
      return List.of(said, "status " + game.onExit().join().exitValue());
    } finally {
      game.destroyForcibly();
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aSignalClosesTheGameOnItsOwnThread() throws IOException {
    assertEquals(List.of("world closed on main, service closed", "status 143"), meet("signal"));
  }

  @Test
  void anExitInAStepClosesTheGameOnAnotherThread() throws IOException {
    assertEquals(
        List.of("world closed on kinora-closer, service closed", "status 7"), meet("exit"));
  }

  @Test
  @Tag("soak")
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void theJvmExitsWhateverHoldsTheFrameThread() throws IOException {
    assertEquals(
        List.of("world closed on main, service closed", "status 7"), meet("exit elsewhere"));
    assertEquals(List.of("world closed on kinora-closer", "status 7"), meet("exit twice"));
    assertEquals(
        List.of("world closed on kinora-closer, service closed", "status 143"),
        meet("stuck window"));
    assertEquals(List.of("", "status 143"), meet("hung step"));
  }
}
