package kinora.engine.assets.map;

import java.util.List;
import java.util.Optional;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.tilemap.TiledLayer;

/**
 * A tile, object, image or group layer of a Tiled map, or a layer of an LDtk level. The offsets,
 * opacity, tint and parallax of the groups around it are already applied. It is immutable.
 */
public sealed interface MapLayer permits TiledLayer {
  /** Returns the name. */
  String name();

  /**
   * Returns the layer's class in Tiled, or "". In LDtk it is its kind: "IntGrid", "AutoLayer",
   * "Tiles", "Entities", or "Image" for the level's background.
   */
  String type();

  /** Returns the custom properties. */
  MapProperties properties();

  /** Returns whether the layer itself is shown in the editor. */
  boolean isVisible();

  /** Returns the layers of a group from back to front, and none for another kind of layer. */
  List<MapLayer> layers();

  /** Returns the objects of this layer, or of all layers in this group, in the file's order. */
  List<MapObject> objects();

  /** Returns whether this is a tile layer, as an integer grid and an auto-layer are. */
  boolean hasTiles();

  /**
   * Returns the tile in a cell, if this is a tile layer and the cell has one. In an integer grid
   * that stands for the cell's value, which is its {@link Tile#id}. Of several {@link #tiles} it is
   * the front one that is marked for collision, or else the front one.
   */
  Optional<Tile> tile(int column, int row);

  /**
   * Returns the tiles that are drawn for a cell, from back to front. Only LDtk stacks several. For
   * an integer grid with rules, these are the tiles that the rules chose.
   */
  List<Tile> tiles(int column, int row);

  /**
   * Returns a new, editable copy of a tile layer's cells that draws as the layer does without
   * parallax. The loaded map stays as it is, so a restart finds it whole. The copy of an integer
   * grid holds its values, and draws their colours. Setting or clearing a cell replaces all its
   * {@link #tiles}.
   *
   * @throws IllegalStateException if this is not a tile layer
   */
  TileMap copyTiles();

  /**
   * Returns the shapes of all that is in this layer or group, hidden or not: of tiles as {@link
   * TileMap#colliders} gives them, and of objects. A tile object gives its tile's collision shapes,
   * if there are any.
   */
  List<Figure> colliders();

  /**
   * Returns the shapes of {@link #colliders}, each with its kind, class and properties. Whole cells
   * are joined only where those are equal, and point objects are left out.
   *
   * @throws IllegalArgumentException if a {@code collision} property names no {@linkplain
   *     MapCollider#kind kind}
   */
  List<MapCollider> mapColliders();

  /** Returns this layer alone, even if it is hidden, as {@link TiledMap#node(double)} draws it. */
  Node node(double seconds);

  /** Returns this layer alone, even if it is hidden, with parallax for the middle of the view. */
  Node node(double seconds, Point viewCenter);
}
