package kinora.engine.app.internal.widget;

import java.util.Objects;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Theme;
import org.jspecify.annotations.Nullable;

/** The hint of the widget that the pointer or the focus rests on. */
public final class Tooltip {
  private static final double DELAY = 0.5;

  private @Nullable WidgetState subject;
  private double rested;

  public void update(double dt, @Nullable WidgetState attended) {
    WidgetState now = attended == null ? null : attended.closest(w -> w.tooltip != null);
    rested = Objects.equals(now, subject) ? rested + dt : 0;
    subject = now;
  }

  /** Draws it above its widget, or below if there is no room, and never off the screen. */
  Node draw(Rect screen) {
    WidgetState widget = subject;
    if (widget == null || widget.tooltip == null || rested < DELAY || widget.findUi() == null) {
      return Node.empty();
    }
    Theme theme = widget.theme();
    double em = theme.textSize() * 0.8;
    double room = Math.max(em, Math.min(22 * em, screen.width() - 2 * em));
    Text text = Text.of(widget.tooltip.get(), widget.font(), em).wrapped(room).centered();
    double halfWidth = text.width() / 2 + 0.8 * em;
    double halfHeight = text.height() / 2 + 0.45 * em;
    Rect frame = widget.frame();
    double above = frame.maxY() + halfHeight + 10;
    Point center =
        Point.at(
            Frames.clamp(frame.center().x(), screen.minX() + halfWidth, screen.maxX() - halfWidth),
            above + halfHeight <= screen.maxY() ? above : frame.minY() - halfHeight - 10);
    Rect bubble = Rect.centered(center, 2 * halfWidth, 2 * halfHeight);
    return Node.group(
            Node.fill(bubble.rounded(theme.radius() * 0.7), theme.text()),
            Node.text(text, center, theme.panel().withAlpha(1)))
        .faded((rested - DELAY) * 10);
  }
}
