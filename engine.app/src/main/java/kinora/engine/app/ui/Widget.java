package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.DragAndDrop;
import kinora.engine.app.internal.widget.WidgetState;

/**
 * A part of a {@link Ui}. Widgets are mutable and are set up by chaining, each call returning the
 * widget itself. A widget is in one place at a time. Sizes are in UI units, with y up.
 *
 * <p>A widget of your own implements {@link #measure} and {@link #draw}, and overrides whichever
 * other protected methods it needs.
 *
 * @param <W> the widget's own class, which the chained calls return
 */
public abstract class Widget<W extends Widget<W>> {
  final WidgetState state = new Hooks();

  /** Makes a widget that is visible, enabled and in no UI. */
  protected Widget() {}

  /** Names this widget, for {@link Ui#find}. */
  public final W id(String id) {
    state.setId(Objects.requireNonNull(id, "id"));
    return self();
  }

  /** Fixes the width. The widget is still made narrower where it would not fit. */
  public final W width(double width) {
    state.fixedWidth = Require.nonNegative("width", width);
    return self();
  }

  /** Fixes the height. */
  public final W height(double height) {
    state.fixedHeight = Require.nonNegative("height", height);
    return self();
  }

  /** Gives this widget an equal share of what a row or column has left, or all of a stack. */
  public final W grow() {
    state.grows = true;
    return self();
  }

  /** Keeps this widget at its own size and puts it at one side or corner of its space. */
  public final W at(Anchor anchor) {
    state.anchor = Objects.requireNonNull(anchor, "anchor");
    return self();
  }

  /** Shows this widget only while a condition holds. A hidden widget takes no room. */
  public final W visibleWhen(BooleanSupplier condition) {
    state.visible = Objects.requireNonNull(condition, "condition");
    return self();
  }

  /** Dims this widget and what it holds, and makes them ignore input, unless a condition holds. */
  public final W enabledWhen(BooleanSupplier condition) {
    state.enabled = Objects.requireNonNull(condition, "condition");
    return self();
  }

  /** Gives this widget and what it holds a theme of their own. */
  public final W themed(Theme theme) {
    state.ownTheme = Objects.requireNonNull(theme, "theme");
    return self();
  }

  /** Gives this widget the focus when its screen or popup appears, in place of the first one. */
  public final W autofocus() {
    state.autofocus = true;
    return self();
  }

  /** Sets a hint that appears when the pointer or the focus has rested here for half a second. */
  public final W tooltip(String text) {
    return tooltip(CachedText.constant(text));
  }

  /** Sets a hint whose words may change. */
  public final W tooltip(Supplier<String> text) {
    state.tooltip = Objects.requireNonNull(text, "text");
    return self();
  }

  /**
   * Sets what {@link Navigation#BACK} does while the focus is in this widget, or while it is the
   * top screen or popup. A popup that has no such action closes.
   */
  public final W onBack(Runnable action) {
    state.onBack = Objects.requireNonNull(action, "action");
    return self();
  }

  /**
   * Lets the player carry a value from this widget to one that has {@link #onDrop}: by dragging, or
   * by accepting on the one and then on the other. Accepting twice here does what accepting once
   * otherwise would, such as pressing a button.
   */
  public final W draggable(Object payload) {
    state.payload = Objects.requireNonNull(payload, "payload");
    return self();
  }

  /** Receives the values of one type that are dropped here. */
  public final <T> W onDrop(Class<T> type, Consumer<? super T> action) {
    state.dropTarget =
        new DragAndDrop.Target<>(Objects.requireNonNull(type), Objects.requireNonNull(action));
    return self();
  }

  /**
   * Returns where this widget was laid out in the last step, in UI units. While it is being drawn,
   * this is where it is drawn.
   */
  public final Rect frame() {
    return state.frame();
  }

  /** Returns whether this widget and all that hold it are visible. */
  public final boolean isVisible() {
    return state.isVisible();
  }

  /** Returns whether this widget and all that hold it are enabled. */
  public final boolean isEnabled() {
    return state.isEnabled();
  }

  /** Returns whether the keyboard and gamepads act on this widget. */
  public final boolean isFocused() {
    return state.isFocused();
  }

  /**
   * Returns the size that this widget would like, given the most width that it can have. It is
   * called often, and must change no state.
   */
  protected abstract Size measure(double maxWidth);

  /**
   * Returns the picture of this widget in its {@link #frame}, changing no state. The focus ring and
   * the widgets that it holds are drawn over it. If it holds any, the picture is a panel, which
   * stops the pointer.
   */
  protected abstract Node draw();

