package kinora.conformance.scene;

import static org.junit.jupiter.api.Assumptions.abort;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;

/** Draws scenes at one pixel a unit on any backend, keeping each backend open between scenes. */
public final class Stage implements AutoCloseable {
  static {
    // Any message from the validation layers, or error of OpenGL, now fails the test that caused
    // it.
    System.setProperty("kinora.vulkan.validate", "true");
    System.setProperty("kinora.opengl.validate", "true");
  }

  private final Map<String, Headless<Still>> games = new HashMap<>();
  private int width;
  private int height;

  private final class Still implements World {
    final Host host;
    Node scene = Node.empty();

    Still(Host host) {
      this.host = host;
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(width, height);
    }

    @Override
    public void update(double dt, Input input) {}

    @Override
    public Node root() {
      return scene;
    }
  }

  public Stage(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** The backends under test. Name a new one here, and it runs the whole suite. */
  public static List<String> backends() {
    return List.of("software", "vulkan", "opengl", "plain");
  }

  /** Those that need a driver. */
  public static List<String> gpuBackends() {
    return List.of("vulkan", "opengl");
  }

  /** Opens a game, or skips the test on a machine that has no driver for it. */
  public static <W extends World> Headless<W> open(
      Game<W> game, String backend, int width, int height) {
    try {
      return game.backend(backend).headless(width, height);
    } catch (BackendException e) {
      if (gpuBackends().contains(backend)) {
        return abort(e.getMessage());
      }
      throw e;
    }
  }

  public Image draw(String backend, Node... nodes) {
    submit(backend, nodes);
    return screenshot(backend);
  }

  /** Hands a frame over without waiting for the device. */
  void submit(String backend, Node... nodes) {
    Headless<Still> game = game(backend);
    game.world().scene = Node.group(nodes);
    game.frame(0);
  }

  void resize(int newWidth, int newHeight) {
    width = newWidth;
    height = newHeight;
    games.values().forEach(game -> game.resize(width, height));
  }

  Image screenshot(String backend) {
    return game(backend).screenshot();
  }

  Host host(String backend) {
    return game(backend).world().host;
  }

  public Font font() {
    return host("software").assets().defaultFont();
  }

  private Headless<Still> game(String backend) {
    return games.computeIfAbsent(backend, name -> open(Game.of(Still::new), name, width, height));
  }

  @Override
  public void close() {
    games.values().forEach(Headless::close);
  }
}
