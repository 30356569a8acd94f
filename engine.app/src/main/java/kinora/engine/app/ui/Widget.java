package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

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
  private final ChildList children = new ChildList();
  private final Measurements measured = new Measurements();
  private BooleanSupplier visible = () -> true;
  private BooleanSupplier enabled = () -> true;
  private Rect frame = Rect.of(0, 0, 0, 0);
  private Rect keptFrame = frame;
  private @Nullable Theme ownTheme;
  private double highlight;
  private double ringStrength;

  /** Only a root has one, from the first search in it. */
  private @Nullable IdIndex ids;

  @Nullable Widget<?> parent;
  @Nullable Ui owner;
  @Nullable String id;
  @Nullable Anchor anchor;
  @Nullable Supplier<String> tooltip;
  @Nullable Runnable onBack;
  @Nullable Object payload;
  @Nullable DropTarget<?> dropTarget;
  double fixedWidth = -1;
  double fixedHeight = -1;
  boolean grows;
  boolean autofocus;

  /** Larger than that of each sibling before it. */
  long rank;

  record DropTarget<T>(Class<T> type, Consumer<? super T> action) {
    void receive(Object dropped) {
      action.accept(type.cast(dropped));
    }
  }

  /** Makes a widget that is visible, enabled and in no UI. */
  protected Widget() {}

  /** Names this widget, for {@link Ui#find}. */
  public final W id(String id) {
    Objects.requireNonNull(id, "id");
    IdIndex index = rootIndex();
    if (index != null) {
      index.remove(this);
    }
    this.id = id;
    if (index != null) {
      index.add(this);
    }
    return self();
  }

  /** Fixes the width. The widget is still made narrower where it would not fit. */
  public final W width(double width) {
    fixedWidth = Require.nonNegative("width", width);
    return self();
  }

  /** Fixes the height. */
  public final W height(double height) {
    fixedHeight = Require.nonNegative("height", height);
    return self();
  }

  /** Gives this widget an equal share of what a row or column has left, or all of a stack. */
  public final W grow() {
    grows = true;
    return self();
  }

  /** Keeps this widget at its own size and puts it at one side or corner of its space. */
  public final W at(Anchor anchor) {
    this.anchor = Objects.requireNonNull(anchor, "anchor");
    return self();
  }

  /** Shows this widget only while a condition holds. A hidden widget takes no room. */
  public final W visibleWhen(BooleanSupplier condition) {
    visible = Objects.requireNonNull(condition, "condition");
    return self();
  }

  /** Dims this widget and what it holds, and makes them ignore input, unless a condition holds. */
  public final W enabledWhen(BooleanSupplier condition) {
    enabled = Objects.requireNonNull(condition, "condition");
    return self();
  }

  /** Gives this widget and what it holds a theme of their own. */
  public final W themed(Theme theme) {
    ownTheme = Objects.requireNonNull(theme, "theme");
    return self();
  }

  /** Gives this widget the focus when its screen or popup appears, in place of the first one. */
  public final W autofocus() {
    autofocus = true;
    return self();
  }

  /** Sets a hint that appears when the pointer or the focus has rested here for half a second. */
  public final W tooltip(String text) {
    return tooltip(CachedText.constant(text));
  }

  /** Sets a hint whose words may change. */
  public final W tooltip(Supplier<String> text) {
    tooltip = Objects.requireNonNull(text, "text");
    return self();
  }

  /**
   * Sets what {@link Navigation#BACK} does while the focus is in this widget, or while it is the
   * top screen or popup. A popup that has no such action closes.
   */
  public final W onBack(Runnable action) {
    onBack = Objects.requireNonNull(action, "action");
    return self();
  }

  /**
   * Lets the player carry a value from this widget to one that has {@link #onDrop}: by dragging, or
   * by accepting on the one and then on the other. Accepting twice here does what accepting once
   * otherwise would, such as pressing a button.
   */
  public final W draggable(Object payload) {
    this.payload = Objects.requireNonNull(payload, "payload");
    return self();
  }

  /** Receives the values of one type that are dropped here. */
  public final <T> W onDrop(Class<T> type, Consumer<? super T> action) {
    dropTarget = new DropTarget<>(Objects.requireNonNull(type), Objects.requireNonNull(action));
    return self();
  }

  /**
   * Returns where this widget was laid out in the last step, in UI units. While it is being drawn,
   * this is where it is drawn.
   */
  public final Rect frame() {
    return frame;
  }

  /** Returns whether this widget and all that hold it are visible. */
  public final boolean isVisible() {
    return visible.getAsBoolean() && (parent == null || parent.isVisible());
  }

  /** Returns whether this widget and all that hold it are enabled. */
  public final boolean isEnabled() {
    return enabled.getAsBoolean() && (parent == null || parent.isEnabled());
  }

  /** Returns whether the keyboard and gamepads act on this widget. */
  public final boolean isFocused() {
    Ui ui = findUi();
    return ui != null && equals(ui.layers.focused());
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
    shownChildren().forEach(child -> place(child, frame));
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
    if (ownTheme != null) {
      return ownTheme;
    }
    return parent != null ? parent.theme() : ui().theme();
  }

  /** Returns the theme's font, or the built-in one. */
  protected final Font font() {
    Font font = theme().font();
    return font != null ? font : ui().defaultFont();
  }

  /** Returns a number that eases to 1 under the pointer or the focus, and otherwise to 0. */
  protected final double highlight() {
    return highlight;
  }

  /** Returns the visible widgets that this one holds, back to front. */
  protected final List<Widget<?>> children() {
    return new ArrayList<>(children.shown());
  }

  /** Makes a widget the last of those that this one holds. */
  protected final void addChild(Widget<?> child) {
    child.requireFree();
    if (isInside(child)) {
      throw new IllegalArgumentException(child + " cannot be put inside itself");
    }
    child.parent = this;
    child.ids = null;
    children.add(child);
    IdIndex index = rootIndex();
    if (index != null) {
      child.forEachInTree(index::add);
    }
  }

  /** Removes a widget, if this one holds it. It can then be put elsewhere. */
  protected final void removeChild(Widget<?> child) {
    if (child.parent != null && child.parent.children.equals(children)) {
      IdIndex index = rootIndex();
      if (index != null) {
        child.forEachInTree(index::remove);
      }
      children.remove(child);
      child.parent = null;
    }
  }

  /** Returns the size that a widget would like, allowing for a fixed width or height. */
  protected static Size sizeOf(Widget<?> child, double maxWidth) {
    double width = Math.max(0, maxWidth);
    if (child.fixedWidth >= 0) {
      width = Math.min(width, child.fixedWidth);
    }
    Size size = child.measured.of(child, width);
    return new Size(
        child.fixedWidth >= 0 ? width : Math.min(width, size.width()),
        child.fixedHeight >= 0 ? child.fixedHeight : size.height());
  }

  /** Gives a widget its frame, and has it lay out its own children. */
  protected static void place(Widget<?> child, Rect frame) {
    child.frame = frame;
    child.layOut();
  }

  /** Returns the class and the id. */
  @Override
  public String toString() {
    return getClass().getSimpleName() + (id == null ? "" : " \"" + id + "\"");
  }

  @SuppressWarnings("unchecked") // W is the subclass's own type.
  private W self() {
    return (W) this;
  }

  final List<Widget<?>> allChildren() {
    return children.all();
  }

  /** Returns what {@link #children} does, in a list that must not be changed. */
  final List<Widget<?>> shownChildren() {
    return children.shown();
  }

  final boolean isVisibleItself() {
    return visible.getAsBoolean();
  }

  /** Visits this widget and all under it, hidden or not, parents first. */
  final void forEachInTree(Consumer<Widget<?>> visitor) {
    visitor.accept(this);
    List<Widget<?>> all = children.all();
    for (int i = 0; i < all.size(); i++) {
      all.get(i).forEachInTree(visitor);
    }
  }

  /** Looks in the tree of which this is the root. */
  final @Nullable Widget<?> findById(String wanted) {
    if (ids == null) {
      ids = new IdIndex(this);
    }
    return ids.find(wanted);
  }

  private @Nullable IdIndex rootIndex() {
    return parent == null ? ids : parent.rootIndex();
  }

  final void forgetSizes() {
    measured.clear();
  }

  /** Notes all that {@link #layOut} changes, before a layout that must leave no trace. */
  void keepLayout() {
    keptFrame = frame;
  }

  void restoreLayout() {
    frame = keptFrame;
  }

  final void removeChildren() {
    children.all().forEach(this::removeChild);
  }

  final void requireFree() {
    if (parent != null || owner != null) {
      throw new IllegalArgumentException(
          "%s is already in %s; remove it from there, or make another"
              .formatted(this, parent != null ? parent : "a Ui"));
    }
  }

  /** Also true of the ancestor itself. */
  final boolean isInside(Widget<?> ancestor) {
    return equals(ancestor) || (parent != null && parent.isInside(ancestor));
  }

  /** Returns the first of this widget and its ancestors to pass a test. */
  final @Nullable Widget<?> closest(Predicate<Widget<?>> test) {
    if (test.test(this)) {
      return this;
    }
    return parent == null ? null : parent.closest(test);
  }

  final @Nullable Ui findUi() {
    return parent == null ? owner : parent.findUi();
  }

  final Ui ui() {
    Ui ui = findUi();
    if (ui == null) {
      throw new IllegalStateException(this + " is not in a Ui yet; show it first");
    }
    return ui;
  }

  final void cue(Cue cue) {
    Ui ui = findUi();
    if (ui != null) {
      ui.cue(cue);
    }
  }

  final boolean takesFocus() {
    return (isFocusable() || payload != null || dropTarget != null) && isEnabled();
  }

  /** Whether a column that is too short may take height from this widget. */
  boolean shrinks() {
    return fixedHeight < 0 && shownChildren().stream().anyMatch(child -> child.shrinks());
  }

  /** Whether the pointer is kept from the game anywhere in this widget's frame. */
  boolean isSolid() {
    return isFocusable() || payload != null || dropTarget != null;
  }

  /** Whether a press that starts to move should become a drag or a scroll of what holds this. */
  boolean yieldsPointer() {
    return false;
  }

  /** Whether the widgets that this one holds are cut off at its frame. */
  boolean clipsChildren() {
    return false;
  }

  /** Whether this widget gives its own cues. A game's cannot, so the UI gives them for it. */
  boolean givesCues() {
    return false;
  }

  Node drawChildren() {
    return Node.group(shownChildren().stream().map(child -> child.render()).toList());
  }

  final Node render() {
    Node ring = ringStrength > 0 ? WidgetSkin.ring(frame, theme(), ringStrength) : Node.empty();
    Node node = Node.group(draw(), drawChildren(), ring);
    return enabled.getAsBoolean() ? node : node.faded(0.4);
  }

  final void advance(double dt, @Nullable Widget<?> focused, @Nullable Widget<?> hovered) {
    highlight = WidgetSkin.ease(highlight, equals(focused) || equals(hovered), dt);
    ringStrength = WidgetSkin.ease(ringStrength, equals(focused), dt);
    update(dt);
    for (Widget<?> child : shownChildren()) {
      child.advance(dt, focused, hovered);
    }
  }
}
