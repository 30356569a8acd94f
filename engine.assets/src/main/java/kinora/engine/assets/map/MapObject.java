package kinora.engine.assets.map;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.core.internal.animation.Nanos;

/**
 * An object of a Tiled map, with its template applied. Its places are in the map's model units and
 * include the offsets of its layers. It is immutable.
 */
public final class MapObject {
  /** What an object is, apart from where. */
  record Facts(int id, String name, String type, MapProperties properties, boolean visible) {}

  /** What an object shows. */
  interface Look {
    Look NONE = nanos -> Node.empty();

    Node at(long nanos);
  }

  /** What differs between a tile, a text and a plain shape. */
  record Body(
      Figure shape,
      Supplier<List<Figure>> colliders,
      Optional<Tile> tile,
      Optional<String> text,
      Look look) {}

  private final Facts facts;
  private final Point position;
  private final double rotation;
  private final Body body;

  MapObject(Facts facts, Point position, double rotation, Body body) {
    this.facts = facts;
    this.position = position;
    this.rotation = rotation;
    this.body = body;
  }

  Look look() {
    return body.look;
  }

  List<Figure> colliders() {
    return body.colliders.get();
  }

  /** Returns the id, which object properties refer to. */
  public int id() {
    return facts.id;
  }

  /** Returns the name, or "". */
  public String name() {
    return facts.name;
  }

  /** Returns the class, or type, of the object or else of its tile, or "". */
  public String type() {
    return facts.type;
  }

  /** Returns the custom properties, over those of its template and its tile. */
  public MapProperties properties() {
    return facts.properties;
  }

  /** Returns whether the object is shown in Tiled. */
  public boolean isVisible() {
    return facts.visible;
  }

  /** Returns the point that Tiled places the object by, and turns it about. */
  public Point position() {
    return position;
  }

  /** Returns the turn in radians, anticlockwise. */
  public double rotation() {
    return rotation;
  }

  /**
   * Returns the outline, already placed and turned: a {@code Point}, {@code Ellipse}, {@code
   * Polygon} or {@code Polyline}, or a {@code Rect} for a box, tile or text that is upright. A
   * capsule is a rounded {@code Rect}, or a {@code Path} if it is turned.
   */
  public Figure shape() {
    return body.shape;
  }

  /** Returns the tile of a tile object, at the object's size. */
  public Optional<Tile> tile() {
    return body.tile;
  }

  /** Returns the words of a text object. */
  public Optional<String> text() {
    return body.text;
  }

  /** Returns the object's tile or text in its place, even if it is hidden. Others draw nothing. */
  public Node node(double seconds) {
    return body.look.at(Nanos.ofMoment(seconds));
  }

  @Override
  public String toString() {
    return "MapObject[" + facts.id + " " + facts.name + "]";
  }
}
