package kinora.engine.app.ui;

import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.Skins;

/**
 * An image or any other node, centred in its frame and as large as fits without distortion. It has
 * a skin behind it if it is {@linkplain #skinned given a part}.
 */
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
    Part part = state.part;
    double sides = part == null ? 0 : Skins.sides(state, part);
    double height = Math.max(0, state.fixedHeight - (part == null ? 0 : Skins.ends(state, part)));
    double wanted = state.fixedHeight >= 0 ? height / natural.height() : 1;
    double most = Math.max(0, maxWidth - sides) / natural.width();
    double scale = state.fixedWidth >= 0 ? most : Math.min(wanted, most);
    Size size = new Size(natural.width() * scale, natural.height() * scale);
    return part == null ? size : Skins.snug(state, part, size);
  }

  @Override
  protected Node draw() {
    Part part = state.part;
    Rect area = part == null ? frame() : Skins.inset(state, part, frame());
    double scale = Math.min(area.width() / natural.width(), area.height() / natural.height());
    Node picture = content.get().scaled(scale).translated(area.center());
    return part == null ? picture : Node.group(Skins.draw(state, part, frame()), picture);
  }
}
