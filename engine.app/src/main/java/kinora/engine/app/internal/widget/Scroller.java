package kinora.engine.app.internal.widget;

import java.util.List;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Navigation;
import kinora.engine.app.ui.Size;
import kinora.engine.core.math.Scalars;
import org.jspecify.annotations.Nullable;

/** How far a list has scrolled, and all that moves it. Positions are a {@link ScrollExtent}'s. */
public final class Scroller {
  private static final double NOTCH = 64;
  private static final double EASING_HALF_LIFE = 0.035;

  public final ListLayout layout;

  private final WidgetState list;
  private final @Nullable RowsInView built;
  private final Flick flick = new Flick();
  private final EdgeScroll edges;
  private ScrollExtent extent = ScrollExtent.Known.NONE;
  private ScrollExtent keptExtent = extent;
  private double position;

  /** The position that it is easing to. */
  private double target;

  /** Lasts until the end of the step, as the list's frame may yet change. */
  private @Nullable ScrollGoal goal;

  private boolean goalReached;
  private boolean laidOut;
  private boolean layingOut;
  private boolean stepped;
  private @Nullable ScrollGrip grip;

  /** Scrolls a list's children, which with a source it builds as they come into view. */
  public Scroller(WidgetState list, @Nullable RowSource source) {
    this.list = list;
    layout = new ListLayout(list);
    edges = new EdgeScroll(list);
    built = source == null ? null : new RowsInView(list, layout, source);
  }

  public boolean isHorizontal() {
    return layout.axis() == ScrollAxis.HORIZONTAL;
  }

  public boolean buildsRows() {
    return built != null;
  }

  public double offset() {
    return extent.offsetAt(extent.limit(position));
  }

  /** Returns the position that it is easing to. */
  private double target() {
    return extent.limit(target);
  }

  public void scrollTo(double offset) {
    Require.nonNegative("offset", offset);
    if (built == null) {
      flick.stop();
      moveTo(offset);
    } else {
      goTo(new ScrollGoal(ScrollGoal.Kind.OFFSET, offset));
    }
  }

  public void scrollToRow(int index) {
    goTo(new ScrollGoal(ScrollGoal.Kind.ROW, requireRow(index)));
  }

  /** Focuses the first control of a row, and returns whether it has one. */
  public boolean focusRow(int index) {
    requireRow(index);
    UiState ui = list.ui();
    if (!list.isVisible()) {
      return false;
    }
    if (built != null) {
      built.scouted.add(index);
    }
    ui.layOut();
    WidgetState row = built == null ? list.allChildren().get(index) : built.rows.get(index);
    List<WidgetState> controls = row == null ? List.of() : FocusSearch.candidates(row);
    if (controls.isEmpty()) {
      return false;
    }
    boolean focused = ui.layers.focus(controls.get(0), true);
    if (focused && !stepped) {
      position = target;
      layOutAgain();
    }
    return focused;
  }

  /** Has the rows that exist built again, if this list builds them. */
  public void refresh() {
    UiState ui = list.findUi();
    if (built != null) {
      built.rows.markStale();
    }
    if (ui != null) {
      ui.unsettle();
    }
  }

  public Size measure(double maxWidth) {
    double gutter = ScrollBar.gutter(list);
    layingOut = true;
    Size size;
    try {
      size =
          built != null
              ? built.measure(maxWidth, gutter)
              : GivenRows.measure(list.shownChildren(), layout.linesAt(maxWidth));
    } finally {
      layingOut = false;
    }
    boolean hasBarBelow =
        built == null && isHorizontal() && size.width() > maxWidth + ScrollExtent.TOLERANCE;
    return new Size(
        layout.fillsWidth() ? maxWidth : size.width(), size.height() + (hasBarBelow ? gutter : 0));
  }

  /** Places the rows. */
  public void layOut() {
    double gutter = ScrollBar.gutter(list);
    layingOut = true;
    try {
      extent =
          built != null
              ? built.layOut(view(), gutter, position, target - position, goal)
              : GivenRows.layOut(list, layout, view(), gutter, position, goal);
    } finally {
      layingOut = false;
    }
    if (list.ui().isPreviewing()) {
      return;
    }
    laidOut = true;
    goalReached = true;
    if (goal != null || built != null) {
      position = extent.position();
      target = goal != null ? position : extent.limit(target);
    }
  }

  public void update(double dt) {
    UiState ui = list.findUi();
    if (ui == null) {
      return;
    }
    stepped = true;
    if (goal != null && goalReached && !isPastTheEnd(goal)) {
      goal = null;
    }
    if (grip != null) {
      flick.track(dt);
    }
    double travel = edges.travel(ui, layout.axis(), view(), dt);
    travel += flick.isCoasting() ? flick.coast(dt) : 0;
    if (travel != 0) {
      slide(travel);
    }
    if (position != target && dt > 0) {
      boolean near = Math.abs(position - target) < 0.5;
      position = near ? target : Scalars.damp(position, target, EASING_HALF_LIFE, dt);
    }
    if (built != null) {
      built.scouted.clear();
    }
    // Drawing builds no rows, so those that it will show must exist now.
    if (!extent.covers(position)) {
      layOutAgain();
    }
  }

  public Node drawBar() {
    return overflows() ? bar().draw(isThumbHeld()) : Node.empty();
  }

  /** Hears the wheel, which a horizontal list leaves to a vertical one around it. */
  public boolean scroll(double notches) {
    boolean yields =
        isHorizontal()
            && list.closest(
                    up -> up.scroller != null && up.scrolls() && !up.scroller.isHorizontal())
                != null;
    return !yields && scrollBy(-notches);
  }

