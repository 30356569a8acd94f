package kinora.engine.debug.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * The panel that F3 shows: frame times, draw counts and what the inspector holds. It has units of
 * its own, 720 to the view's shorter side, with the origin at the top left of its rows.
 */
final class Overlay {
  private static final double MARGIN = 22;
  private static final double PADDING = 12;

  private final Host host;
  private final DebugInspector inspector;
  private final FrameTimes times = new FrameTimes();
  private final DrawCounts counts = new DrawCounts();

  /** What the pointer asked for. Window events may not run the game's code, so it waits. */
  private final Deque<Runnable> requests = new ArrayDeque<>();

  private boolean shown;
  private @Nullable Rect panel;
  private List<OverlayRows.Control> controls = List.of();
  private OverlayRows.@Nullable Control dragged;
  private double scrolled;
  private double overflow;
  private double pixelX = -1;
  private double pixelY = -1;

  Overlay(Host host, DebugInspector inspector) {
    this.host = host;
    this.inspector = inspector;
  }

  void toggle() {
    shown = !shown;
    forget();
  }

  /** Drops the controls that were last drawn, which may be those of a world that has gone. */
  void forget() {
    panel = null;
    controls = List.of();
    dragged = null;
    requests.clear();
  }

  void beginFrame() {
    times.beginFrame();
  }

  void runRequests() {
    while (!requests.isEmpty()) {
      requests.remove().run();
    }
  }

  void pointAt(double x, double y) {
    if (Double.isFinite(x) && Double.isFinite(y)) {
      pixelX = x;
      pixelY = y;
      if (dragged != null) {
        use(dragged);
      }
    }
  }

  boolean isPointedAt() {
    return panel != null && panel.contains(pointer());
  }

  void press() {
    for (OverlayRows.Control control : controls) {
      if (control.area().contains(pointer().translated(0, -scrolled))) {
        dragged = control.drags() ? control : null;
        use(control);
      }
    }
  }

  void release() {
    dragged = null;
  }

  void scroll(double notches) {
    if (Double.isFinite(notches)) {
      scrolled = Math.max(0, Math.min(overflow, scrolled - 40 * notches));
    }
  }

  void lowered(DrawList list) {
    if (shown) {
      counts.count(list);
    }
  }

  Node over(Node scene, boolean paused) {
    times.endGame();
    if (!shown) {
      return scene;
    }
    OverlayRows rows = write(paused);
    controls = rows.controls;
    double height = Math.min(rows.height(), host.visibleBounds().height() / unit() - 2 * MARGIN);
    overflow = rows.height() - height;
    scrolled = Math.min(scrolled, overflow);
    panel = Rect.of(-PADDING, -height - PADDING, OverlayRows.WIDTH + PADDING, PADDING);
    Node content = Node.group(rows.nodes).translated(0, scrolled).clipped(panel);
    Node overlay = Node.group(Node.fill(panel.rounded(10), Color.rgb(0x10131F)), content);
    return Node.group(scene, overlay.faded(0.94).scaled(unit()).translated(origin()));
  }

  private OverlayRows write(boolean paused) {
    var rows = new OverlayRows(host.assets().defaultFont());
    double mean = times.mean();
    String rate = String.format(Locale.ROOT, "%.0f fps", mean > 0 ? 1 / mean : 0);
    Window window = host.window();
    rows.line(
        "%s, %d x %d".formatted(host.backendName(), window.pixelWidth(), window.pixelHeight()),
        paused ? "paused" : rate);
    rows.graph(times);
    rows.line("frame", DebugInspector.milliseconds(mean));
    rows.line("worst frame", DebugInspector.milliseconds(times.worst()));
    rows.line("update and root", DebugInspector.milliseconds(times.meanGame()));
    rows.line("heap", (DebugSeam.PLATFORM.heapBytes() >> 20) + " MB");
    // Controls come before anything of changing height, so that they stay under the pointer.
    section(rows, e -> !(e instanceof DebugInspector.Timing || e instanceof DebugInspector.Watch));
    rows.gap();
    rows.line(counts.total() + " draws", counts.describe());
    section(rows, e -> e instanceof DebugInspector.Timing);
    section(rows, e -> e instanceof DebugInspector.Watch);
    return rows;
  }

  private void section(OverlayRows rows, Predicate<DebugInspector.Entry> belongs) {
    var entries =
        inspector.entries.entrySet().stream().filter(e -> belongs.test(e.getValue())).toList();
    if (!entries.isEmpty()) {
      rows.gap();
      entries.forEach(entry -> rows.entry(entry.getKey(), entry.getValue()));
    }
  }

  private void use(OverlayRows.Control control) {
    double along = (pointer().x() - control.area().minX()) / control.area().width();
    requests.add(() -> control.use().accept(Math.max(0, Math.min(1, along))));
  }

  private Point pointer() {
    double x = (pixelX - host.window().pixelWidth() / 2.0) / host.pixelScale();
    double y = (host.window().pixelHeight() / 2.0 - pixelY) / host.pixelScale();
    return Point.at((x - origin().x()) / unit(), (y - origin().y()) / unit());
  }

  private Point origin() {
    Bounds visible = host.visibleBounds();
    return Point.at(visible.left() + MARGIN * unit(), visible.top() - MARGIN * unit());
  }

  private double unit() {
    return Math.min(host.visibleBounds().width(), host.visibleBounds().height()) / 720;
  }
}
