package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.function.Predicate;
import kinora.engine.app.ui.Navigation;

/** Builds the rows out of view that the focus may go to, so that the usual search finds them. */
final class RowScout {
  private RowScout() {}

  /**
   * Readies every list under a root for one move, which may end at the controls that pass a test.
   */
  static void prepare(
      WidgetState root, WidgetState from, Navigation move, Predicate<WidgetState> isStop) {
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
      if (scout(built, from, move, scroller.stepOf(move), isStop)) {
        scroller.layOutAgain();
      }
    }
  }

  private static boolean hasControls(WidgetState list, WidgetState root) {
    return list.isInside(root) && list.isVisible() && FocusSearch.holdsCandidate(list);
  }

  private static boolean scout(
      RowsInView built,
      WidgetState from,
      Navigation move,
      int along,
      Predicate<WidgetState> isStop) {
    int step = move == Navigation.NEXT ? 1 : move == Navigation.PREVIOUS ? -1 : along;
    int index = built.rows.indexOf(from);
    if (index >= 0 && step != 0) {
      long lineStart = (long) index - index % built.columns();
      if (find(built, step > 0 ? lineStart + built.columns() : lineStart - 1, step, isStop)) {
        return true;
      }
    }
    // The move may wrap round to an end of the list, or Tab may enter it there.
    return switch (move) {
      case DOWN, NEXT -> find(built, 0, 1, isStop);
      case UP, PREVIOUS -> find(built, built.rows.count() - 1, -1, isStop);
      default -> false;
    };
  }

  /** Keeps the first row, from an index on, that has somewhere to stop. */
  private static boolean find(
      RowsInView built, long start, int step, Predicate<WidgetState> isStop) {
    BuiltRows rows = built.rows;
    for (int tried = 0; tried < RowsInView.LONGEST_SEARCH; tried++) {
      long next = start + (long) tried * step;
      if (next < 0 || next >= rows.count()) {
        break;
      }
      int index = (int) next;
      boolean existed = rows.indices().contains(index);
      WidgetState row = rows.get(index);
      if (row != null && FocusSearch.candidates(row).stream().anyMatch(isStop)) {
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
