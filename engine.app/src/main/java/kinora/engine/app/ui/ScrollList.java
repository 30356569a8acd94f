package kinora.engine.app.ui;

import java.util.Arrays;
import java.util.List;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.app.internal.widget.BoxLayout;
import kinora.engine.app.internal.widget.FocusSearch;
import kinora.engine.app.internal.widget.Scroller;

/**
 * A column that scrolls when it has too little room: by the wheel, by dragging it or its bar, and
 * to follow the focus. If it holds nothing that takes the focus, it takes it itself, and scrolls on
 * up and down.
 */
public final class ScrollList extends Widget<ScrollList> {
  private final Scroller scroller = new Scroller(state);

  private ScrollList() {
    state.scroller = scroller;
    state.givesCues = true;
  }

  /** Returns a list of widgets from top to bottom. */
  public static ScrollList of(Widget<?>... items) {
    return new ScrollList().add(items);
  }

  /** Returns the widgets of a list from top to bottom. */
  public static ScrollList of(List<? extends Widget<?>> items) {
    return of(items.toArray(Widget<?>[]::new));
  }

  /** Adds widgets at the bottom. */
  public ScrollList add(Widget<?>... items) {
    Arrays.asList(items).forEach(this::addChild);
    return this;
  }

  /** Removes a widget, if it is here. */
  public void remove(Widget<?> item) {
    removeChild(item);
  }

  /** Removes every widget. */
  public void clear() {
    state.allChildren().forEach(state::remove);
  }

  /** Returns how far the list has scrolled from its top. */
  public double offset() {
    return scroller.offset();
  }

  /** Scrolls at once to a distance from the top, or as near to it as the list goes. */
  public void scrollTo(double offset) {
    scroller.scrollTo(offset);
  }

  @Override
  protected Size measure(double maxWidth) {
    return BoxLayout.measureColumn(state.shownChildren(), theme().spacing(), maxWidth);
  }

  @Override
  protected void layOut() {
    scroller.layOut();
  }

  @Override
  protected void update(double dt) {
    scroller.update(dt);
  }

  @Override
  protected Node draw() {
    return scroller.drawBar();
  }

  @Override
  protected boolean isFocusable() {
    return state.scrolls()
        && state.shownChildren().stream().allMatch(c -> FocusSearch.candidates(c).isEmpty());
  }

  @Override
  protected boolean navigate(Navigation navigation) {
    double before = scroller.target();
    if (isFocused() && (navigation == Navigation.UP || navigation == Navigation.DOWN)) {
      scroll(navigation == Navigation.UP ? 1 : -1);
    }
    boolean scrolled = scroller.target() != before;
    if (scrolled) {
      state.cue(Cue.MOVE);
    }
    return scrolled;
  }

  @Override
  protected boolean scroll(double notches) {
    return scroller.scroll(notches);
  }

  @Override
  protected boolean press(Point point) {
    return scroller.press(point);
  }

  @Override
  protected void drag(Point point) {
    scroller.drag(point);
  }
}
