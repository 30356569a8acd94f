package kinora.engine.ecs.internal.motion;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.ecs.internal.store.ColumnCells;
import kinora.engine.ecs.internal.store.ColumnPage;
import kinora.engine.ecs.internal.store.ComponentTable;
import org.jspecify.annotations.Nullable;

/**
 * One field of one view, and who may write it. Its column holds a base plus the offsets of additive
 * tweens. The base is kept here, so that offsets come off again without rounding error.
 */
final class FieldChannel {
  final ComponentTable table;
  final int field;

  /** The one part that moves the base. */
  TweenTrack.@Nullable Part owner;

  private final int slot;
  private final List<TweenTrack.Part> offsets = new ArrayList<>(0);
  private int mutes;
  private double base;
  private double shown;

  FieldChannel(ComponentTable table, int field, int slot) {
    this.table = table;
    this.field = field;
    this.slot = slot;
  }

  boolean isMuted() {
    return mutes > 0;
  }

  boolean isOffset() {
    return mutes == 0 && !offsets.isEmpty();
  }

  void mute() {
    mutes++;
    owner = null;
  }

  void unmute() {
    if (--mutes == 0 && !offsets.isEmpty()) {
      adoptColumn();
    }
  }

  /** Takes what the column holds as the base. */
  void adoptColumn() {
    base = read();
    shown = base;
  }

  /** The value without offsets. What others wrote meanwhile moves it by the difference. */
  double base() {
    double now = read();
    if (!isOffset()) {
      return now;
    }
    if (now != shown) {
      base += now - shown;
      shown = now;
    }
    return base;
  }

  void setBase(double value) {
    if (mutes > 0 || !table.has(slot)) {
      return;
    }
    base = value;
    double total = value;
    for (int i = 0; i < offsets.size(); i++) {
      total += offsets.get(i).offset;
    }
    ColumnCells.setNumber(table.columns(slot)[field], slot & ColumnPage.MASK, total);
    table.touch(slot);
    shown = read();
  }

  double rest() {
    return ColumnCells.number(table.rest().columns(slot)[field], slot & ColumnPage.MASK);
  }

  void attach(TweenTrack.Part part) {
    if (offsets.isEmpty()) {
      adoptColumn();
    }
    offsets.add(part);
  }

  /** Removes an offset, and moves the base by it if it is to be kept. */
  void detach(TweenTrack.Part part, boolean keep) {
    double value = base();
    offsets.remove(part);
    setBase(keep ? value + part.offset : value);
  }

  private double read() {
    return table.has(slot)
        ? ColumnCells.number(table.columns(slot)[field], slot & ColumnPage.MASK)
        : shown;
  }

  @Override
  public String toString() {
    return table.name() + "." + table.layout.names.get(field);
  }
}
