package kinora.engine.assets.internal.ldtk;

import java.util.HashMap;
import java.util.Map;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.ChunkedTileMap;
import kinora.engine.assets.internal.tilemap.MapTile;

/** The values of an integer grid, each as a tile of its colour that fills a cell. */
final class IntGridValues {
  private final String layer;
  private final LdtkBudget budget;
  private final Map<Integer, DataValue> definitions = new HashMap<>();
  private final Map<Integer, String> groups = new HashMap<>();
  private final Map<Integer, MapTile> tiles = new HashMap<>();

  IntGridValues(DataValue layer, LdtkBudget budget) {
    this.layer = LdtkValues.name(layer.get("identifier"));
    this.budget = budget;
    for (DataValue value : layer.get("intGridValues").items()) {
      // Early projects number the values by their order.
      int number = value.get("value").integer(0, Integer.MAX_VALUE, definitions.size() + 1);
      definitions.put(number, value);
    }
    for (DataValue group : layer.get("intGridValuesGroups").items()) {
      groups.put(LdtkValues.uid(group.get("uid")), group.get("identifier").text(""));
    }
  }

  /** Fills a map from the values of all its cells, row by row. */
  void fill(LevelEdge edge) {
    ChunkedTileMap map = edge.map();
    DataValue csv = edge.where();
    int[] values = csv.cells();
    if (values.length != (long) map.columns() * map.rows()) {
      throw csv.fault(
          "it has %s values, but the layer has %s x %s cells"
              .formatted(values.length, map.columns(), map.rows()));
    }
    Map<Integer, MapTile> sized = new HashMap<>();
    for (int i = 0; i < values.length; i++) {
      if (values[i] != 0) {
        MapTile tile = sized.computeIfAbsent(values[i], value -> sized(value, map.grid(), csv));
        put(edge, i % map.columns(), i / map.columns(), tile);
      }
    }
  }

  private void put(LevelEdge edge, int column, int row, MapTile tile) {
    ChunkedTileMap map = edge.map();
    Rect cell = map.grid().bounds(column, row, 1, 1);
    if (edge.cuts(cell)) {
      edge.stack(column, row, tile, cell, 255);
      return;
    }
    long before = map.bytes();
    map.set(column, row, tile);
    if (map.bytes() != before) {
      budget.charge(map.bytes() - before, edge.where());
    }
  }

  private MapTile sized(int value, CellGrid grid, DataValue where) {
    budget.charge(LdtkBudget.PART, where);
    return tiles
        .computeIfAbsent(value, key -> tile(value, where))
        .withSize(grid.width, grid.height);
  }

  private MapTile tile(int value, DataValue where) {
    DataValue definition = definitions.getOrDefault(value, DataValue.of(where.place(), null));
    String name = definition.get("identifier").text("");
    String group =
        groups.getOrDefault(definition.get("groupUid").integer(0, Integer.MAX_VALUE, 0), "");
    var properties = new NameIndex<Object>();
    int argb = 0;
    if (definition.get("color").isPresent()) {
      argb = definition.get("color").color().argb();
      properties.add("color", Color.argb(argb));
    }
    if (!group.isEmpty()) {
      properties.add("group", group);
    }
    LdtkValues.markCollision(properties, name);
    LdtkValues.markCollision(properties, group);
    String owner = "value " + value + " of layer \"" + layer + "\"";
    Image color = Image.ofArgb(1, 1, new int[] {argb});
    return MapTile.of(value, name, LdtkValues.properties(owner, properties), color);
  }
}
