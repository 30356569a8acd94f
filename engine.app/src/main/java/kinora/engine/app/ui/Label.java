package kinora.engine.app.ui;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.CachedText;

/** Text, which wraps where it has too little room. */
public final class Label extends Widget<Label> {
  private final CachedText wording;
  private Text.Align align = Text.Align.LEFT;
  private double scale = 1;
  private Function<Theme, Color> color = Theme::text;

  private Label(Supplier<String> text) {
    wording = new CachedText(text);
  }

  /** Returns a label with fixed words. */
  public static Label of(String text) {
    return of(CachedText.constant(text));
  }

  /** Returns a label that follows a value, such as a score or an entry of {@link Strings}. */
  public static Label of(Supplier<String> text) {
    return new Label(text);
  }

  /** Makes this the title of a screen: three times the size, and centred. */
  public Label title() {
    return scale(3).align(Text.Align.CENTER);
  }

  /** Makes this the heading of a panel. */
  public Label heading() {
    return scale(1.55);
  }

  /** Makes this a note: smaller, and in the theme's muted colour. */
  public Label note() {
    color = Theme::muted;
    return scale(0.82);
  }

  /** Sets the size as a multiple of the theme's text size. */
  public Label scale(double scale) {
    this.scale = Require.positive("scale", scale);
    return this;
  }

  /** Sets the colour. */
  public Label color(Color color) {
    Objects.requireNonNull(color, "color");
    this.color = theme -> color;
    return this;
  }

  /** Sets the side of the frame that lines keep to, which by default is the left. */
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
    wording.set(text);
  }

  @Override
  protected Size measure(double maxWidth) {
    Text text = wrapped(maxWidth);
    return new Size(text.width(), text.height());
  }

  @Override
  protected Node draw() {
    Rect frame = frame();
    double x =
        switch (align) {
          case LEFT -> frame.minX();
          case CENTER -> frame.center().x();
          case RIGHT -> frame.maxX();
        };
    Text text = wrapped(frame.width()).aligned(align);
    return Node.text(text, Point.at(x, frame.center().y()), color.apply(theme()));
  }

  private Text wrapped(double width) {
    return wording.text(font(), theme().textSize() * scale, width);
  }
}
