package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Navigation;
import org.jspecify.annotations.Nullable;

/** Finds where the focus goes next. */
public final class FocusSearch {
  private FocusSearch() {}

  /** Returns the widgets under a root that can have the focus, in the order of the tree. */
  public static List<WidgetState> candidates(WidgetState root) {
    var found = new ArrayList<WidgetState>();
    if (root.isVisible()) {
      collect(root, found);
    }
    return found;
  }

  /** Returns whether anything that a widget holds can have the focus. */
  public static boolean holdsCandidate(WidgetState widget) {
    List<WidgetState> children = widget.allChildren();
    for (int i = 0; i < children.size(); i++) {
      WidgetState child = children.get(i);
      if (child.visible.getAsBoolean() && (child.takesFocus() || holdsCandidate(child))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns where a new screen's focus starts in place of its first control, if that is in a list
   * that has already been scrolled: at the first control that the list shows.
   */
  static @Nullable WidgetState firstInView(WidgetState first) {
    for (WidgetState list = first.parent; list != null; list = list.parent) {
      if (list.scroller != null && list.scroller.offset() > 0) {
        Rect view = list.mirrored(list.scroller.view());
        for (WidgetState control : candidates(list)) {
          if (Frames.contains(view, control.placement.boxIn(list).center())) {
            return control;
          }
        }
        return first;
      }
    }
    return null;
  }

  /** Scrolls each list around a widget to where the lists inside that will have brought it. */
  static void reveal(WidgetState widget) {
    reveal(widget, widget.frame());
  }

  /** Reveals a part of a widget. */
  static void reveal(WidgetState widget, Rect part) {
    WidgetState inner = widget;
    Rect area = part;
    for (WidgetState up = widget.parent; up != null; up = up.parent) {
      if (up.scroller != null) {
        area = up.scroller.reveal(Pose.around(area, inner.placement.posesUpTo(up, false)));
        inner = up;
      }
    }
  }

  private static void collect(WidgetState widget, List<WidgetState> found) {
    if (widget.takesFocus()) {
      found.add(widget);
    }
    for (WidgetState child : widget.shownChildren()) {
      collect(child, found);
    }
  }

  /** Returns the widget that a move leads to, which is the same one if it leads nowhere. */
  public static WidgetState after(WidgetState root, WidgetState from, Navigation move) {
    boolean inOrder = move == Navigation.NEXT || move == Navigation.PREVIOUS;
    DragAndDrop carrying = root.ui().carrying;
    if (carrying.isActive() && !inOrder) {
      List<WidgetState> stops = stops(root, from, move, carrying::mayStopAt);
      if (!stops.stream().allMatch(carrying::isFrom)) {
        return nearest(stops, from, move);
      }
    }
    List<WidgetState> all = stops(root, from, move, widget -> true);
    int step = move == Navigation.NEXT ? 1 : -1;
    return inOrder
        ? all.get(Math.floorMod(all.indexOf(from) + step, all.size()))
        : nearest(all, from, move);
  }

  private static List<WidgetState> stops(
      WidgetState root, WidgetState from, Navigation move, Predicate<WidgetState> isStop) {
    RowScout.prepare(root, from, move, isStop);
    return candidates(root).stream().filter(isStop).toList();
  }

  private static WidgetState nearest(List<WidgetState> all, WidgetState from, Navigation move) {
    // The nearest container is searched first, so that a list is walked to its end, scrolled out
    // of sight or not, before the focus leaves it.
    Rect start = box(from);
    for (WidgetState scope = from.parent; scope != null; scope = scope.parent) {
      WidgetState best = null;
      double least = Double.POSITIVE_INFINITY;
      for (WidgetState candidate : all) {
        if (!candidate.equals(from) && candidate.isInside(scope)) {
          Rect seen = seenFrom(scope, candidate);
          // A list is entered at what it shows.
          boolean nested = candidate.isInside(from) || from.isInside(candidate);
          double cost =
              cost(start, seen, move, !nested) + (seen.height() < 1 || seen.width() < 1 ? 1e6 : 0);
          if (cost < least - 1e-6) {
            least = cost;
            best = candidate;
          }
        }
      }
      if (best != null) {
        return best;
      }
      start = scope.scroller == null ? start : Frames.within(start, box(scope));
    }
    WidgetState wrapped = all.get(move == Navigation.DOWN ? 0 : all.size() - 1);
    // The cards of a fan lie at different heights, and are still one row.
    boolean posed = wrapped.placement.pose(false) != null || from.placement.pose(false) != null;
    double rise = Math.abs(box(wrapped).center().y() - box(from).center().y());
    boolean level = rise < (posed ? box(from).height() / 2 : 1);
    return (move == Navigation.DOWN || move == Navigation.UP) && !level ? wrapped : from;
  }

  /** Returns where a widget rests on the screen: attention must not change what lies beside it. */
  private static Rect box(WidgetState widget) {
    return Pose.around(widget.frame(), widget.placement.posesUpTo(null, false));
  }

  /** Returns a widget's box, pressed into the lists between it and an ancestor. */
  private static Rect seenFrom(WidgetState scope, WidgetState widget) {
    Rect seen = box(widget);
    for (WidgetState up = widget.parent; up != null && !up.equals(scope); up = up.parent) {
      if (up.scroller != null) {
        seen = Frames.within(seen, box(up));
      }
    }
    return seen;
  }

  /**
   * The gap ahead plus twice the gap to the side, or infinity for what is not ahead. Of two that
   * overlap, one is ahead if its centre lies more that way than any other.
   */
  private static double cost(Rect from, Rect to, Navigation move, boolean mayOverlap) {
    double left = from.minX() - to.maxX();
    double right = to.minX() - from.maxX();
    double up = to.minY() - from.maxY();
    double down = from.minY() - to.maxY();
    double ahead =
        switch (move) {
          case LEFT -> left;
          case RIGHT -> right;
          case UP -> up;
          default -> down;
        };
    boolean vertical = move == Navigation.UP || move == Navigation.DOWN;
    if (mayOverlap && Frames.overlap(from, to, 1)) {
      double dx = to.center().x() - from.center().x();
      double dy = to.center().y() - from.center().y();
      double sign = move == Navigation.UP || move == Navigation.RIGHT ? 1 : -1;
      double along = sign * (vertical ? dy : dx);
      // Nearer than anything that is clear of it, and the nearest centre first.
      return along > Math.abs(vertical ? dx : dy) + 1 ? along - 1e5 : Double.POSITIVE_INFINITY;
    }
    double aside = vertical ? Math.max(left, right) : Math.max(up, down);
    // In a grid with no gaps, a cell that touches at a corner must not tie with the one ahead.
    double detour = aside > -0.01 ? 1 + 2 * Math.max(0, aside) : 0;
    return ahead < -1 ? Double.POSITIVE_INFINITY : ahead + detour;
  }
}
