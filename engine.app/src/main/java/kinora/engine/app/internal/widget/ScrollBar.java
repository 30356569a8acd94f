package kinora.engine.app.internal.widget;

import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Insets;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Size;
import kinora.engine.app.ui.Skin;

/**
 * A list's bar as it lies at one moment, before it is mirrored. Its skins are drawn for an upright
 * bar, and are turned for a horizontal one.
 */
record ScrollBar(WidgetState list, ScrollAxis axis, Rect view, ScrollExtent extent) {
  /** The room between the rows and the bar. */
  private static final double CLEARANCE = 12;

  /** Returns the room that a bar takes from the rows. */
  static double gutter(WidgetState list) {
    return thickness(list) + CLEARANCE;
  }

  private static double thickness(WidgetState list) {
    return Math.max(
        Skins.size(list, Part.SCROLL_TRACK).width(), Skins.size(list, Part.SCROLL_THUMB).width());
  }

  boolean isAt(Point point) {
    return axis.across(point) > axis.side(view) + axis.breadth(view) - gutter(list);
  }

  boolean hasThumbAt(Point point) {
    Rect thumb = thumb();
    double along = axis.along(point) - axis.start(thumb);
    return isAt(point) && along >= 0 && along <= axis.length(thumb);
  }

  /** Returns the middle of the thumb, along the list. */
  double thumbCenter() {
    return axis.along(thumb().center());
  }

  /** Returns how far the thumb can slide. */
  double travel() {
    return Math.max(1, axis.length(groove()) - axis.length(thumb()));
  }

  Node draw(boolean held) {
    Skin.State track = held ? Skin.State.PRESSED : Skin.State.NORMAL;
    Skin.State thumb = track;
    UiState ui = list.ui();
    if (!held && ui.pointer != null && ui.captor == null && list.equals(ui.attended)) {
      Point own = list.mirrored(list.placement.fromScreen(ui.pointer));
      track = isAt(own) ? Skin.State.HOVERED : track;
      thumb = hasThumbAt(own) ? Skin.State.HOVERED : thumb;
    }
    return Node.group(
        draw(Part.SCROLL_TRACK, track, track()), draw(Part.SCROLL_THUMB, thumb, thumb()));
  }

  private Node draw(Part part, Skin.State state, Rect unmirrored) {
    Rect area = list.mirrored(unmirrored);
    if (axis == ScrollAxis.VERTICAL) {
      return Skins.draw(list, part, state, area);
    }
    Rect upright = Rect.centered(Point.ORIGIN, area.height(), area.width());
    double turn = list.isMirrored() ? -Math.PI / 2 : Math.PI / 2;
    return Skins.draw(list, part, state, upright).rotated(turn).translated(area.center());
  }

  private Rect track() {
    double breadth = Skins.size(list, Part.SCROLL_TRACK).width();
    double side = axis.side(view) + axis.breadth(view) - (thickness(list) + breadth) / 2;
    return axis.rect(axis.start(view), axis.length(view), side, breadth);
  }

  /** Returns the part of the track in which the thumb slides. */
  private Rect groove() {
    Rect track = track();
    Insets room = Skins.padding(list, Part.SCROLL_TRACK);
    boolean reversed = list.isMirrored() == (axis == ScrollAxis.VERTICAL);
    double shift = (reversed ? room.right() - room.left() : room.left() - room.right()) / 2;
    double length = Math.max(0, axis.length(track) - room.top() - room.bottom());
    return axis.rect(
        axis.start(track) + room.top(), length, axis.side(track) + shift, axis.breadth(track));
  }

  private Rect thumb() {
    Rect groove = groove();
    Size least = Skins.size(list, Part.SCROLL_THUMB);
    double room = axis.length(groove);
    double length = Math.min(room, Math.max(least.height(), room * extent.share()));
    double start = axis.start(groove) + (room - length) * extent.progress();
    double side = axis.across(groove.center()) - least.width() / 2;
    return axis.rect(start, length, side, least.width());
  }
}
