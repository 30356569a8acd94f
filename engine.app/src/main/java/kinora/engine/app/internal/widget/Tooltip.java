package kinora.engine.app.internal.widget;

import java.util.Objects;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Size;
import kinora.engine.app.ui.Skin;
import org.jspecify.annotations.Nullable;

/** The hint of the widget that the pointer or the focus rests on. */
public final class Tooltip {
  private static final double DELAY = 0.5;
  private static final double GAP = 10;

  private @Nullable WidgetState subject;
  private double rested;

  public void update(double dt, @Nullable WidgetState attended) {
    WidgetState now = attended == null ? null : attended.closest(w -> w.tooltip != null);
    rested = Objects.equals(now, subject) ? rested + dt : 0;
    subject = now;
  }

  public boolean isShown() {
    return subject != null && rested >= DELAY;
  }

  Node draw(Rect screen) {
    WidgetState widget = subject;
    if (widget == null || widget.tooltip == null || !isShown() || widget.findUi() == null) {
      return Node.empty();
    }
    if (!widget.isVisible()) {
      // Its words may follow something that has gone, as the row of a list that has shrunk does.
      return Node.empty();
    }
    double em = TextSizes.about(0.8, widget);
    double room = Math.min(22 * em, screen.width() - Skins.sides(widget, Part.TOOLTIP) - 0.4 * em);
    Text text = widget.tooltip.text(widget, em, room).centered();
    if (text.characters().isEmpty()) {
      return Node.empty();
    }
    Size size = Skins.around(widget, Part.TOOLTIP, text.width(), text.height());
    Rect bubble = beside(widget.placement.screenBox(), size, screen);
    Point center = Skins.inset(widget, Part.TOOLTIP, bubble).center();
    return Node.group(
            Skins.draw(widget, Part.TOOLTIP, Skin.State.NORMAL, bubble),
            Node.text(text, center, Skins.textColor(widget, Part.TOOLTIP, Skin.State.NORMAL)))
        .faded((rested - DELAY) * 10);
  }

  /** Above a box if there is room, or else below, or else at its freer side; and on the screen. */
  private static Rect beside(Rect box, Size size, Rect screen) {
    double halfWidth = size.width() / 2;
    double halfHeight = size.height() / 2;
    double x = box.center().x();
    double y = box.center().y();
    if (box.maxY() + GAP + size.height() <= screen.maxY()) {
      y = box.maxY() + GAP + halfHeight;
    } else if (box.minY() - GAP - size.height() >= screen.minY()) {
      y = box.minY() - GAP - halfHeight;
    } else if (x > screen.center().x()) {
      x = box.minX() - GAP - halfWidth;
    } else {
      x = box.maxX() + GAP + halfWidth;
    }
    Point center =
        Point.at(
            Frames.clamp(x, screen.minX() + halfWidth, screen.maxX() - halfWidth),
            Frames.clamp(y, screen.minY() + halfHeight, screen.maxY() - halfHeight));
    return Rect.centered(center, size.width(), size.height());
  }
}