  /** Hears the wheel's other axis, in notches to the right. */
  public boolean scrollSideways(double notches) {
    return isHorizontal() && scrollBy(list.isMirrored() ? -notches : notches);
  }

  /** Scrolls a notch in a direction, and returns whether there was anywhere to go. */
  public boolean navigate(Navigation move) {
    double before = target();
    return stepOf(move) != 0 && scrollBy(stepOf(move)) && target() != before;
  }

  public boolean press(Point point) {
    flick.stop();
    grip = overflows() ? new ScrollGrip(bar(), list.mirrored(point)) : null;
    if (grip != null && grip.jumps()) {
      drag(point);
    }
    return grip != null;
  }

  public void drag(Point point) {
    if (grip == null) {
      return;
    }
    double moved = grip.moveTo(layout.axis().along(list.mirrored(point)));
    if (!grip.onThumb) {
      flick.dragBy(moved);
      moveTo(extent.limit(grip.position()));
    } else if (built == null) {
      moveTo(grip.progress(bar()) * extent.most());
    } else {
      goal = new ScrollGoal(ScrollGoal.Kind.PROGRESS, grip.progress(bar()));
      goalReached = false;
    }
  }

  public void release() {
    grip = null;
  }

  /** Carries on at the speed of the drag that a finger has just ended. */
  public void coast() {
    flick.letGo();
  }

  public boolean isCoasting() {
    return flick.isCoasting();
  }

  public boolean isThumbHeld() {
    return grip != null && grip.onThumb;
  }

  /** Returns whether a movement in the list's space is more along it than across. */
  public boolean runsAlong(Point from, Point to) {
    ScrollAxis axis = layout.axis();
    return Math.abs(axis.along(to) - axis.along(from))
        >= Math.abs(axis.across(to) - axis.across(from));
  }

  /**
   * Scrolls until an area, as last laid out, shows with some of its neighbours.
   *
   * @return where the area will then be
   */
  public Rect reveal(Rect area) {
    if (!overflows()) {
      return area;
    }
    ScrollAxis axis = layout.axis();
    Rect own = list.mirrored(area);
    double room = axis.length(view());
    double margin = Frames.clamp((room - axis.length(own)) / 2, 0, NOTCH);
    double start = extent.position() + axis.start(own) - axis.start(view());
    double middle = start + axis.length(own) / 2;
    double wanted =
        Math.min(Math.max(target, start + axis.length(own) + margin - room), start - margin);
    halt();
    target = extent.limit(wanted);
    if (built != null && !built.isWhole()) {
      // It cannot ease over rows whose lengths it does not know.
      if (!built.isJoinedTo(middle) || Math.abs(target - position) > 2 * room) {
        built.anchorAt(middle);
        position = target;
        layOutAgain();
      }
    }
    double shown = axis.start(view()) + start - target();
    return list.mirrored(axis.rect(shown, axis.length(own), axis.side(own), axis.breadth(own)));
  }

  /** Returns where the rows show and the bar lies, before mirroring. */
  public Rect view() {
    return Surfaces.space(list);
  }

  /** Returns how far it can scroll in all, which is infinite while an end is out of sight. */
  double range() {
    return extent.most() - extent.least();
  }

  private boolean overflows() {
    return range() > 0;
  }

  @Nullable RowsInView built() {
    return built;
  }

  int stepOf(Navigation move) {
    return layout.axis().step(move, list.isMirrored());
  }

  void keepLayout() {
    keptExtent = extent;
  }

  void restoreLayout() {
    extent = keptExtent;
  }

  /** Lays out this list alone, in the frame that it has. */
  void layOutAgain() {
    UiState ui = list.findUi();
    if (laidOut && !layingOut && ui != null && !ui.isPreviewing() && list.isVisible()) {
      // What was last measured may have been for drawing.
      list.forEachInTree(widget -> widget.measured.clear());
      list.layOut();
    }
  }

  private ScrollBar bar() {
    return new ScrollBar(list, layout.axis(), view(), extent);
  }

  private int requireRow(int index) {
    int count = built == null ? list.allChildren().size() : built.rows.countNow();
    if (index < 0 || index >= count) {
      throw new IllegalArgumentException(
          "%s has %d rows, counted from 0, and so no row %d"
              .formatted(list.widget(), count, index));
    }
    return index;
  }

  /** An offset past the end is kept, so that a list which grows goes on showing its end. */
  private boolean isPastTheEnd(ScrollGoal wanted) {
    return wanted.kind() == ScrollGoal.Kind.OFFSET
        && wanted.value() > offset() + ScrollExtent.TOLERANCE
        && position >= extent.most();
  }

  private void goTo(ScrollGoal wanted) {
    flick.stop();
    goal = wanted;
    goalReached = false;
    layOutAgain();
  }

  private void moveTo(double wanted) {
    goal = null;
    position = wanted;
    target = wanted;
  }

  private void slide(double travel) {
    goal = null;
    double wanted = extent.limit(position) + travel;
    position = extent.limit(wanted);
    target = extent.limit(target() + travel);
    if (position != wanted) {
      flick.stop();
    }
  }

  private boolean scrollBy(double notches) {
    halt();
    target = extent.limit(target() + notches * NOTCH);
    return overflows();
  }

  private void halt() {
    goal = null;
    flick.stop();
    position = extent.limit(position);
  }
}
