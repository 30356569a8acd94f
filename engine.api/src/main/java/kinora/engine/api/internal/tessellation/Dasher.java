package kinora.engine.api.internal.tessellation;

import kinora.engine.api.scene.Stroke;

/** Cuts a {@link StrokeSpine} into dashes and has each stroked, leaping over what is unseen. */
final class Dasher {
  /** The finest pattern, in pixels. Anything finer looks like an even tone. */
  private static final double FINEST = 0.5;

  /** Dashes that would need more vertices than this for one contour become an even tone as well. */
  private static final double MOST_VERTICES = 1e6;

  /** The longest miter, in widths, that shows although its corner is outside the view. */
  private static final double LONGEST_MITER = 64;

  private final TessellationView view;
  private final Stroker stroker;
  private final DashPattern pattern = new DashPattern();
  private final StrokeSpine dash = new StrokeSpine();

  /** A closed contour's first dash, which waits because the last one may run into it. */
  private final StrokeSpine head = new StrokeSpine();

  private Stroke stroke = Stroke.of(0);
  private boolean atHead;
  private double margin;

  /** The fractions of the link last clipped between which it is near the view. */
  private double enter;

  private double exit;

  Dasher(TessellationView view, Stroker stroker) {
    this.view = view;
    this.stroker = stroker;
  }

  void dash(StrokeSpine spine, Stroke stroke, double startDistance) {
    this.stroke = stroke;
    double miter =
        stroke.join() == Stroke.Join.MITER ? Math.min(LONGEST_MITER, stroke.miterLimit()) : 1;
    margin = stroke.width() / 2 * Math.max(1.5, miter);
    double visible = 0;
    for (int i = 0; i < spine.size - 1; i++) {
      visible += clip(spine, i) ? (exit - enter) * spine.length[i] : 0;
    }
    double caps =
        stroke.cap() == Stroke.Cap.ROUND ? 2 * Math.sqrt(stroke.width() / view.tolerance()) : 0;
    double affordable = visible * (10 + Math.min(caps, 1e4)) / MOST_VERTICES;
    if (pattern.load(stroke, Math.max(FINEST * view.pixel, affordable))) {
      walk(spine, startDistance);
    } else {
      stroker.stroke(spine, stroke, stroke.cap());
    }
  }

  private void walk(StrokeSpine spine, double startDistance) {
    head.clear();
    dash.clear();
    pattern.seek(startDistance);
    atHead = spine.closed && pattern.isOn();
    if (pattern.isOn()) {
      addRib(spine, 0, 0, 0);
    }
    double distance = startDistance;
    boolean leaping = false;
    for (int i = 0; i < spine.size - 1; i++) {
      double length = spine.length[i];
      if (spine.link[i] != StrokeSpine.RUN) {
        if (dash.size > 0) {
          dash.add(
              spine.link[i], 0, spine.x[i + 1], spine.y[i + 1], spine.dx[i + 1], spine.dy[i + 1]);
        }
      } else if (clip(spine, i)) {
        if (leaping || enter > 0) {
          finishDash();
          pattern.seek(distance + enter * length);
          if (pattern.isOn()) {
            addRib(spine, i, enter, 0);
          }
        }
        cut(spine, i);
        leaping = exit < 1;
      } else {
        leaping = true;
      }
      if (leaping) {
        finishDash();
      }
      distance += length;
    }
    finishContour();
  }

  /** Dashes the clipped part of a run. Distances count from its start, where they are exact. */
  private void cut(StrokeSpine spine, int i) {
    double length = spine.length[i];
    double left = (exit - enter) * length;
    double done = 0;
    while (pattern.remaining < left - done
        || (pattern.remaining == left - done && pattern.isOn())) {
      double step = pattern.remaining;
      done += step;
      addRib(spine, i, length == 0 ? 0 : enter + done / length, step);
      pattern.advance();
      if (!pattern.isOn()) {
        finishDash();
      }
    }
    pattern.remaining = Math.max(0, pattern.remaining - (left - done));
    if (pattern.isOn()) {
      addRib(spine, i, exit, left - done);
    } else if (pattern.remaining == 0 && i == spine.size - 2 && !spine.closed) {
      // A dot that falls on the very end is drawn, but a dash that only starts there is not.
      pattern.advance();
      if (pattern.remaining == 0) {
        addRib(spine, i, exit, 0);
      }
    }
  }

  private void addRib(StrokeSpine spine, int i, double t, double step) {
    int j = spine.next(i);
    double dx = spine.dx[i] + (spine.dx[j] - spine.dx[i]) * t;
    double dy = spine.dy[i] + (spine.dy[j] - spine.dy[i]) * t;
    double norm = TessellationView.length(dx, dy);
    double x = spine.x[i] + (spine.x[j] - spine.x[i]) * t;
    double y = spine.y[i] + (spine.y[j] - spine.y[i]) * t;
    dash.add(StrokeSpine.RUN, step, x, y, norm > 0 ? dx / norm : 1, norm > 0 ? dy / norm : 0);
  }

  private void finishDash() {
    if (atHead) {
      head.append(dash);
      atHead = false;
    } else if (dash.size > 0) {
      stroker.stroke(dash, stroke, pattern.cap);
    }
    dash.clear();
  }

  private void finishContour() {
    if (atHead) {
      dash.closed = true;
      atHead = false;
    } else {
      dash.append(head);
    }
    finishDash();
  }

  /** Finds the part of a link that is near the view, and returns whether there is any. */
  private boolean clip(StrokeSpine spine, int i) {
    enter = 0;
    exit = 1;
    return clip(spine.x[i], spine.x[i + 1], view.minX - margin, view.maxX + margin)
        && clip(spine.y[i], spine.y[i + 1], view.minY - margin, view.maxY + margin)
        && Double.isFinite(spine.length[i]);
  }

  private boolean clip(double start, double end, double min, double max) {
    if (start == end) {
      return start >= min && start <= max;
    }
    double a = (min - start) / (end - start);
    double b = (max - start) / (end - start);
    enter = Math.max(enter, Math.min(a, b));
    exit = Math.min(exit, Math.max(a, b));
    return enter <= exit;
  }
}
