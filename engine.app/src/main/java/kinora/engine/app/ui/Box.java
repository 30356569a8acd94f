package kinora.engine.app.ui;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.BoxLayout;
import kinora.engine.app.internal.widget.Frames;
import kinora.engine.app.internal.widget.Skins;
import kinora.engine.app.internal.widget.WidgetState;
import org.jspecify.annotations.Nullable;

/**
 * Lays widgets out in a row, in a column, or over one another.
 *
 * <p>In a row or column each widget has its own length, and is stretched across unless it is {@link
 * Widget#at anchored} or has a fixed size.
 */
public final class Box extends Widget<Box> {
  private enum Flow {
    ROW,
    COLUMN,
    STACK
  }

  private final Flow flow;
  private double gap = -1;
  private double paddingX = -1;
  private double paddingY = -1;
  private boolean folds;
  private @Nullable Function<Rect, Node> background;

  private Box(Flow flow, Widget<?>... children) {
    this.flow = flow;
    state.isStack = flow == Flow.STACK;
    add(children);
  }

  /** Returns widgets from left to right. */
  public static Box row(Widget<?>... children) {
    return new Box(Flow.ROW, children);
  }

  /** Returns a list of widgets from left to right. */
  public static Box row(List<? extends Widget<?>> children) {
    return row(children.toArray(Widget<?>[]::new));
  }

  /** Returns widgets from top to bottom. */
  public static Box column(Widget<?>... children) {
    return new Box(Flow.COLUMN, children);
  }

  /** Returns a list of widgets from top to bottom. */
  public static Box column(List<? extends Widget<?>> children) {
    return column(children.toArray(Widget<?>[]::new));
  }

  /** Returns a padded column on the theme's panel. Clicks on it do not reach the game. */
  public static Box panel(Widget<?>... children) {
    Box box = column(children);
    box.state.isPanel = true;
    box.state.mainPart = Part.PANEL;
    return box;
  }

  /** Returns a list of widgets as a padded column on the theme's panel. */
  public static Box panel(List<? extends Widget<?>> children) {
    return panel(children.toArray(Widget<?>[]::new));
  }

  /**
   * Returns widgets from back to front, each at its {@link Widget#at anchor} or else in the centre.
   * A stack fills the screen or stack that it is in, unless it is anchored itself.
   */
  public static Box stack(Widget<?>... children) {
    return new Box(Flow.STACK, children);
  }

  /** Returns a list of widgets from back to front. */
  public static Box stack(List<? extends Widget<?>> children) {
    return stack(children.toArray(Widget<?>[]::new));
  }

  /** Returns nothing that grows, to push its neighbours apart. */
  public static Box spacer() {
    return column().grow();
  }

  /** Sets the room between widgets, in place of the theme's spacing. */
  public Box gap(double gap) {
    this.gap = Require.nonNegative("gap", gap);
    return this;
  }

  /** Sets the room inside each edge, in place of its skin's. */
  public Box padding(double padding) {
    return padding(padding, padding);
  }

  /** Sets the room inside the left and right edges, and inside the top and bottom. */
  public Box padding(double horizontal, double vertical) {
    paddingX = Require.nonNegative("padding", horizontal);
    paddingY = Require.nonNegative("padding", vertical);
    return this;
  }

  /** Makes a row into a column whenever it does not fit, as on a screen in portrait. */
  public Box folding() {
    folds = true;
    return this;
  }

  /** Sets what is drawn behind the widgets, given the frame, in place of its skin. */
  public Box background(Function<Rect, Node> background) {
    this.background = Objects.requireNonNull(background, "background");
    return this;
  }

  /** Adds widgets after those that are here. */
  public Box add(Widget<?>... widgets) {
    for (Widget<?> widget : widgets) {
      addChild(widget);
    }
    return this;
  }

  /** Removes a widget, if it is here. */
  public void remove(Widget<?> widget) {
    removeChild(widget);
  }

  /** Removes every widget. */
  public void clear() {
    state.allChildren().forEach(state::remove);
  }

  @Override
  protected Size measure(double maxWidth) {
    Part part = paddedBy();
    double sides = part != null ? Skins.sides(state, part) : 2 * Math.max(0, paddingX);
    double width = Math.max(0, maxWidth - sides);
    List<WidgetState> children = state.shownChildren();
    Size inner =
        switch (flowAt(width)) {
          case ROW -> BoxLayout.measureRow(children, spacing(), width);
          case COLUMN -> BoxLayout.measureColumn(children, spacing(), width);
          case STACK -> BoxLayout.measureStack(children, width);
        };
    return part != null
        ? Skins.snug(state, part, inner)
        : new Size(inner.width() + sides, inner.height() + 2 * Math.max(0, paddingY));
  }

  @Override
  protected void layOut() {
    Part part = paddedBy();
    Rect space =
        part != null
            ? Skins.layoutSpace(state, part)
            : Frames.inset(frame(), Math.max(0, paddingX), Math.max(0, paddingY));
    switch (flowAt(space.width())) {
      case ROW -> BoxLayout.row(state.shownChildren(), spacing(), space);
      case COLUMN -> BoxLayout.column(state.shownChildren(), spacing(), space);
      case STACK -> state.shownChildren().forEach(child -> BoxLayout.anchor(child, space));
    }
  }

  @Override
  protected Node draw() {
    if (background != null) {
      return background.apply(frame());
    }
    Part part = Skins.main(state);
    return part == null ? Node.empty() : Skins.draw(state, part, frame());
  }

  private Flow flowAt(double width) {
    boolean folded =
        folds
            && flow == Flow.ROW
            && BoxLayout.rowWidth(state.shownChildren(), spacing(), width) > width + 0.01;
    return folded ? Flow.COLUMN : flow;
  }

  private double spacing() {
    return gap >= 0 ? gap : theme().spacing();
  }

  /** Returns the part whose padding this has, unless it has its own. */
  private @Nullable Part paddedBy() {
    return paddingX >= 0 ? null : Skins.main(state);
  }
}