  /**
   * Gives each of the {@link #children} a frame with {@link #place}. By default they fill this. It
   * is also called for drawing, so its result must not depend on how often it has run.
   */
  protected void layOut() {
    state.shownChildren().forEach(child -> child.place(frame()));
  }

  /** Advances animation by so many seconds. Hidden widgets are not updated. */
  protected void update(double dt) {}

  /** Returns whether this widget can have the focus. By default it cannot. */
  protected boolean isFocusable() {
    return false;
  }

  /**
   * Hears the keyboard or a gamepad while the focus is on this widget or inside it.
   *
   * @return whether it was used, which gives a {@link Cue}; if not, the parent hears it, and at
   *     last the focus moves
   */
  protected boolean navigate(Navigation navigation) {
    return false;
  }

  /**
   * Hears the primary button go down over this widget.
   *
   * @return whether to capture the pointer, and so hear {@link #drag} and {@link #release} wherever
   *     it goes; if not, the parent hears the press
   */
  protected boolean press(Point point) {
    return false;
  }

  /** Hears a captured pointer move. */
  protected void drag(Point point) {}

  /**
   * Hears the end of a capture. Letting go over this widget gives {@link Cue#ACCEPT}.
   *
   * @param cancelled whether it ended without the player letting go, as when the window lost focus
   */
  protected void release(Point point, boolean cancelled) {}

  /**
   * Hears the wheel over this widget, in notches away from the player.
   *
   * @return whether it was used; if not, the parent hears it
   */
  protected boolean scroll(double notches) {
    return false;
  }

  /** Returns the theme in force here. */
  protected final Theme theme() {
    return state.theme();
  }

  /** Returns the theme's font, or the built-in one. */
  protected final Font font() {
    Font font = theme().font();
    return font != null ? font : state.ui().defaultFont();
  }

  /** Returns a number that eases to 1 under the pointer or the focus, and otherwise to 0. */
  protected final double highlight() {
    return state.highlight();
  }

  /** Returns the visible widgets that this one holds, back to front. */
  protected final List<Widget<?>> children() {
    List<WidgetState> shown = state.shownChildren();
    var children = new ArrayList<Widget<?>>(shown.size());
    shown.forEach(child -> children.add(child.widget()));
    return children;
  }

  /** Makes a widget the last of those that this one holds. */
  protected final void addChild(Widget<?> child) {
    state.add(child.state);
  }

  /** Removes a widget, if this one holds it. It can then be put elsewhere. */
  protected final void removeChild(Widget<?> child) {
    state.remove(child.state);
  }

  /** Returns the size that a widget would like, allowing for a fixed width or height. */
  protected static Size sizeOf(Widget<?> child, double maxWidth) {
    return child.state.size(maxWidth);
  }

  /** Gives a widget its frame, and has it lay out its own children. */
  protected static void place(Widget<?> child, Rect frame) {
    child.state.place(frame);
  }

  /** Returns the class and the id. */
  @Override
  public String toString() {
    return getClass().getSimpleName() + (state.id() == null ? "" : " \"" + state.id() + "\"");
  }

  @SuppressWarnings("unchecked") // W is the subclass's own type.
  private W self() {
    return (W) this;
  }

  /** Lets the engine, which is in other packages, call the protected methods. */
  private final class Hooks extends WidgetState {
    @Override
    public Widget<?> widget() {
      return Widget.this;
    }

    @Override
    public Size measure(double maxWidth) {
      return Widget.this.measure(maxWidth);
    }

    @Override
    public Node draw() {
      return Widget.this.draw();
    }

    @Override
    public void layOut() {
      Widget.this.layOut();
    }

    @Override
    public void update(double dt) {
      Widget.this.update(dt);
    }

    @Override
    public boolean isFocusable() {
      return Widget.this.isFocusable();
    }

    @Override
    public boolean navigate(Navigation navigation) {
      return Widget.this.navigate(navigation);
    }

    @Override
    public boolean press(Point point) {
      return Widget.this.press(point);
    }

    @Override
    public void drag(Point point) {
      Widget.this.drag(point);
    }

    @Override
    public void release(Point point, boolean cancelled) {
      Widget.this.release(point, cancelled);
    }

    @Override
    public boolean scroll(double notches) {
      return Widget.this.scroll(notches);
    }

    @Override
    public Font font() {
      return Widget.this.font();
    }
  }
}
