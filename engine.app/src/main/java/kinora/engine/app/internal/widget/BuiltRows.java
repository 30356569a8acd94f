package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a list that exist at present, which are its children. A layout for drawing changes
 * nothing here, so the game's row function runs at the same moments in a replay.
 */
final class BuiltRows {
  private final class Row {
    final WidgetState widget;
    final @Nullable Object item;
    final BooleanSupplier ownVisibility;
    final BooleanSupplier visibility;
    int index;

    /** Whether it is to be built again as soon as the player lets go of it. */
    boolean stale;

    Row(int index, WidgetState widget, @Nullable Object item) {
      this.index = index;
      this.widget = widget;
      this.item = item;
      BooleanSupplier own = widget.visible;
      ownVisibility = own;
      // The count can fall before the next layout, and nothing must ask about a row beyond it.
      visibility = source.items() != null ? own : () -> exists(index) && own.getAsBoolean();
    }
  }

  private final WidgetState list;
  private final RowSource source;
  private final TreeMap<Integer, Row> rows = new TreeMap<>();
  private int count;
  private boolean changed;

  BuiltRows(WidgetState list, RowSource source) {
    this.list = list;
    this.source = source;
  }

  /** Returns the number of rows, as of the last {@link #update}. */
  int count() {
    return count;
  }

  int countNow() {
    int now = source.count().getAsInt();
    if (now < 0) {
      throw new IllegalStateException(
          "The count of " + list.widget() + " is " + now + "; it must be zero or more");
    }
    return now;
  }

  /** Returns whether an {@link #update} would change anything. */
  boolean areOutOfDate() {
    List<?> items = source.items();
    return countNow() != count
        || rows.values().stream()
            .anyMatch(row -> row.stale ? !isHeld(row) : items != null && hasMoved(row, items));
  }

  /** Returns a row if it exists. */
  @Nullable WidgetState peek(int index) {
    Row row = rows.get(index);
    return row == null ? null : row.widget;
  }

  NavigableSet<Integer> indices() {
    return rows.navigableKeySet();
  }

  void markStale() {
    rows.values().forEach(row -> row.stale = true);
  }

  /** Returns a row, which it builds unless this is a layout for drawing. */
  @Nullable WidgetState get(int index) {
    Row row = rows.get(index);
    if (row != null) {
      return row.widget;
    }
    return list.ui().isPreviewing() || !exists(index) ? null : build(index);
  }

  /** Returns the index of the row that a widget is in, or -1. */
  int indexOf(@Nullable WidgetState widget) {
    Row row = rowOf(widget);
    return row == null ? -1 : row.index;
  }

  /** Adds the indices of the rows that have the focus, or are pressed or carried. */
  void addThoseInUse(Collection<Integer> indices) {
    UiState ui = list.ui();
    IntStream.of(
            indexOf(ui.layers.focusBeside(list)), indexOf(ui.captor), indexOf(ui.carrying.source()))
        .filter(index -> index >= 0)
        .forEach(indices::add);
  }

  /** Reads the count, drops the rows that are out of date, and hands on their focus. */
  void update() {
    int growth = countNow() - count;
    count += growth;
    WidgetState focus = list.ui().layers.focusBeside(list);
    Row focused = rowOf(focus);
    List<?> items = source.items();
    if (items != null) {
      followItems(items, growth);
    } else if (growth != 0) {
      // A log that grows must not take the caret from a player who is typing in it.
      Row typedIn = growth > 0 && focus != null && focus.editor != null ? focused : null;
      rows.values().forEach(row -> row.stale |= !row.equals(typedIn));
    }
    for (Row row : List.copyOf(rows.values())) {
      if (row.index >= count || (row.stale && !isHeld(row))) {
        drop(row);
      }
    }
    if (focus != null && focused != null && !focused.equals(rows.get(focused.index)) && count > 0) {
      handOn(focus, focused.widget, get(Math.min(focused.index, count - 1)));
    }
  }

  void dropUnless(IntPredicate isWanted) {
    for (Row row : List.copyOf(rows.values())) {
      if (!isWanted.test(row.index)) {
        drop(row);
      }
    }
  }

  void drop(int index) {
    Row row = rows.get(index);
    if (row != null) {
      drop(row);
    }
  }

