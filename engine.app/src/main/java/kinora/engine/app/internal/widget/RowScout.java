package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import kinora.engine.app.ui.Navigation;

/** Builds the rows out of view that the focus may go to, so that the usual search finds them. */
final class RowScout {
  private RowScout() {}

  /** Readies every list under a root for one move. */
  static void prepare(WidgetState root, WidgetState from, Navigation move) {
    var lists = new ArrayList<WidgetState>();
    root.forEachInTree(
        widget -> {
          if (widget.scroller != null && widget.scroller.built() != null) {
            lists.add(widget);
          }
        });
    for (WidgetState list : lists) {
      Scroller scroller = list.scroller;
      RowsInView built = scroller == null ? null : scroller.built();
      if (scroller == null || built == null || built.isWhole() || !hasControls(list, root)) {
        continue;
      }
      built.scouted.clear();
      if (scout(built, from, move, scroller.stepOf(move))) {
        scroller.layOutAgain();
      }
    }
  }

  private static boolean hasControls(WidgetState list, WidgetState root) {
    return list.isInside(root) && list.isVisible() && FocusSearch.holdsCandidate(list);
  }

  private static boolean scout(RowsInView built, WidgetState from, Navigation move, int along) {
    int step = move == Navigation.NEXT ? 1 : move == Navigation.PREVIOUS ? -1 : along;
    int index = built.rows.indexOf(from);
    if (index >= 0 && step != 0) {
      long lineStart = (long) index - index % built.columns();
      if (find(built, step > 0 ? lineStart + built.columns() : lineStart - 1, step)) {
        return true;
      }
    }
    // The move may wrap round to an end of the list, or Tab may enter it there.
    return switch (move) {
      case DOWN, NEXT -> find(built, 0, 1);
      case UP, PREVIOUS -> find(built, built.rows.count() - 1, -1);
      default -> false;
    };
  }

  /** Keeps the first row, from an index on, that has something to focus. */
  private static boolean find(RowsInView built, long start, int step) {
    BuiltRows rows = built.rows;
    for (int tried = 0; tried < RowsInView.LONGEST_SEARCH; tried++) {
      long next = start + (long) tried * step;
      if (next < 0 || next >= rows.count()) {
        break;
      }
      int index = (int) next;
      boolean existed = rows.indices().contains(index);
      WidgetState row = rows.get(index);
      if (row != null && !FocusSearch.candidates(row).isEmpty()) {
        built.scouted.add(index);
        return true;
      }
      if (!existed) {
        rows.drop(index);
      }
    }
    return false;
  }
}
