package kinora.engine.app.ui;

import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.Skins;
import org.jspecify.annotations.Nullable;

/**
 * Text, which wraps where it has too little room. It takes its colour from the {@link Skin} of the
 * surface that it lies on, and has one behind it if it is {@linkplain #skinned given a part}.
 */
public final class Label extends Widget<Label> {
  private CachedText wording;
  private Text.Align align = Text.Align.LEFT;
  private double scale = 1;
  private @Nullable Color color;
  private boolean muted;

  private Label(CachedText wording) {
    this.wording = wording;
  }

  /** Returns a label with fixed words. */
  public static Label of(String text) {
    return of(CachedText.constant(text));
  }

  /** Returns a label that follows a value, such as a score or an entry of {@link Strings}. */
  public static Label of(Supplier<String> text) {
    return new Label(new CachedText(text));
  }

  /**
   * Returns a label of styled text, which keeps its fonts, sizes and colours. The label wraps and
   * aligns it, and colours the spans that have no colour.
   */
  public static Label of(Text text) {
    return new Label(CachedText.rich(text));
  }

  /** Returns a label of styled text that may change. */
  public static Label rich(Supplier<Text> text) {
    return new Label(CachedText.rich(text));
  }

  /** Makes this the title of a screen: three times the size, and centred. */
  public Label title() {
    return scale(3).align(Text.Align.CENTER);
  }

  /** Makes this the heading of a panel. */
  public Label heading() {
    return scale(1.55);
  }

  /** Makes this a note: smaller, and in a muted colour. */
  public Label note() {
    color = null;
    muted = true;
    return scale(0.82);
  }

  /** Sets the size as a multiple of the theme's text size, or of a styled text's own. */
  public Label scale(double scale) {
    this.scale = Require.positive("scale", scale);
    return this;
  }

  /** Sets the colour. */
  public Label color(Color color) {
    this.color = Objects.requireNonNull(color, "color");
    return this;
  }

  /**
   * Sets the side of the frame that lines keep to, which by default is the left. A mirrored layout
   * swaps the sides.
   */
  public Label align(Text.Align align) {
    this.align = Objects.requireNonNull(align, "align");
    return this;
  }

  /** Returns the words as they are now. */
  public String text() {
    return wording.get();
  }

  /** Replaces the words. */
  public void setText(String text) {
    wording = new CachedText(CachedText.constant(text));
  }

  /** Replaces the words with styled text. */
  public void setText(Text text) {
    wording = CachedText.rich(text);
  }

  @Override
  protected Size measure(double maxWidth) {
    Part part = state.part;
    Text text = wrapped(part == null ? maxWidth : maxWidth - Skins.sides(state, part));
    double width = text.width() * zoom();
    double height = text.height() * zoom();
    return part == null ? new Size(width, height) : Skins.around(state, part, width, height);
  }

  @Override
  protected Node draw() {
    Part part = state.part;
    return part == null
        ? words(frame())
        : Node.group(Skins.draw(state, part, frame()), words(Skins.inset(state, part, frame())));
  }

  private Node words(Rect area) {
    Text.Align side = align;
    if (align != Text.Align.CENTER && isMirrored()) {
      side = align == Text.Align.LEFT ? Text.Align.RIGHT : Text.Align.LEFT;
    }
    double x =
        switch (side) {
          case LEFT -> area.minX();
          case CENTER -> area.center().x();
          case RIGHT -> area.maxX();
        };
    Text text = wrapped(area.width()).aligned(side);
    Point origin = Point.at(x, area.center().y());
    return zoom() == 1
        ? Node.text(text, origin, ink())
        : Node.text(text, Point.ORIGIN, ink()).scaled(zoom()).translated(origin);
  }

  private Color ink() {
    return color != null ? color : Skins.inheritedTextColor(state, muted);
  }

  /** Styled text has its own sizes, so it is scaled after it has been laid out. */
  private double zoom() {
    return wording.isRich() ? scale : 1;
  }

  private Text wrapped(double width) {
    return wording.text(state, theme().textSize() * scale / zoom(), width / zoom());
  }
}
