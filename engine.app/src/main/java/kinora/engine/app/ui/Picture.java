package kinora.engine.app.ui;

import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;

/** An image or any other node, centred in its frame and as large as fits without distortion. */
public final class Picture extends Widget<Picture> {
  private final Size natural;
  private final Supplier<Node> content;

  private Picture(double width, double height, Supplier<Node> content) {
    natural = new Size(Require.positive("width", width), Require.positive("height", height));
    this.content = Objects.requireNonNull(content, "content");
  }

  /** Returns a picture that asks for one unit a pixel. */
  public static Picture of(Image image) {
    Node node = Node.image(image, Point.ORIGIN);
    return new Picture(image.width(), image.height(), () -> node);
  }

  /** Returns a picture of a node that is made for each frame, centred on the origin at a size. */
  public static Picture of(double width, double height, Supplier<Node> content) {
    return new Picture(width, height, content);
  }

  @Override
  protected Size measure(double maxWidth) {
    double wanted = state.fixedHeight >= 0 ? state.fixedHeight / natural.height() : 1;
    double most = maxWidth / natural.width();
    double scale = state.fixedWidth >= 0 ? most : Math.min(wanted, most);
    return new Size(natural.width() * scale, natural.height() * scale);
  }

  @Override
  protected Node draw() {
    double scale = Math.min(frame().width() / natural.width(), frame().height() / natural.height());
    return content.get().scaled(scale).translated(frame().center());
  }
}
