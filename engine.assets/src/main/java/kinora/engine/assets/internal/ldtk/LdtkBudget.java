package kinora.engine.assets.internal.ldtk;

import java.io.IOException;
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

  private static final int VALUE = 160;

  private long bytes;

  /** Counts bytes that are about to be taken, and refuses them if the total is past the limit. */
  void charge(long more, DataValue where) {
    bytes += more;
    try {
      SizeLimits.checkTotal("the project, written out,", bytes, 2);
    } catch (IOException e) {
      throw new BadValue(where.place(), String.valueOf(e.getMessage()), e);
    }
  }

  /** Counts the values of a level. */
  void chargeTree(DataValue level) {
    charge(size(level), level);
  }

  private static long size(DataValue value) {
    if (value.content() instanceof int[] packed) {
      return VALUE + 4L * packed.length;
    }
    long size = VALUE + (value.isText() ? value.text().length() : 0L);
    if (value.isTable() || value.isList()) {
      for (DataValue inner : value.isList() ? value.items() : value.fields().values()) {
        size += size(inner);
      }
    }
    return size;
  }
}
