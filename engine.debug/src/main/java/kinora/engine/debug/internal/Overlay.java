package kinora.engine.debug.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.Inspector;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.window.Window;
import org.jspecify.annotations.Nullable;

/**
 * The panel that F3 shows: frame times, draw counts, what the inspector holds, and the switches of
 * the outlines, which stay on without it. It has units of its own, 720 to the view's shorter side,
 * with the origin at the top left of its rows.
 */
final class Overlay {
  private static final double MARGIN = 22;
  private static final double PADDING = 12;

  final OutlineLayers layers = new OutlineLayers();

  private final Host host;
  private final DebugInspector inspector;
  private final DrawCounts counts = new DrawCounts();

  /** What the pointer asked for. Window events may not run the game's code, so it waits. */
  private final Deque<Runnable> requests = new ArrayDeque<>();

  private boolean shown;
  private @Nullable Rect panel;
  private List<OverlayRows.Control> controls = List.of();
  private OverlayRows.@Nullable Control dragged;
  private double scrolled;
  private double overflow;
  private boolean hasPointer;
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

  boolean isShown() {
    return shown;
  }

  void runRequests() {
    while (!requests.isEmpty()) {
      requests.remove().run();
    }
  }

  void pointAt(double x, double y) {
    if (Double.isFinite(x) && Double.isFinite(y)) {
      hasPointer = true;
      pixelX = x;
      pixelY = y;
      if (dragged != null) {
        use(dragged);
      }
    }
  }

  void pointAway() {
    hasPointer = false;
  }

  boolean isPointedAt() {
    return panel != null && panel.contains(pointer());
  }

  void press() {
    for (OverlayRows.Control control : controls) {
      if (control.area().contains(pointer().translated(0, -scrolled))) {
        dragged = control.kind() == OverlayRows.Control.Kind.SLIDER ? control : null;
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

  /** Returns the outlines that are on. The scene is searched only if that or the panel needs it. */
  Node outlines(Node scene) {
    if (!shown && !layers.isAnyOn()) {
      return Node.empty();
    }
    return layers.draw(
        scene,
        new OutlinePen.Sheet(
            host.visibleBounds().toRect(),
            Math.max(unit(), 1 / host.pixelScale()),
            host.assets().defaultFont(),
            hasPointer && !isPointedAt() ? pointerInModel() : null,
            new ArrayList<>()),
        layer -> inspector.outlined.put(layer, true));
  }

  Node panel(boolean paused) {
    if (!shown) {
      return Node.empty();
    }
    OverlayRows rows = write(paused);
    controls = rows.controls;
    double height = Math.min(rows.height(), host.visibleBounds().height() / unit() - 2 * MARGIN);
    overflow = rows.height() - height;
    scrolled = Math.min(scrolled, overflow);
    panel = Rect.of(-PADDING, -height - PADDING, OverlayRows.WIDTH + PADDING, PADDING);
    Node content = Node.group(rows.nodes).translated(0, scrolled).clipped(panel);
    Node backdrop = Node.fill(panel.rounded(10), OverlayRows.BACKGROUND);
    return Node.group(backdrop, content).scaled(unit()).translated(origin());
  }

  private OverlayRows write(boolean paused) {
    var rows = new OverlayRows(host.assets().defaultFont());
    FrameTimes times = inspector.times;
    double mean = times.mean();
    String rate = String.format(Locale.ROOT, "%.0f fps", mean > 0 ? 1 / mean : 0);
    Window window = host.window();
    rows.line(
        "%s, %d x %d".formatted(host.backendName(), window.pixelWidth(), window.pixelHeight()),
        paused ? "paused" : rate);
    rows.graph(times);
    rows.activities(times);
    rows.line("frame", DebugInspector.milliseconds(mean));
    rows.line("worst frame", DebugInspector.milliseconds(times.worst()));
    rows.line("heap", (DebugSeam.PLATFORM.heapBytes() >> 20) + " MB");
    // Controls come before anything of changing height, so that they stay under the pointer.
    section(rows, e -> !(e instanceof DebugInspector.Timing || e instanceof DebugInspector.Watch));
    rows.gap();
    for (String layer : layers.names()) {
      rows.layer(layer, keyOf(layer), layers.isOn(layer), () -> layers.toggle(layer));
    }
    for (Map.Entry<String, Boolean> layer : inspector.outlined.entrySet()) {
      if (!layer.getValue()) {
        rows.line("outline " + layer.getKey(), "not in the tree, or inside a batch or an entity");
      }
    }
    rows.gap();
    rows.line(counts.total() + " draws", counts.describe());
    section(rows, e -> e instanceof DebugInspector.Timing);
    section(rows, e -> e instanceof DebugInspector.Watch);
    return rows;
  }

  private static String keyOf(String layer) {
    return switch (layer) {
      case Inspector.WIDGETS -> "F7";
      case Inspector.COLLIDERS -> "F8";
      default -> "F9";
    };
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
    Runnable request = () -> control.use().accept(Math.max(0, Math.min(1, along)));
    if (control.kind() == OverlayRows.Control.Kind.OWN_BUTTON) {
      request.run(); // A paused replay runs no request.
    } else {
      requests.add(request);
    }
  }

  private Point pointer() {
    Point model = pointerInModel();
    return Point.at((model.x() - origin().x()) / unit(), (model.y() - origin().y()) / unit());
  }

  private Point pointerInModel() {
    return Point.at(
        (pixelX - host.window().pixelWidth() / 2.0) / host.pixelScale(),
        (host.window().pixelHeight() / 2.0 - pixelY) / host.pixelScale());
  }

  private Point origin() {
    Bounds visible = host.visibleBounds();
    return Point.at(visible.left() + MARGIN * unit(), visible.top() - MARGIN * unit());
  }

  private double unit() {
    return Math.min(host.visibleBounds().width(), host.visibleBounds().height()) / 720;
  }
}
