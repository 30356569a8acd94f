package kinora.engine.app.internal.widget;

import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Size;

/** The common form of toggles, sliders and choices: a caption at the start, a value at the end. */
public final class SettingRow {
  private final WidgetState widget;
  private final CachedText caption;

  /** The room that the value wants. */
  private final Supplier<Size> value;

  public SettingRow(WidgetState widget, Supplier<String> caption, Supplier<Size> value) {
    this.widget = widget;
    this.caption = new CachedText(caption);
    this.value = value;
    widget.mainPart = Part.SETTING_ROW;
  }

  public Size measure(double maxWidth) {
    Text text = caption(maxWidth);
    Size wanted = value.get();
    Size row =
        Skins.around(widget, surface(), text.width() + gap() + wanted.width(), text.height());
    return new Size(
        row.width(), Math.max(row.height(), wanted.height() + widget.theme().spacing()));
  }

  /** Returns the part of the frame that shows the value, before it is mirrored. */
  public Rect valueArea() {
    Rect inner = Skins.layoutSpace(widget, surface());
    return Frames.place(Anchor.RIGHT, inner, valueWidth(widget.frame().width()), inner.height());
  }

  public Color textColor() {
    return Skins.textColor(widget, surface());
  }

  public Node draw(Node... parts) {
    Rect frame = widget.frame();
    Rect inner = Skins.layoutSpace(widget, surface());
    Point start = widget.mirrored(Point.at(inner.minX(), inner.center().y()));
    Text text =
        caption(frame.width()).aligned(widget.isMirrored() ? Text.Align.RIGHT : Text.Align.LEFT);
    return Node.group(
        Skins.draw(widget, surface(), frame),
        Node.text(text, start, textColor()),
        Node.group(parts));
  }

  /** A widget may have set a main part of its own. */
  private Part surface() {
    return Objects.requireNonNull(widget.mainPart);
  }

  private double gap() {
    return WidgetSkin.padding(widget.theme());
  }

  private double valueWidth(double width) {
    double inner = Math.max(0, width - Skins.sides(widget, surface()));
    if (caption.characters().isEmpty()) {
      return inner;
    }
    Text line = caption.text(widget, widget.theme().textSize(), Double.MAX_VALUE);
    return Math.min(value.get().width(), Math.max(inner - gap() - line.width(), inner * 0.55));
  }

  private Text caption(double width) {
    double room = width - Skins.sides(widget, surface()) - gap() - valueWidth(width);
    return caption.text(widget, widget.theme().textSize(), room);
  }
}
