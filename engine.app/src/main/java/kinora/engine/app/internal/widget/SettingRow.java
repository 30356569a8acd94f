package kinora.engine.app.internal.widget;

import java.util.function.Supplier;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Size;
import kinora.engine.app.ui.Theme;

/** The common form of toggles, sliders and choices: a caption on the left, a value on the right. */
public final class SettingRow {
  private final WidgetState widget;
  private final CachedText caption;

  /** The width that the value wants, in multiples of the text size. */
  private final double ems;

  public SettingRow(WidgetState widget, Supplier<String> caption, double ems) {
    this.widget = widget;
    this.caption = new CachedText(caption);
    this.ems = ems;
  }

  public Size measure(double maxWidth) {
    Theme theme = widget.theme();
    Text text = caption(maxWidth);
    return new Size(
        text.width() + ems * theme.textSize() + 3 * WidgetSkin.padding(theme),
        Math.max(WidgetSkin.controlHeight(theme), text.height() + 2 * theme.spacing()));
  }

  /** Returns the part of the frame that shows the value. */
  public Rect valueArea() {
    Rect inner = Frames.inset(widget.frame(), WidgetSkin.padding(widget.theme()), 0);
    return Frames.place(Anchor.RIGHT, inner, valueWidth(widget.frame().width()), inner.height());
  }

  public Node draw(Node... value) {
    Theme theme = widget.theme();
    Rect frame = widget.frame();
    Point start = Point.at(frame.minX() + WidgetSkin.padding(theme), frame.center().y());
    return Node.group(
        WidgetSkin.control(frame, theme, widget.highlight()),
        Node.text(caption(frame.width()), start, theme.text()),
        Node.group(value));
  }

  private double valueWidth(double width) {
    Theme theme = widget.theme();
    double inner = Math.max(0, width - 2 * WidgetSkin.padding(theme));
    if (caption.get().isEmpty()) {
      return inner;
    }
    Text line = caption.text(widget.font(), theme.textSize(), Double.MAX_VALUE);
    double spare = inner - WidgetSkin.padding(theme) - line.width();
    return Math.min(ems * theme.textSize(), Math.max(spare, inner * 0.55));
  }

  private Text caption(double width) {
    Theme theme = widget.theme();
    double room = width - 3 * WidgetSkin.padding(theme) - valueWidth(width);
    return caption.text(widget.font(), theme.textSize(), room);
  }
}
