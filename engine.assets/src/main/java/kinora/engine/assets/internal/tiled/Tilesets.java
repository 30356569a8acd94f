package kinora.engine.assets.internal.tiled;

import java.util.List;
import java.util.TreeMap;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.tilemap.MapTile;
import kinora.engine.assets.map.Flip;
import org.jspecify.annotations.Nullable;

/** The tilesets of a map or template, which give its global tile ids their meaning. */
final class Tilesets {
  /** Four bits above these say how the tile is flipped. */
  private static final int ID_BITS = 0x0FFFFFFF;

  /** A tile at the size of its image, and the set that it is from. */
  record Found(MapTile tile, Tileset set) {
    /** Returns the tile at the size that it has in a map of some tile size. */
    MapTile inCell(Point size) {
      return set.fitsGrid ? stretched(size.x(), size.y()) : tile;
    }

    /** Returns the tile made to fill a box, or centred in it if its tileset keeps proportions. */
    MapTile stretched(double width, double height) {
      double scaleX = width / tile.width;
      double scaleY = height / tile.height;
      if (set.keepsAspect) {
        scaleX = Math.min(scaleX, scaleY);
        scaleY = scaleX;
      }
      return tile.scaledInto(width, height, scaleX, scaleY);
    }
  }

  private final TreeMap<Integer, Tileset> byFirstId = new TreeMap<>();
  private final NameIndex<Tileset> byName = new NameIndex<>();
  private final String path;

  Tilesets(List<DataValue> entries, TiledFile file) {
    path = file.path();
    for (DataValue entry : entries) {
      Tileset set = Tileset.of(entry, file);
      byFirstId.put(entry.get("firstgid").integer(1, ID_BITS), set);
      byName.add(set.name, set);
    }
  }

  static boolean isEmpty(int gid) {
    return (gid & ID_BITS) == 0;
  }

  /** Returns the tile of a global id, flipped. On a hexagonal map two of the bits are turns. */
  Found find(int gid, boolean hexagonal, FilePosition where) {
    int id = gid & ID_BITS;
    var entry = byFirstId.floorEntry(id);
    if (entry == null) {
      throw where.fault("tile id " + id + " is in no tileset");
    }
    Tileset set = entry.getValue();
    MapTile tile = set.tile(id - entry.getKey());
    if (tile == null) {
      throw where.fault(
          "tile id %s is in no tileset; \"%s\" has no tile %s, so erase it in Tiled, or restore its image"
              .formatted(id, set.name, id - entry.getKey()));
    }
    int bits = gid >>> 29;
    Flip flip = MapTile.FLIPS.get(hexagonal ? bits & 0b110 : bits);
    int sixths = hexagonal ? (bits & 1) + 2 * (gid >>> 28 & 1) : 0;
    return new Found(new MapTile(tile.kind, tile.width, tile.height, flip, sixths), set);
  }

  /** Returns the tile of an object, if it names one. */
  @Nullable Found ofObject(DataValue object) {
    DataValue gid = object.get("gid");
    int bits = gid.isPresent() ? (int) gid.whole(Integer.MIN_VALUE, 0xFFFFFFFFL) : 0;
    return isEmpty(bits) ? null : find(bits, false, gid.place());
  }

  Found find(String tileset, int id) {
    Tileset set = byName.find(tileset, path, "tileset");
    MapTile tile = set.tile(id);
    if (tile == null) {
      throw new IllegalArgumentException(
          "tileset \"" + tileset + "\" of " + path + " has no tile " + id);
    }
    return new Found(tile, set);
  }
}
