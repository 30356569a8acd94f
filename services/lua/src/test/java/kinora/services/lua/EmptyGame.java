package kinora.services.lua;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;

/** An empty game to run scripts in, whose log is silent. */
public final class EmptyGame implements AutoCloseable {
  private static final java.util.logging.Logger LOG =
      java.util.logging.Logger.getLogger("kinora.lua");

  private final Headless<Empty> game;
  public final Lua lua;

  public EmptyGame() {
    this(Game.of(host -> new Empty()));
  }

  EmptyGame(Path assets) {
    this(Game.of(host -> new Empty()).assets(assets));
  }

  private EmptyGame(Game<Empty> builder) {
    game = builder.seed(7).headless(8, 8);
    lua = game.host().service(Lua.class);
    LOG.setUseParentHandlers(false);
  }

  private static final class Empty implements World {
    @Override
    public Bounds bounds() {
      return Bounds.of(8, 8);
    }

    @Override
    public void update(double dt, Input input) {}

    @Override
    public Node root() {
      return Node.empty();
    }
  }

  /** Fires the event "e", and returns the types of the commands. */
  public List<String> fire() {
    return lua.fire("e", Map.of(), ScriptCommand::type);
  }

  /** Runs statements in a hook of the script "s", and returns their results joined by commas. */
  public String run(String statements) {
    lua.load(
        "s",
        "local function all(...) local t = table.pack(...) for i = 1, t.n do t[i] = tostring(t[i])"
            + " end return table.concat(t, ',') end local function run(...) "
            + statements
            + "\nend on('e', function() return { type = all(run()) } end)");
    List<String> results = fire();
    assertEquals(List.of(), lua.errors());
    return results.get(0);
  }

  @Override
  public void close() {
    game.close();
  }
}
