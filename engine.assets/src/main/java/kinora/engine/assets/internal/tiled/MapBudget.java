package kinora.engine.assets.internal.tiled;

import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.SizeLimits;

/**
 * The memory that a map or a world takes beyond its file, which compressed cells and templates can
 * make far larger than the file.
 */
final class MapBudget {
  // About how much memory a layer, object, tile or property takes, and a plain value of one.
  private static final int TABLE_BYTES = 512;
  private static final int VALUE_BYTES = 16;

  /** Bytes of memory, and of tile data, which takes time even where it is empty. */
  record Spent(long bytes, long tileData) {
    static final Spent NOTHING = new Spent(0, 0);
  }

  /** A third of the heap is left for the file's own text and for the game. */
  private final long mostBytes =
      Math.min(SizeLimits.BYTES, Runtime.getRuntime().maxMemory() / 3 * 2);

  private final String whole;
  private final Spent before;
  private long bytes;
  private long tileData;

  private MapBudget(String whole, Spent before) {
    this.whole = whole;
    this.before = before;
  }

  /** Returns the budget of a "map" or a "tileset" that stands alone. */
  static MapBudget of(String whole) {
    return new MapBudget(whole, Spent.NOTHING);
  }

  /** Returns the budget that a world's earlier maps have left. */
  static MapBudget inWorld(Spent before) {
    return new MapBudget("world", before);
  }

  /** Returns what has been counted here, without what came before. */
  Spent spent() {
    return new Spent(bytes, tileData);
  }

  /** Counts memory that is about to be taken, and refuses it if the total is past the limit. */
  void charge(long more, DataValue where) {
    checkRoom(more, where);
    bytes += more;
  }

  /** Refuses what {@link #charge} would, but counts nothing. */
  void checkRoom(long more, DataValue where) {
    if (!hasRoom(more)) {
      String limit =
          mostBytes == SizeLimits.BYTES
              ? "256 MiB"
              : "256 MiB, or two thirds of the heap, here %s MiB; raise -Xmx"
                  .formatted(mostBytes >> 20);
      throw where.fault("the " + whole + ", written out, is past the limit of " + limit);
    }
  }

  boolean hasRoom(long more) {
    return before.bytes + bytes + more <= mostBytes;
  }

  /** Counts tile data that is about to be read, and refuses it if the total is past the limit. */
  void chargeTileData(long more, DataValue where) {
    tileData += more;
    if (before.tileData + tileData > SizeLimits.BYTES) {
      throw where.fault(
          "the %s's tile data takes %s bytes, and the limit is 256 MiB"
              .formatted(whole, before.tileData + tileData));
    }
  }

  /** Counts what a file holds outright. The limits on one file bound that, but not on many. */
  void chargeFile(DataValue root, int length) {
    charge(length + weight(root), root);
  }

  private static long weight(DataValue value) {
    long weight = value.isTable() ? TABLE_BYTES : VALUE_BYTES;
    if (value.isList()) {
      for (DataValue item : value.items()) {
        weight += weight(item);
      }
    } else if (value.isTable()) {
      for (var field : value.fields().entrySet()) {
        // Points are counted as they are read.
        boolean points = field.getKey().equals("polygon") || field.getKey().equals("polyline");
        weight += points && field.getValue().isList() ? 0 : weight(field.getValue());
      }
    }
    return weight;
  }
}
