package kinora.engine.app.internal.widget;

import java.util.List;

/**
 * The unbroken run of lines that a long list has measured, in and around its view. Every other line
 * counts as being of one typical length, and the bar goes by the lines' indices, so that it stays
 * steady whatever lengths they turn out to have.
 *
 * @param run at least one line
 * @param total the number of lines in the list
 * @param typical the length that is assumed of a line, with its gap
 */
record RowWindow(List<Span> run, int total, double typical, double view, double position)
    implements ScrollExtent {
  /** A thumb that filled its track could not be dragged. */
  private static final double LARGEST_SHARE = 0.9;

  /** Where a line lies, with the gap that follows it. */
  record Span(int line, double start, double length) {
    double end() {
      return start + length;
    }
  }

  Span first() {
    return run.get(0);
  }

  Span last() {
    return run.get(run.size() - 1);
  }

  /** Returns the line at a position, or else the nearest of the run. */
  Span spanAt(double at) {
    for (Span span : run) {
      if (span.end() > at && span.length > 0) {
        return span;
      }
    }
    return last().length > 0 ? last() : first();
  }

  @Override
  public double least() {
    return first().line == 0 ? first().start : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double most() {
    if (last().line < total - 1) {
      return Double.POSITIVE_INFINITY;
    }
    double most = last().end() - view;
    return most - least() > TOLERANCE ? most : least();
  }

  @Override
  public double offsetAt(double at) {
    Span span = spanAt(at);
    double within = Frames.clamp(at - span.start, 0, span.length);
    double part = span.length > 0 ? within * (typical / span.length) : 0;
    return Frames.clamp(
        span.line * typical + part + (at - span.start - within), 0, total * typical);
  }

  /** The thumb is a fraction along when that fraction of the view shows that fraction of lines. */
  @Override
  public double progress() {
    if (position <= least() || position >= most()) {
      return position <= least() ? 0 : 1;
    }
    double perLine = view / total;
    for (Span span : run) {
      double before = span.start - position - span.line * perLine;
      double after = before + span.length - perLine;
      if (before <= 0 && after > 0) {
        return (span.line + before / (before - after)) / total;
      }
    }
    return (double) spanAt(position).line / total;
  }

  @Override
  public double share() {
    return Math.min(LARGEST_SHARE, view / (total * typical));
  }

  @Override
  public boolean covers(double at) {
    return (at >= first().start || first().line == 0)
        && (at + view <= last().end() || last().line == total - 1);
  }
}
