package kinora.engine.assets.internal.ldtk;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.SizeLimits;

/**
 * What the levels of one project take. Tiles far apart, repeated images and levels that share a
 * file can each make that far more than the size of the files.
 */
final class LdtkBudget {
  /** For a tile in a layer. */
  static final int TILE = 48;

  /** For a level, a layer, an entity, or a tile or value that is used for the first time. */
  static final int PART = 1024;

  /** For each copy of a repeated image, which takes time to draw though it takes no memory. */
  static final int COPY = 256;

  private static final String WHAT = "the project, written out,";

  private final Set<DataValue> levels = new HashSet<>();
  private long bytes;

  /** What the levels' own values take. They multiply nothing, so only the heap limits them. */
  private long parsed;

  /** Counts bytes that are about to be taken, and refuses them if the total is past the limit. */
  void charge(long more, DataValue where) {
    bytes += more;
    try {
      SizeLimits.checkBytes(WHAT, bytes);
      SizeLimits.checkHeap(WHAT, 2 * (bytes + parsed));
    } catch (IOException e) {
      throw new BadValue(where.place(), String.valueOf(e.getMessage()), e);
    }
  }

  /** Counts the values of a level. */
  void chargeTree(DataValue level) {
    if (levels.add(level)) {
      parsed += size(level);
      charge(0, level);
    } else {
      charge(size(level), level);
    }
  }

  private static long size(DataValue value) {
    if (value.content() instanceof int[] packed) {
      return DataValue.BYTES + 4L * packed.length;
    }
    long size = DataValue.BYTES + (value.isText() ? value.text().length() : 0L);
    if (value.isTable() || value.isList()) {
      for (DataValue inner : value.isList() ? value.items() : value.fields().values()) {
        size += size(inner);
      }
    }
    return size;
  }
}
