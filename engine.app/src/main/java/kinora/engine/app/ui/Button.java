package kinora.engine.app.ui;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.BoxLayout;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.Skins;
import kinora.engine.app.internal.widget.WidgetSkin;
import kinora.engine.app.internal.widget.WidgetState;

/** Runs an action when it is clicked, or accepted while it has the focus. */
public final class Button extends Widget<Button> {
  private final CachedText caption;
  private final Runnable action;
  private Part surface = Part.BUTTON;

  private Button(CachedText caption, Runnable action) {
    this.caption = caption;
    this.action = Objects.requireNonNull(action, "action");
    state.mainPart = surface;
    state.givesCues = true;
    state.yieldsPointer = true;
    state.acceptsClicks = true;
  }

  /** Returns a button with fixed words. */
  public static Button of(String text, Runnable action) {
    return of(CachedText.constant(text), action);
  }

  /** Returns a button whose words may change. */
  public static Button of(Supplier<String> text, Runnable action) {
    return new Button(new CachedText(text), action);
  }

  /** Returns a button of styled text, which keeps its fonts, sizes and colours. */
  public static Button of(Text text, Runnable action) {
    return new Button(CachedText.rich(text), action);
  }

  /** Returns a button of styled text that may change. */
  public static Button rich(Supplier<Text> text, Runnable action) {
    return new Button(CachedText.rich(text), action);
  }

  /** Returns a button that shows other widgets, such as an icon or a whole card. */
  public static Button of(Widget<?> content, Runnable action) {
    Button button = of("", action);
    button.addChild(content);
    return button;
  }

  /** Fills this button with the accent colour, as the main choice of its screen. */
  public Button primary() {
    surface = Part.BUTTON_PRIMARY;
    state.mainPart = surface;
    return this;
  }

  /** Returns the words as they are now, which are none if it shows other widgets. */
  public String text() {
    return caption.get();
  }

  @Override
  protected Size measure(double maxWidth) {
    double room = maxWidth - Skins.sides(state, surface);
    List<WidgetState> content = state.shownChildren();
    if (!content.isEmpty()) {
      return Skins.snug(state, surface, content.get(0).size(room));
    }
    Text text = caption.text(state, theme().textSize(), room);
    double air = Skins.hasPlainRoom(state, surface) ? WidgetSkin.padding(theme()) : 0;
    return Skins.around(state, surface, text.width() + air, text.height());
  }

  @Override
  protected void layOut() {
    for (WidgetState content : state.shownChildren()) {
      BoxLayout.fill(content, Skins.layoutSpace(state, surface));
    }
  }

  @Override
  protected Node draw() {
    Rect inner = Skins.inset(state, surface, frame());
    Text text = caption.text(state, theme().textSize(), inner.width());
    return Node.group(
        Skins.draw(state, surface, frame()),
        Node.text(text.centered(), inner.center(), Skins.textColor(state, surface)));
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
}
