package kinora.engine.app.internal.widget;

import java.util.function.DoubleFunction;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Size;

/** The picture and the padding of a container that has neither until the game skins it. */
public final class Surfaces {
  private Surfaces() {}

  /** Returns a container's size, given that of its content at any width. */
  public static Size measure(WidgetState widget, double maxWidth, DoubleFunction<Size> content) {
    Part part = Skins.main(widget);
    if (part == null) {
      return content.apply(maxWidth);
    }
    Size inner = content.apply(Math.max(0, maxWidth - Skins.sides(widget, part)));
    return Skins.around(widget, part, inner.width(), inner.height());
  }

  /** Returns where its content lies, before mirroring. */
  public static Rect space(WidgetState widget) {
    Part part = Skins.main(widget);
    return part == null ? widget.frame() : Skins.layoutSpace(widget, part);
  }

  public static Node draw(WidgetState widget) {
    Part part = Skins.main(widget);
    return part == null ? Node.empty() : Skins.draw(widget, part, widget.frame());
  }
}
