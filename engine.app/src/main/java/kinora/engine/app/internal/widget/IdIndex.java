package kinora.engine.app.internal.widget;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The widgets under one root by their ids. Of several with one id, the first in the tree is found.
 */
final class IdIndex {
  private final Map<String, TreeMap<long[], WidgetState>> byId = new HashMap<>();

  IdIndex(WidgetState root) {
    root.forEachInTree(this::add);
  }

  @Nullable WidgetState find(String id) {
    TreeMap<long[], WidgetState> found = byId.get(id);
    return found == null ? null : found.firstEntry().getValue();
  }

  void add(WidgetState widget) {
    if (widget.id() != null) {
      byId.computeIfAbsent(widget.id(), id -> new TreeMap<>(Arrays::compare))
          .put(path(widget, 0), widget);
    }
  }

  /** Forgets a widget, which must still have its id and its place. */
  void remove(WidgetState widget) {
    TreeMap<long[], WidgetState> found = byId.get(widget.id());
    if (found != null) {
      found.remove(path(widget, 0));
      if (found.isEmpty()) {
        byId.remove(widget.id());
      }
    }
  }

  /** Returns the ranks from the root down to a widget, with room for so many more. */
  private static long[] path(WidgetState widget, int below) {
    if (widget.parent == null) {
      return new long[below];
    }
    long[] path = path(widget.parent, below + 1);
    path[path.length - 1 - below] = widget.rank;
    return path;
  }
}
