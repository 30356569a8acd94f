package kinora.web.tests.assets;

import kinora.engine.api.AssetLoad;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;

/** A game that plays on while an image loads. */
final class LoadingWorld implements World {
  private final AssetLoad<Image> picture;

  LoadingWorld(Host host) {
    picture = host.assets().imageLater("a.png");
    picture.whenDone(
        done ->
            System.out.println("arrived: " + done.get().width() + " " + host.assets().progress()));
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(32, 24);
  }

  @Override
  public void update(double dt, Input input) {}

  @Override
  public Node root() {
    return picture.isDone() ? Node.image(picture.get(), Point.ORIGIN) : Node.empty();
  }
}
