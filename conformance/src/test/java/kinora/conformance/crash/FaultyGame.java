package kinora.conformance.crash;

import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.List;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.api.window.WindowMode;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.loop.Game;

/** A game that says which backend it has, and has {@link Faults} at each stage of its life. */
public final class FaultyGame implements World {
  private int frames;

  private FaultyGame(Host host) {
    System.out.println("on " + host.backendName());
    host.window().setCursorConfined(true);
    Faults.at("builder");
  }

  public static void main(String[] args) throws InterruptedException {
    Faults.at("before");
    var worker = new Thread(() -> Faults.at("thread"));
    worker.start();
    worker.join();
    String app = System.getProperty("app");
    if (app == null) {
      Game.of(FaultyGame::new).title("Faulty").size(32, 24).mode(WindowMode.FULLSCREEN).run(args);
    } else {
      AppConfig config = AppConfig.of("com.example.app", MethodHandles.lookup());
      App.game(
              app.isEmpty() ? config : config.withDataPath(Path.of(app)),
              context -> {
                throw new IllegalStateException("no scene");
              })
          .run(args);
    }
    Faults.at("after");
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(8, 6);
  }

  @Override
  public void update(double dt, Input input) {
    Faults.at("update");
  }

  @Override
  public Node root() {
    Faults.at("root" + ++frames);
    return Node.group(List.of());
  }
}