  /** Puts the list's children in the order of their indices, which is the order that Tab takes. */
  void arrange() {
    if (!changed) {
      return;
    }
    changed = false;
    List<WidgetState> children = list.allChildren();
    int next = 0;
    boolean inOrder = true;
    for (Row row : rows.values()) {
      inOrder = inOrder && row.widget.equals(children.get(next++));
      if (!inOrder) {
        list.remove(row.widget);
        list.add(row.widget);
      }
    }
    // The layer remembers how many controls come before its focus, to find a neighbour later.
    WidgetState focus = list.ui().layers.focusBeside(list);
    if (focus != null) {
      list.ui().layers.focus(focus, false);
    }
  }

  private boolean exists(int index) {
    return index < source.count().getAsInt();
  }

  private WidgetState build(int index) {
    List<?> items = source.items();
    Object item = items == null ? null : items.get(index);
    WidgetState widget = source.row().apply(index);
    Row former = rowOf(widget);
    if (former != null && former.stale && former.widget.equals(widget)) {
      // The game keeps its own widgets, and has moved one that the player holds.
      drop(former);
    }
    list.add(widget);
    widget.forEachInTree(part -> part.measured.clear());
    var row = new Row(index, widget, item);
    widget.visible = row.visibility;
    rows.put(index, row);
    changed = true;
    return widget;
  }

  private void drop(Row row) {
    rows.remove(row.index, row);
    list.remove(row.widget);
    row.widget.placement.finishAwaitedTweens(list.ui());
    if (row.widget.visible.equals(row.visibility)) {
      row.widget.visible = row.ownVisibility;
    }
    changed = true;
  }

  /** Moves each row to where its item now is. */
  private void followItems(List<?> items, int growth) {
    var moved = new ArrayList<Row>();
    for (Row row : rows.values()) {
      if (hasMoved(row, items)) {
        moved.add(row);
      }
    }
    if (moved.isEmpty()) {
      return;
    }
    List<Integer> nearby = List.copyOf(rows.keySet());
    moved.forEach(row -> rows.remove(row.index));
    // The likeliest place is tried for all before the next, or a row could take its equal's.
    var lost = new ArrayList<>(moved);
    lost.removeIf(row -> moveIfThere(row, items, row.index + growth));
    lost.removeIf(row -> nearby.stream().anyMatch(index -> moveIfThere(row, items, index)));
    if (growth != 0 || moved.size() > 1) {
      lost.removeIf(
          row ->
              isHeld(row)
                  && !row.stale
                  && IntStream.range(0, count).anyMatch(index -> moveIfThere(row, items, index)));
    }
    for (Row row : lost) {
      // If its item was replaced, as a slider in it may do, it lasts until it is let go.
      row.stale = true;
      if (growth != 0 || rows.putIfAbsent(row.index, row) != null) {
        drop(row);
      }
    }
    changed = true;
  }

  private boolean hasMoved(Row row, List<?> items) {
    return row.index >= count || !Objects.equals(row.item, items.get(row.index));
  }

  private boolean moveIfThere(Row row, List<?> items, int index) {
    boolean there =
        index >= 0
            && index < count
            && !rows.containsKey(index)
            && Objects.equals(row.item, items.get(index));
    if (there) {
      row.index = index;
      rows.put(index, row);
    }
    return there;
  }

  /** Gives the focus to what has the same place in a new row, or else to its first control. */
  private void handOn(WidgetState focus, WidgetState oldRow, @Nullable WidgetState newRow) {
    if (newRow == null) {
      return;
    }
    List<WidgetState> controls = FocusSearch.candidates(newRow);
    if (controls.isEmpty()) {
      return;
    }
    List<WidgetState> parts = partsOf(newRow);
    int place = partsOf(oldRow).indexOf(focus);
    boolean matches = place < parts.size() && controls.contains(parts.get(place));
    WidgetState heir = matches ? parts.get(place) : controls.get(0);
    newRow.continueFrom(oldRow);
    heir.continueFrom(focus);
    list.ui().layers.focus(heir, false);
  }

  private static List<WidgetState> partsOf(WidgetState row) {
    var parts = new ArrayList<WidgetState>();
    row.forEachInTree(parts::add);
    return parts;
  }

  private boolean isHeld(Row row) {
    UiState ui = list.ui();
    return row.equals(rowOf(ui.captor)) || row.equals(rowOf(ui.carrying.source()));
  }

  private @Nullable Row rowOf(@Nullable WidgetState widget) {
    WidgetState top = widget == null ? null : widget.closest(up -> list.equals(up.parent));
    if (top != null) {
      for (Row row : rows.values()) {
        if (row.widget.equals(top)) {
          return row;
        }
      }
    }
    return null;
  }
}
