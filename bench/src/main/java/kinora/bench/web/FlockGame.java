package kinora.bench.web;

import java.util.ArrayList;
import java.util.List;
import kinora.bench.draw.Scenes;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.loop.Game;

/** Kinora's side, which is compiled for the browser. It draws a batch, or with "nodes" a group. */
public final class FlockGame implements World {
  private final Flock flock = new Flock();
  private final Sprite[] sprites;
  private final boolean asNodes;

  private FlockGame(Host host) {
    int size = flock.crowd.size();
    sprites =
        flock.crowd.images().stream()
            .map(argb -> Sprite.of(Image.ofArgb(size, size, argb)))
            .toArray(Sprite[]::new);
    asNodes = host.arguments().contains("nodes");
  }

  /** Plays until the page closes. */
  public static void main(String[] args) {
    Game.of(FlockGame::new).backend("webgl").run(args);
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(Scenes.WIDTH, Scenes.HEIGHT);
  }

  @Override
  public void update(double dt, Input input) {}

  /** Moves once a frame, as the peer does, so that both show the same after as many. */
  @Override
  public void afterSteps() {
    for (Flock.Bird bird : flock.birds) {
      bird.move();
    }
  }

  @Override
  public Node root() {
    return Node.group(
        Node.fill(bounds().toRect(), Color.argb(Scenes.BACKGROUND)), asNodes ? nodes() : batch());
  }

  private Node batch() {
    return Node.batch(
        batch -> {
          for (Flock.Bird bird : flock.birds) {
            batch.sprite(sprites[bird.image], bird.x, bird.y);
          }
        });
  }

  private Node nodes() {
    List<Node> nodes = new ArrayList<>(flock.birds.size());
    for (Flock.Bird bird : flock.birds) {
      nodes.add(Node.image(sprites[bird.image], Point.at(bird.x, bird.y)));
    }
    return Node.group(nodes);
  }
}
