package kinora.engine.assets.map;

import java.util.Optional;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.tilemap.TiledObject;

/**
 * An object of a Tiled map, with its template applied, or an entity of an LDtk level. Its places
 * are in the map's model units and include the offsets of its layers. It is immutable.
 */
public sealed interface MapObject permits TiledObject {
  /** Returns the id, which object properties refer to. A level's entities count from 1. */
  int id();

  /**
   * Returns the id that LDtk gives an entity, which references name and which lasts through edits;
   * see {@link MapWorld#objectByIid}. In Tiled, and before LDtk 1.0, it is "".
   */
  String iid();

  /** Returns the name, or "". That of an entity is the same as its {@link #type}. */
  String name();

  /**
   * Returns the class, or type, of the object or else of its tile, or "". For an entity it is its
   * identifier, such as "Chest".
   */
  String type();

  /**
   * Returns the custom properties, over those of its template and its tile. An entity has its
   * fields, and each of its tags as a property that is true.
   */
  MapProperties properties();

  /** Returns whether the object is shown in Tiled. */
  boolean isVisible();

  /**
   * Returns the point that Tiled places the object by, and turns it about, or an entity's pivot.
   */
  Point position();

  /** Returns the turn in radians, anticlockwise. */
  double rotation();

  /**
   * Returns the outline, already placed and turned: a {@code Point}, {@code Ellipse}, {@code
   * Polygon} or {@code Polyline}, or a {@code Rect} for a box, tile or text that is upright. A
   * capsule is a rounded {@code Rect}, or a {@code Path} if it is turned.
   */
  Figure shape();

  /** Returns the tile of a tile object, at the object's size, or that of an entity, at its own. */
  Optional<Tile> tile();

  /** Returns the words of a text object. */
  Optional<String> text();

  /** Returns the object's tile or text in its place, even if it is hidden. Others draw nothing. */
  Node node(double seconds);
}
