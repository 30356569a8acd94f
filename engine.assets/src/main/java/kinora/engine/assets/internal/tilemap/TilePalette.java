package kinora.engine.assets.internal.tilemap;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of a map by the codes that its cells hold, with 0 for none. A tile that has left its
 * last cell is forgotten, so a game may make a new one for every edit.
 */
public final class TilePalette {
  private static final class Entry {
    final MapTile tile;
    final int code;
    long uses;

    Entry(MapTile tile, int code, long uses) {
      this.tile = tile;
      this.code = code;
      this.uses = uses;
    }
  }

  /** The box, from a cell's bottom left corner, that holds any of the tiles. */
  Rect reach = Rect.of(0, 0, 0, 0);

  private final List<@Nullable Entry> byCode = new ArrayList<>();
  private final Map<MapTile, Entry> byTile = new HashMap<>();
  private final Deque<Integer> freeCodes = new ArrayDeque<>(0);

  TilePalette() {
    byCode.add(null);
  }

  /** Fills this new palette from another. */
  void copyFrom(TilePalette other) {
    reach = other.reach;
    freeCodes.addAll(other.freeCodes);
    for (Entry entry : other.byCode.subList(1, other.size())) {
      Entry copy = entry == null ? null : new Entry(entry.tile, entry.code, entry.uses);
      byCode.add(copy);
      if (copy != null) {
        byTile.put(copy.tile, copy);
      }
    }
  }

  /** Returns one more than the highest code. */
  int size() {
    return byCode.size();
  }

  @Nullable MapTile tile(int code) {
    Entry entry = byCode.get(code);
    return entry == null ? null : entry.tile;
  }

  /** Returns a tile's code, adding the tile if it is new. */
  public int code(MapTile tile) {
    return byTile.computeIfAbsent(tile, this::added).code;
  }

  private Entry added(MapTile tile) {
    reach = Figures.union(reach, Figures.mapped(Figures.UNIT, tile.placement).boundingBox());
    if (freeCodes.isEmpty()) {
      freeCodes.push(byCode.size());
      byCode.add(null);
    }
    var entry = new Entry(tile, freeCodes.pop(), 0);
    byCode.set(entry.code, entry);
    return entry;
  }

  /** Notes that one more cell holds a code. */
  public void retain(int code) {
    if (code != 0) {
      Objects.requireNonNull(byCode.get(code)).uses++;
    }
  }

  /** Notes that one cell less holds a code. */
  void release(int code) {
    Entry entry = byCode.get(code);
    if (entry != null && --entry.uses == 0) {
      byTile.remove(entry.tile);
      byCode.set(code, null);
      freeCodes.push(code);
    }
  }
}
