package kinora.engine.assets.internal.ldtk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tilemap.MapTile;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import org.jspecify.annotations.Nullable;

/** A sheet whose tiles are cut on first use, each with its tags and its custom data. */
final class LdtkTileset {
  private static final int SIDE = SizeLimits.IMAGE_SIDE;

  final String name;

  /** The side of a tile, in pixels. */
  final int size;

  private final @Nullable Image sheet;
  private final int spacing;
  private final int padding;

  /** LDtk counts a column that is cut short by the edge of the image. */
  private final int columns;

  private final Map<Integer, List<String>> tags = new HashMap<>();
  private final Map<Integer, String> data = new HashMap<>();
  private final Map<Integer, TiledProperties> described = new ConcurrentHashMap<>();
  private final Map<Integer, MapTile> tiles = new ConcurrentHashMap<>();

  /** With no sheet, every tile is blank. */
  LdtkTileset(DataValue definition, @Nullable Image sheet) {
    this.sheet = sheet;
    name = LdtkValues.name(definition.get("identifier"));
    size = definition.get("tileGridSize").integer(1, SIDE);
    spacing = definition.get("spacing").integer(0, SIDE, 0);
    padding = definition.get("padding").integer(0, SIDE, 0);
    // Ids count across the image as it was when they were saved, so it may have grown since.
    int inner = definition.get("pxWid").integer(0, SIDE) - 2 * padding;
    columns = Math.max(1, (inner + size + spacing - 1) / (size + spacing));
    for (DataValue tag : definition.get("enumTags").items()) {
      String value = tag.get("enumValueId").text();
      for (DataValue id : tag.get("tileIds").items()) {
        tags.computeIfAbsent(LdtkValues.uid(id), key -> new ArrayList<>(1)).add(value);
      }
    }
    for (DataValue entry : definition.get("customData").items()) {
      data.put(LdtkValues.uid(entry.get("tileId")), LdtkValues.typed(entry.get("data")));
    }
  }

  /** Returns a tile, or null if it lies outside the image. At the edge it may be smaller. */
  @Nullable MapTile tile(int id) {
    MapTile known = tiles.get(id);
    if (known != null || id < 0) {
      return known;
    }
    long x = padding + (long) (id % columns) * (size + spacing);
    long y = padding + (long) (id / columns) * (size + spacing);
    MapTile tile = cut(id, x, y, size, size);
    return tile == null ? null : tiles.computeIfAbsent(id, key -> tile);
  }

  /** Returns any rectangle as a tile, with the id and properties of the one at its top left. */
  @Nullable MapTile part(int x, int y, int width, int height) {
    int step = size + spacing;
    int column = Math.max(0, x - padding) / step;
    int id = column + Math.max(0, y - padding) / step * columns;
    boolean isOneTile =
        width == size
            && height == size
            && column < columns
            && (x - padding) % step == 0
            && (y - padding) % step == 0;
    return isOneTile ? tile(id) : cut(id, x, y, width, height);
  }

  private @Nullable MapTile cut(int id, long x, long y, int width, int height) {
    if (sheet == null) {
      return MapTile.of(id, "", properties(id), Image.ofArgb(1, 1, new int[1]))
          .withSize(width, height);
    }
    if (x >= sheet.width() || y >= sheet.height()) {
      return null;
    }
    int across = (int) Math.min(width, sheet.width() - x);
    int down = (int) Math.min(height, sheet.height() - y);
    return MapTile.of(id, "", properties(id), sheet.region((int) x, (int) y, across, down));
  }

  private TiledProperties properties(int id) {
    return described.computeIfAbsent(id, this::describe);
  }

  private TiledProperties describe(int id) {
    var values = new NameIndex<Object>();
    String text = data.get(id);
    if (text != null) {
      values.add("data", text);
    }
    LdtkValues.addTags(values, tags.getOrDefault(id, List.of()));
    return LdtkValues.properties("tile " + id + " of tileset \"" + name + "\"", values);
  }
}
