package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The widgets that one holds, in the order of their adding. Neither adding nor removing searches.
 */
final class ChildList {
  private final TreeMap<Long, Widget<?>> byRank = new TreeMap<>();
  private @Nullable List<Widget<?>> listed = List.of();
  private long added;

  void add(Widget<?> child) {
    child.rank = added++;
    byRank.put(child.rank, child);
    listed = null;
  }

  void remove(Widget<?> child) {
    byRank.remove(child.rank);
    listed = null;
  }

  /** Returns a list that later changes leave alone. */
  List<Widget<?>> all() {
    if (listed == null) {
      listed = List.copyOf(byRank.values());
    }
    return listed;
  }

  /** Returns the visible ones, in a list that is made only if some are hidden. */
  List<Widget<?>> shown() {
    List<Widget<?>> all = all();
    List<Widget<?>> shown = null;
    for (int i = 0; i < all.size(); i++) {
      boolean visible = all.get(i).isVisibleItself();
      if (shown == null && !visible) {
        shown = new ArrayList<>(all.subList(0, i));
      } else if (shown != null && visible) {
        shown.add(all.get(i));
      }
    }
    return shown == null ? all : shown;
  }
}
