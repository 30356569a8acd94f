package kinora.engine.app.internal.widget;

import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Anchor;
import kinora.engine.core.math.Scalars;

/** How far a list has scrolled, and the bar that shows it. */
public final class Scroller {
  private static final double GUTTER = 18;
  private static final double NOTCH = 64;

  private final WidgetState list;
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

  public Scroller(WidgetState list) {
    this.list = list;
  }

  public double offset() {
    return limited(offset);
  }

  public void scrollTo(double offset) {
    this.offset = Require.nonNegative("offset", offset);
    target = offset;
  }

  public void layOut() {
    Rect frame = list.frame();
    double width = frame.width();
    contentHeight = list.measure(width).height();
    if (range() > 0) {
      width = Math.max(0, width - GUTTER);
      contentHeight = list.measure(width).height();
    }
    placedAt = limited(offset);
    Rect content =
        Frames.place(Anchor.TOP_LEFT, frame, width, contentHeight).translated(0, placedAt);
    BoxLayout.column(list.shownChildren(), list.theme().spacing(), content);
  }

  public void update(double dt) {
    if (offset != target && dt > 0) {
      offset = Math.abs(offset - target) < 0.5 ? target : Scalars.damp(offset, target, 0.035, dt);
    }
  }

  public Node drawBar() {
    if (range() == 0) {
      return Node.empty();
    }
    Rect track = Frames.place(Anchor.RIGHT, list.frame(), 6, list.frame().height());
    return Node.group(
        Node.fill(track.rounded(3), WidgetSkin.shade(list.theme(), 0.1)),
        Node.fill(thumb().rounded(3), WidgetSkin.shade(list.theme(), 0.42)));
  }

  public boolean scroll(double notches) {
    target = limited(limited(target) - notches * NOTCH);
    offset = limited(offset);
    return range() > 0;
  }

  public boolean press(Point point) {
    grabY = point.y();
    grabOffset = placedAt;
    grabRate = 1;
    if (range() > 0 && point.x() > list.frame().maxX() - GUTTER) {
      Rect thumb = thumb();
      grabRate = -range() / Math.max(1, list.frame().height() - thumb.height());
      if (point.y() < thumb.minY() || point.y() > thumb.maxY()) {
        grabY = thumb.center().y();
        drag(point);
      }
    }
    return range() > 0;
  }

  public void drag(Point point) {
    scrollTo(limited(grabOffset + (point.y() - grabY) * grabRate));
  }

  /** Returns the offset that it is easing to. */
  public double target() {
    return limited(target);
  }

  void keepLayout() {
    keptContentHeight = contentHeight;
    keptPlacedAt = placedAt;
  }

  void restoreLayout() {
    contentHeight = keptContentHeight;
    placedAt = keptPlacedAt;
  }

  /** Scrolls until an area, as last laid out, shows with some of its neighbours. */
  void reveal(Rect area) {
    double margin = Frames.clamp((list.frame().height() - area.height()) / 2, 0, NOTCH);
    double top = list.frame().maxY() + placedAt - area.maxY();
    double least = top + area.height() + margin - list.frame().height();
    target = limited(Math.min(Math.max(target, least), top - margin));
    offset = limited(offset);
  }

  private Rect thumb() {
    double height = list.frame().height();
    double length = Math.min(height, Math.max(32, height * height / contentHeight));
    return Frames.place(Anchor.TOP_RIGHT, list.frame(), 6, length)
        .translated(0, -(height - length) * placedAt / range());
  }

  double range() {
    double excess = contentHeight - list.frame().height();
    return excess > 0.01 ? excess : 0;
  }

  private double limited(double wanted) {
    return Frames.clamp(wanted, 0, range());
  }
}
