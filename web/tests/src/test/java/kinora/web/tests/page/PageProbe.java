package kinora.web.tests.page;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import org.teavm.jso.core.JSPromise;

/** A program for each way in which one can end. */
public final class PageProbe implements World {
  private final Host host;

  PageProbe(Host host) {
    this.host = host;
  }

  public static void main(String[] args) throws IOException {
    switch (args[0]) {
      case "echo" -> System.out.println("echo " + List.of(args));
      case "throw" -> throw new IllegalStateException("<b>bold</b>", new Error("the cause"));
      case "exit" -> System.exit(3);
      case "write" -> Files.writeString(Path.of("notes.txt"), "lost");
      case "findings" -> System.out.println("findings " + String.join("|", Findings.all()));
      case "overflow" -> JSPromise.resolve("").then(any -> depth(args.length));
      case "lua" -> System.out.println("lua " + LuaFindings.all());
      default -> Game.of(PageProbe::new).onExit(() -> System.out.println("Farewell")).run(args);
    }
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(8, 6);
  }

  @Override
  public void update(double dt, Input input) {
    if (input.key(Key.Q).wasPressed()) {
      host.quit();
    } else if (input.key(Key.T).wasPressed()) {
      throw new ArithmeticException("in a step");
    } else if (input.key(Key.S).wasPressed()) {
      System.out.println(depth(input.hashCode()));
    }
  }

  @Override
  public Node root() {
    return Node.fill(bounds().toRect(), Color.WHITE);
  }

  private static long depth(long level) {
    return level == Long.MAX_VALUE ? 0 : 3 * depth(level + 1) ^ level;
  }
}
