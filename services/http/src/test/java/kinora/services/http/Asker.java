package kinora.services.http;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;

/** A game that sends one request, and keeps the reply. */
final class Asker implements World {
  Optional<Reply> reply = Optional.empty();
  Consumer<Reply> step = arrived -> {};
  Function<Reply, Node> picture = arrived -> Node.empty();

  private Asker(Host host, Request request) {
    host.service(Http.class).send(request, arrived -> reply = Optional.of(arrived));
  }

  static Game<Asker> game(Request request) {
    return Game.of(host -> new Asker(host, request)).id("asker");
  }

  static Reply await(Headless<Asker> game) throws InterruptedException {
    for (int i = 0; i < 12_000 && game.world().reply.isEmpty(); i++) {
      Thread.sleep(5);
      game.frameWithoutDrawing(0.01);
    }
    return game.world().reply.orElseThrow();
  }

  static Reply fetch(Request request) throws InterruptedException {
    try (var game = game(request).headless(8, 8)) {
      return await(game);
    }
  }

  @Override
  public Node root() {
    return reply.map(picture).orElse(Node.empty());
  }

  @Override
  public void update(double dt, Input input) {
    reply.ifPresent(step);
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(8, 8);
  }
}
