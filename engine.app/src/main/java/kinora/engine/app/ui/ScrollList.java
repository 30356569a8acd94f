package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.math.Scalars;

/**
 * A column that scrolls when it has too little room: by the wheel, by dragging it or its bar, and
 * to follow the focus. If it holds nothing that takes the focus, it takes it itself, and scrolls on
 * up and down.
 */
public final class ScrollList extends Widget<ScrollList> {
  private static final double GUTTER = 18;
  private static final double NOTCH = 64;

  private double contentHeight;
  private double offset;
  private double target;

  /** The offset at which the children were last placed. */
  private double placedAt;

  private double keptContentHeight;
  private double keptPlacedAt;
  private double grabY;
  private double grabOffset;
  private double grabRate;

  private ScrollList() {}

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
    removeChildren();
  }

  /** Returns how far the list has scrolled from its top. */
  public double offset() {
    return limited(offset);
  }

  /** Scrolls at once to a distance from the top, or as near to it as the list goes. */
  public void scrollTo(double offset) {
    this.offset = Require.nonNegative("offset", offset);
    target = offset;
  }

  @Override
  protected Size measure(double maxWidth) {
    return BoxLayout.measureColumn(shownChildren(), theme().spacing(), maxWidth);
  }

  @Override
  protected void layOut() {
    Rect frame = frame();
    double width = frame.width();
    contentHeight = measure(width).height();
    if (range() > 0) {
      width = Math.max(0, width - GUTTER);
      contentHeight = measure(width).height();
    }
    placedAt = limited(offset);
    Rect content = Anchor.TOP_LEFT.place(frame, width, contentHeight).translated(0, placedAt);
    BoxLayout.column(shownChildren(), theme().spacing(), content);
  }

  @Override
  protected void update(double dt) {
    if (offset != target && dt > 0) {
      offset = Math.abs(offset - target) < 0.5 ? target : Scalars.damp(offset, target, 0.035, dt);
    }
  }

  @Override
  protected Node draw() {
    if (range() == 0) {
      return Node.empty();
    }
    Rect track = Anchor.RIGHT.place(frame(), 6, frame().height());
    return Node.group(
        Node.fill(track.rounded(3), theme().shade(0.1)),
        Node.fill(thumb().rounded(3), theme().shade(0.42)));
  }

  @Override
  protected boolean isFocusable() {
    return range() > 0
        && shownChildren().stream().allMatch(c -> FocusSearch.candidates(c).isEmpty());
  }

  @Override
  protected boolean navigate(Navigation navigation) {
    double before = limited(target);
    if (isFocused() && (navigation == Navigation.UP || navigation == Navigation.DOWN)) {
      scroll(navigation == Navigation.UP ? 1 : -1);
    }
    boolean scrolled = limited(target) != before;
    if (scrolled) {
      cue(Cue.MOVE);
    }
    return scrolled;
  }

  @Override
  protected boolean scroll(double notches) {
    target = limited(limited(target) - notches * NOTCH);
    offset = limited(offset);
    return range() > 0;
  }

  @Override
  protected boolean press(Point point) {
    grabY = point.y();
    grabOffset = placedAt;
    grabRate = 1;
    if (range() > 0 && point.x() > frame().maxX() - GUTTER) {
      Rect thumb = thumb();
      grabRate = -range() / Math.max(1, frame().height() - thumb.height());
      if (point.y() < thumb.minY() || point.y() > thumb.maxY()) {
        grabY = thumb.center().y();
        drag(point);
      }
    }
    return range() > 0;
  }

  @Override
  protected void drag(Point point) {
    scrollTo(limited(grabOffset + (point.y() - grabY) * grabRate));
  }

  @Override
  boolean shrinks() {
    return true;
  }

  @Override
  boolean isSolid() {
    return range() > 0 || super.isSolid();
  }

  @Override
  boolean clipsChildren() {
    return range() > 0;
  }

  @Override
  boolean givesCues() {
    return true;
  }

  @Override
  void keepLayout() {
    super.keepLayout();
    keptContentHeight = contentHeight;
    keptPlacedAt = placedAt;
  }

  @Override
  void restoreLayout() {
    super.restoreLayout();
    contentHeight = keptContentHeight;
    placedAt = keptPlacedAt;
  }

  @Override
  Node drawChildren() {
    if (range() == 0) {
      return super.drawChildren();
    }
    Rect view = WidgetSkin.inset(frame(), -WidgetSkin.RING_REACH, -WidgetSkin.RING_REACH);
    var shown = new ArrayList<Node>();
    for (Widget<?> child : shownChildren()) {
      if (child.frame().maxY() > view.minY() && child.frame().minY() < view.maxY()) {
        shown.add(child.render());
      }
    }
    return Node.group(shown).clipped(view);
  }

  /** Scrolls until an area, as last laid out, shows with some of its neighbours. */
  void reveal(Rect area) {
    double margin = WidgetSkin.clamp((frame().height() - area.height()) / 2, 0, NOTCH);
    double top = frame().maxY() + placedAt - area.maxY();
    double least = top + area.height() + margin - frame().height();
    target = limited(Math.min(Math.max(target, least), top - margin));
    offset = limited(offset);
  }

  private Rect thumb() {
    double height = frame().height();
    double length = Math.min(height, Math.max(32, height * height / contentHeight));
    return Anchor.TOP_RIGHT
        .place(frame(), 6, length)
        .translated(0, -(height - length) * placedAt / range());
  }

  private double range() {
    double excess = contentHeight - frame().height();
    return excess > 0.01 ? excess : 0;
  }

  private double limited(double wanted) {
    return WidgetSkin.clamp(wanted, 0, range());
  }
}
