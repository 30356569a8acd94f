package kinora.engine.app.internal.widget;

import java.util.ArrayDeque;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import kinora.engine.app.internal.widget.RowWindow.Span;

/** Finds the lines around a view, by measuring outwards from one whose position is known. */
final class RowWalk {
  private final IntToDoubleFunction lengthOf;
  private final int total;
  private final int mostLines;
  private final ArrayDeque<Span> run = new ArrayDeque<>();

  /**
   * Starts at one line.
   *
   * @param lengthOf gives the length of a line with its gap, and builds it if need be
   */
  RowWalk(IntToDoubleFunction lengthOf, int total, int mostLines, int line, double start) {
    this.lengthOf = lengthOf;
    this.total = total;
    this.mostLines = mostLines;
    run.add(new Span(line, start, lengthOf.applyAsDouble(line)));
  }

  /** Covers a view and some way on each side of it, moving the view if it is past an end. */
  RowWindow cover(double wanted, double view, double before, double after, double typical) {
    double position = wanted;
    forwardTo(position + view + after);
    if (run.getLast().line() == total - 1) {
      position = Math.min(position, run.getLast().end() - view);
    }
    backTo(position - before);
    if (run.getFirst().line() == 0 && position < run.getFirst().start()) {
      position = run.getFirst().start();
      forwardTo(position + view + after);
    }
    while (run.size() > 1 && run.getFirst().end() <= position - before) {
      run.removeFirst();
    }
    while (run.size() > 1 && run.getLast().start() >= position + view + after) {
      run.removeLast();
    }
    return new RowWindow(List.copyOf(run), total, typical, view, position);
  }

  private void forwardTo(double end) {
    for (Span last = run.getLast();
        last.line() < total - 1 && last.end() < end && run.size() < mostLines;
        last = run.getLast()) {
      run.addLast(new Span(last.line() + 1, last.end(), lengthOf.applyAsDouble(last.line() + 1)));
    }
  }

  private void backTo(double start) {
    for (Span first = run.getFirst();
        first.line() > 0 && first.start() > start && run.size() < mostLines;
        first = run.getFirst()) {
      double length = lengthOf.applyAsDouble(first.line() - 1);
      run.addFirst(new Span(first.line() - 1, first.start() - length, length));
    }
  }
}
