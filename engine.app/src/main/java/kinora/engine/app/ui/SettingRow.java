package kinora.engine.app.ui;

import java.util.function.Supplier;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** The common form of toggles, sliders and choices: a caption on the left, a value on the right. */
final class SettingRow {
  private final Widget<?> widget;
  private final CachedText caption;

  /** The width that the value wants, in multiples of the text size. */
  private final double ems;

  SettingRow(Widget<?> widget, Supplier<String> caption, double ems) {
    this.widget = widget;
    this.caption = new CachedText(caption);
    this.ems = ems;
  }

  Size measure(double maxWidth) {
    Theme theme = widget.theme();
    Text text = caption(maxWidth);
    return new Size(
        text.width() + ems * theme.textSize() + 3 * theme.inset(),
        Math.max(theme.controlHeight(), text.height() + 2 * theme.spacing()));
  }

  /** Returns the part of the frame that shows the value. */
  Rect valueArea() {
    Rect inner = WidgetSkin.inset(widget.frame(), widget.theme().inset(), 0);
    return Anchor.RIGHT.place(inner, valueWidth(widget.frame().width()), inner.height());
  }

  Node draw(Node... value) {
    Theme theme = widget.theme();
    Rect frame = widget.frame();
    Point start = Point.at(frame.minX() + theme.inset(), frame.center().y());
    return Node.group(
        WidgetSkin.control(frame, theme, widget.highlight()),
        Node.text(caption(frame.width()), start, theme.text()),
        Node.group(value));
  }

  private double valueWidth(double width) {
    Theme theme = widget.theme();
    double inner = Math.max(0, width - 2 * theme.inset());
    if (caption.get().isEmpty()) {
      return inner;
    }
    double spare = inner - theme.inset() - line().width();
    return Math.min(ems * theme.textSize(), Math.max(spare, inner * 0.55));
  }

  private Text line() {
    return caption.text(widget.font(), widget.theme().textSize(), Double.MAX_VALUE);
  }

  private Text caption(double width) {
    Theme theme = widget.theme();
    double room = width - 3 * theme.inset() - valueWidth(width);
    return caption.text(widget.font(), theme.textSize(), room);
  }
}
