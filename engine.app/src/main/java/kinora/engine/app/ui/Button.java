package kinora.engine.app.ui;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.BoxLayout;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.Frames;
import kinora.engine.app.internal.widget.WidgetSkin;
import kinora.engine.app.internal.widget.WidgetState;

/** Runs an action when it is clicked, or accepted while it has the focus. */
public final class Button extends Widget<Button> {
  private final CachedText caption;
  private final Runnable action;
  private boolean primary;
  private boolean down;

  private Button(Supplier<String> text, Runnable action) {
    caption = new CachedText(text);
    this.action = Objects.requireNonNull(action, "action");
    state.givesCues = true;
    state.yieldsPointer = true;
  }

  /** Returns a button with fixed words. */
  public static Button of(String text, Runnable action) {
    return of(CachedText.constant(text), action);
  }

  /** Returns a button whose words may change. */
  public static Button of(Supplier<String> text, Runnable action) {
    return new Button(text, action);
  }

  /** Returns a button that shows other widgets, such as an icon or a whole card. */
  public static Button of(Widget<?> content, Runnable action) {
    Button button = of("", action);
    button.addChild(content);
    return button;
  }

  /** Fills this button with the accent colour, as the main choice of its screen. */
  public Button primary() {
    primary = true;
    return this;
  }

  /** Returns the words as they are now, which are none if it shows other widgets. */
  public String text() {
    return caption.get();
  }

  @Override
  protected Size measure(double maxWidth) {
    Theme theme = theme();
    double sides = 2 * WidgetSkin.padding(theme);
    List<WidgetState> content = state.shownChildren();
    Size inner;
    if (content.isEmpty()) {
      Text text = caption.text(font(), theme.textSize(), maxWidth - sides);
      inner = new Size(text.width() + WidgetSkin.padding(theme), text.height());
    } else {
      inner = content.get(0).size(maxWidth - sides);
    }
    double height = Math.max(WidgetSkin.controlHeight(theme), inner.height() + 2 * theme.spacing());
    return new Size(inner.width() + sides, height);
  }

  @Override
  protected void layOut() {
    for (WidgetState content : state.shownChildren()) {
      BoxLayout.fill(
          content, Frames.inset(frame(), WidgetSkin.padding(theme()), theme().spacing()));
    }
  }

  @Override
  protected Node draw() {
    Theme theme = theme();
    Rect face = down ? Frames.inset(frame(), 1.5, 1.5) : frame();
    Color accent = theme.accent().mix(Color.WHITE, down ? 0 : 0.16 * highlight());
    Text text =
        caption.text(font(), theme.textSize(), frame().width() - 2 * WidgetSkin.padding(theme));
    return Node.group(
        primary
            ? WidgetSkin.plate(face, theme.radius(), accent, accent.mix(Color.WHITE, 0.25))
            : WidgetSkin.control(face, theme, down ? 0 : highlight()),
        Node.text(
            text.centered(), face.center(), primary ? WidgetSkin.onAccent(theme) : theme.text()));
  }

  @Override
  protected boolean isFocusable() {
    return true;
  }

  @Override
  protected boolean navigate(Navigation navigation) {
    if (navigation == Navigation.ACCEPT) {
      state.cue(Cue.ACCEPT);
      action.run();
    }
    return navigation == Navigation.ACCEPT;
  }

  @Override
  protected boolean press(Point point) {
    down = true;
    return true;
  }

  @Override
  protected void drag(Point point) {
    down = Frames.contains(frame(), point);
  }

  @Override
  protected void release(Point point, boolean cancelled) {
    down = false;
    if (state.isClick(point, cancelled)) {
      navigate(Navigation.ACCEPT);
    }
  }
}
