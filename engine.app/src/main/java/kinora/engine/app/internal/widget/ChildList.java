package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The widgets that one holds, in the order of their adding. Neither adding nor removing searches.
 */
final class ChildList {
  private final TreeMap<Long, WidgetState> byRank = new TreeMap<>();
  private @Nullable List<WidgetState> listed = List.of();
  private long added;

  void add(WidgetState child) {
    child.rank = added++;
    byRank.put(child.rank, child);
    listed = null;
  }

  void remove(WidgetState child) {
    byRank.remove(child.rank);
    listed = null;
  }

  /** Returns a list that later changes leave alone. */
  List<WidgetState> all() {
    if (listed == null) {
      listed = List.copyOf(byRank.values());
    }
    return listed;
  }

  /** Returns the visible ones, in a list that is made only if some are hidden. */
  List<WidgetState> shown() {
    List<WidgetState> all = all();
    List<WidgetState> shown = null;
    for (int i = 0; i < all.size(); i++) {
      boolean visible = all.get(i).visible.getAsBoolean();
      if (shown == null && !visible) {
        shown = new ArrayList<>(all.subList(0, i));
      } else if (shown != null && visible) {
        shown.add(all.get(i));
      }
    }
    return shown == null ? all : shown;
  }
}
