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
import kinora.engine.app.internal.widget.TextSizes;
import org.jspecify.annotations.Nullable;

/**
 * Text, which wraps where it has too little room. It takes its colour from the {@link Skin} of the
 * surface that it lies on, and has one behind it if it is {@linkplain #skinned given a part}.
 */
public final class Label extends Widget<Label> {
  private CachedText wording;
  private Text.Align align = Text.Align.LEFT;
  private double scale = 1;

  /** Whether the scale is only a guide, which gives way to keep a bitmap font crisp. */
  private boolean roughly;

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

  /** Makes this the heading of a panel: 1.55 times the size, or twice it in a bitmap font. */
  public Label heading() {
    return about(1.55);
  }

  /** Makes this a note: in a muted colour, and smaller unless that would blur a bitmap font. */
  public Label note() {
    color = null;
    muted = true;
    return about(0.82);
  }

  private Label about(double multiple) {
    scale = multiple;
    roughly = true;
    return this;
  }

  /** Sets the size as a multiple of the theme's text size, or of a styled text's own. */
  public Label scale(double scale) {
    this.scale = Require.positive("scale", scale);
    roughly = false;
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
    double zoom = zoom();
    double width = text.width() * zoom;
    double height = text.height() * zoom;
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
    double zoom = zoom();
    return zoom == 1
        ? Node.text(text, origin, ink())
        : Node.text(text, Point.ORIGIN, ink()).scaled(zoom).translated(origin);
  }

  private Color ink() {
    return color != null ? color : Skins.inheritedTextColor(state, muted);
  }

  /** Styled text has its own sizes, so it is scaled after it has been laid out. */
  private double zoom() {
    if (!wording.isRich()) {
      return 1;
    }
    Text styled = roughly ? wording.styled() : null;
    return styled == null ? scale : TextSizes.fitted(scale, styled);
  }

  private Text wrapped(double width) {
    if (wording.isRich()) {
      return wording.text(state, theme().textSize(), width / zoom());
    }
    double size = roughly ? TextSizes.about(scale, state) : theme().textSize() * scale;
    return wording.text(state, size, width);
  }
}
