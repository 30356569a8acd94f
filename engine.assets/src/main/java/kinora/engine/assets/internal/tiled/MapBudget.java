package kinora.engine.assets.internal.tiled;

import java.io.IOException;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.SizeLimits;

/**
 * The memory that one map takes beyond its file, which compressed cells and templates can make far
 * larger than the file.
 */
final class MapBudget {
  private long bytes;

  /** Counts memory that is about to be taken, and refuses it if the total is past the limit. */
  void charge(long more, DataValue where) {
    bytes += more;
    try {
      // A third of the heap is left for the file's own text and for the game.
      SizeLimits.checkTotal("the map, written out,", bytes, 1.5);
    } catch (IOException e) {
      throw new BadValue(where.place(), String.valueOf(e.getMessage()), e);
    }
  }
}
