package kinora.engine.assets.internal.tiled;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.MapObject;
import kinora.engine.assets.map.MapProperties;
import kinora.engine.assets.map.Tile;
import kinora.engine.assets.map.TileGrid;

/** All that one reading of a map gives, with the first layer and object of each name or id. */
public record MapContent(
    String type,
    TileGrid grid,
    Point tileSize,
    Rect bounds,
    Optional<Color> background,
    Point parallaxOrigin,
    MapProperties properties,
    Tilesets tilesets,
    List<MapLayer> layers,
    List<MapObject> objects,
    NameIndex<MapLayer> layersByName,
    NameIndex<MapObject> objectsByName,
    Map<Integer, MapObject> objectsById) {
  public Tile tile(String tileset, int id) {
    return tilesets.find(tileset, id).inCell(tileSize);
  }
}
