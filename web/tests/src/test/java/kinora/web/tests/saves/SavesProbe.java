package kinora.web.tests.saves;

import java.util.List;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.backend.Service;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.save.RemotePolicy;
import kinora.engine.loop.Game;
import org.teavm.jso.JSBody;

/**
 * A game that takes orders from the page's {@code probe}, and counts its work there. Its arguments
 * are {@code other} for another id, {@code remote} for a provider of remote saves, {@code players}
 * for a {@link PlayersScene}, and {@code plain} for a world that is no app.
 */
public final class SavesProbe implements Service {
  private SavesProbe() {}

  public static void main(String[] args) {
    List<String> words = List.of(args);
    if (words.contains("plain")) {
      Game.of(PlainWorld::new).service(new SavesProbe()).run(args);
      return;
    }
    if (words.contains("players")) {
      App.game(PlayersScene.config(), PlayersScene::new).run(args);
      return;
    }
    AppConfig config = ProbeScene.config(words.contains("other") ? "test.other" : "test.saves");
    if (words.contains("remote")) {
      var policy = RemotePolicy.of(new PageProvider(), ProbeScene.PURSE);
      config = config.withRemoteSaves(policy.withStartTimeout(600).withAttemptTimeout(1));
    }
    App.game(config, SavesProbe::scene).service(new SavesProbe()).run(args);
  }

  private static ProbeScene scene(Context context) {
    context.host().service(SavesProbe.class);
    return new ProbeScene(context, SavesProbe::order, SavesProbe::count);
  }

  @Override
  public void beforeSteps() {
    count("serviced");
  }

  @JSBody(script = "return probe.orders.shift() || '';")
  private static native String order();

  @JSBody(params = "name", script = "probe[name]++;")
  private static native void count(String name);

  private static final class PlainWorld implements World {
    PlainWorld(Host host) {
      host.service(SavesProbe.class);
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(16, 16);
    }

    @Override
    public void update(double dt, Input input) {
      count("steps");
    }

    @Override
    public Node root() {
      count("draws");
      return Node.empty();
    }
  }
}
