package kinora.engine.assets.internal.tilemap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.MapObject;
import kinora.engine.assets.map.Tile;
import kinora.engine.assets.map.TileGrid;

/** All that one reading of a map gives, with the first layer and object of each name or id. */
public record MapContent(
    String name,
    String iid,
    int depth,
    String type,
    TileGrid grid,
    Rect bounds,
    Optional<Color> background,
    Node backdrop,
    Point parallaxOrigin,
    TiledProperties properties,
    TileFinder tiles,
    List<MapLayer> layers,
    List<MapObject> objects,
    NameIndex<MapLayer> layersByName,
    NameIndex<MapObject> objectsByName,
    Map<Integer, MapObject> objectsById) {
  /** The tilesets of a map. */
  public interface TileFinder {
    /** Returns a tile, or throws {@link IllegalArgumentException}. */
    Tile find(String tileset, int id);
  }

  /** Returns the content of some layers, which are given from back to front. */
  public static MapContent of(
      String name,
      String type,
      TileGrid grid,
      Rect bounds,
      Optional<Color> background,
      Point parallaxOrigin,
      TiledProperties properties,
      TileFinder tiles,
      List<MapLayer> layers) {
    var layersByName = new NameIndex<MapLayer>();
    TiledLayer.visit(layers, layer -> layersByName.add(layer.name(), layer));
    List<MapObject> all = layers.stream().flatMap(layer -> layer.objects().stream()).toList();
    var objectsByName = new NameIndex<MapObject>();
    Map<Integer, MapObject> objectsById = new HashMap<>();
    for (MapObject object : all) {
      if (!object.name().isEmpty()) {
        objectsByName.add(object.name(), object);
      }
      // Old files give no ids, and a property that refers to no object holds 0.
      if (object.id() != 0) {
        objectsById.putIfAbsent(object.id(), object);
      }
    }
    return new MapContent(
        name,
        "",
        0,
        type,
        grid,
        bounds,
        background,
        background.map(color -> backdrop(bounds, color)).orElse(Node.empty()),
        parallaxOrigin,
        properties,
        tiles,
        layers,
        all,
        layersByName,
        objectsByName,
        objectsById);
  }

  /** It is a sprite with hard edges, since two fills that touch can show a seam. */
  private static Node backdrop(Rect bounds, Color color) {
    if (bounds.width() <= 0 || bounds.height() <= 0) {
      return Node.empty();
    }
    Sprite pixel = Sprite.of(Image.ofArgb(1, 1, new int[] {color.argb()})).withHardEdges();
    return Node.image(pixel.withSize(bounds.width(), bounds.height()), bounds.center());
  }

  /** Returns this with what only a level of LDtk's has. */
  public MapContent asLevel(String iid, int depth) {
    return new MapContent(
        name,
        iid,
        depth,
        type,
        grid,
        bounds,
        background,
        backdrop,
        parallaxOrigin,
        properties,
        tiles,
        layers,
        objects,
        layersByName,
        objectsByName,
        objectsById);
  }

  /** Returns what tells which map this is after its file has been edited. */
  public String key() {
    return iid.isEmpty() ? name : iid;
  }

  /** Returns the name of a file without its folder and extension. */
  public static String nameOf(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }
}
