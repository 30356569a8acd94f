package kinora.engine.ecs.internal.motion;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.ecs.internal.store.ColumnCells;
import kinora.engine.ecs.internal.store.ColumnPage;
import kinora.engine.ecs.internal.store.ComponentTable;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes one entity's components field by field, leaving muted fields alone and keeping
 * offsets on top. A set of fields is a {@code long} with a bit for each.
 */
final class EntityFields {
  private final int slot;
  private final int row;
  private final List<FieldChannel> channels = new ArrayList<>(0);

  EntityFields(int slot) {
    this.slot = slot;
    row = slot & ColumnPage.MASK;
  }

  FieldChannel channel(ComponentTable table, int field) {
    FieldChannel channel = existing(table, field);
    if (channel == null) {
      channel = new FieldChannel(table, field, slot);
      channels.add(channel);
    }
    return channel;
  }

  private @Nullable FieldChannel existing(ComponentTable table, int field) {
    for (FieldChannel channel : channels) {
      if (channel.table == table && channel.field == field) {
        return channel;
      }
    }
    return null;
  }

  /** The component without offsets. */
  Record read(ComponentTable table) {
    Record shown = table.read(slot);
    Object[] bases = null;
    for (FieldChannel channel : channels) {
      if (channel.table == table && channel.isOffset()) {
        bases = bases == null ? table.spread(shown) : bases;
        ColumnCells.setNumber(bases[channel.field], 0, channel.base());
      }
    }
    return bases == null ? shown : table.layout.codec.read(bases, 0);
  }

  /** Copies fields from a row of other columns, and takes them from any tween that has them. */
  void write(ComponentTable table, long fields, Object[] source, int sourceRow) {
    Object[] columns = table.columns(slot);
    for (int field = 0; field < columns.length; field++) {
      FieldChannel channel = existing(table, field);
      if ((fields & 1L << field) == 0 || (channel != null && channel.isMuted())) {
        continue;
      }
      if (channel != null) {
        channel.owner = null;
      }
      if (channel != null && channel.isOffset()) {
        channel.setBase(ColumnCells.number(source[field], sourceRow));
      } else {
        System.arraycopy(source[field], sourceRow, columns[field], row, 1);
        table.touch(slot);
      }
    }
  }

  void writeRest(ComponentTable table, long fields) {
    if (fields != 0) {
      write(table, fields, table.rest().columns(slot), row);
    }
  }

  /** The fields, muted ones apart, whose base differs from the rest pose. */
  long offRest(ComponentTable table) {
    if (!table.hasRest(slot) || !table.has(slot)) {
      return 0;
    }
    Object[] columns = table.columns(slot);
    Object[] rest = table.rest().columns(slot);
    long off = 0;
    for (int field = 0; field < columns.length; field++) {
      FieldChannel channel = existing(table, field);
      boolean same =
          (channel != null && channel.isOffset())
              ? channel.base() == channel.rest()
              : ColumnCells.same(columns[field], row, rest[field], row);
      if (!same && (channel == null || !channel.isMuted())) {
        off |= 1L << field;
      }
    }
    return off;
  }

  /** Takes a component that was just added as the base of any offsets on it. */
  void adopt(ComponentTable table) {
    for (FieldChannel channel : channels) {
      if (channel.table == table && channel.isOffset()) {
        channel.adoptColumn();
      }
    }
  }

  /** The fields that move when a view settles. A long is likely an id, so it jumps. */
  static long gliding(ComponentTable table) {
    long fields = 0;
    for (int field = 0; field < table.layout.names.size(); field++) {
      Class<?> type = table.layout.fieldType(field);
      if (ColumnCells.isNumeric(type) && type != long.class) {
        fields |= 1L << field;
      }
    }
    return fields;
  }
}
