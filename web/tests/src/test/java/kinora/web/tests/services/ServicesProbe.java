package kinora.web.tests.services;

import java.util.Arrays;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.AssetSource;
import kinora.engine.loop.Game;
import org.teavm.jso.JSBody;

/** A game that obeys its command line, and then the orders that a test puts in {@code orders}. */
public final class ServicesProbe implements World {
  private final SoundOrders sound;
  private final HttpOrders http;

  private ServicesProbe(Host host, String[] first) {
    sound = new SoundOrders(host);
    http = new HttpOrders(host);
    obey(first);
    System.out.println("ready");
  }

  public static void main(String[] args) {
    Game.of(host -> new ServicesProbe(host, args))
        .assets(AssetSource.module(ServicesProbe.class, "kinora/web/tests/services"))
        .run("--backend", "software");
  }

  @JSBody(script = "return globalThis.orders && globalThis.orders.shift() || '';")
  private static native String nextOrder();

  private void obey(String[] words) {
    if (words[0].equals("http")) {
      http.obey(Arrays.copyOfRange(words, 1, words.length));
    } else {
      sound.obey(words[0]);
    }
  }

  @Override
  public void update(double dt, Input input) {
    if (input.key(Key.SPACE).isDown()) {
      sound.click();
    }
    for (String order = nextOrder(); !order.isEmpty(); order = nextOrder()) {
      obey(order.split(" ", -1));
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
