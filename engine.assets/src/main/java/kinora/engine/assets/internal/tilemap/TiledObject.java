package kinora.engine.assets.internal.tilemap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.map.MapCollider;
import kinora.engine.assets.map.MapObject;
import kinora.engine.assets.map.Tile;
import kinora.engine.core.internal.animation.Nanos;
import org.jspecify.annotations.Nullable;

/** An object of any kind. It is equal only to itself. */
public record TiledObject(
    int id,
    String iid,
    String name,
    String type,
    TiledProperties properties,
    boolean isVisible,
    Point position,
    double rotation,
    Body body)
    implements MapObject {
  /** What an object or a layer shows at a time. */
  public interface Look {
    Look NONE = nanos -> Node.empty();

    Node at(long nanos);
  }

  /** What differs between a tile, a text and a plain shape. */
  public record Body(
      Figure shape,
      Supplier<List<Figure>> colliders,
      Optional<MapTile> tile,
      Optional<String> text,
      Look look) {}

  /** Makes an object of Tiled's, which has no iid. */
  public TiledObject(
      int id,
      String name,
      String type,
      TiledProperties properties,
      boolean isVisible,
      Point position,
      double rotation,
      Body body) {
    this(id, "", name, type, properties, isVisible, position, rotation, body);
  }

  @Override
  public Figure shape() {
    return body.shape;
  }

  @Override
  public Optional<Tile> tile() {
    return body.tile.map(Tile.class::cast);
  }

  @Override
  public Optional<String> text() {
    return body.text;
  }

  @Override
  public Node node(double seconds) {
    return body.look.at(Nanos.ofMoment(seconds));
  }

  /** Returns its colliders, given the properties of its layer. */
  List<MapCollider> mapColliders(TiledProperties layer) {
    var whole = new ShapeLabel(type, properties.over(layer));
    List<ShapeLabel> labels = body.tile.map(tile -> tile.labels(whole)).orElse(List.of(whole));
    List<Figure> shapes = body.colliders.get();
    List<MapCollider> found = new ArrayList<>();
    for (int i = 0; i < shapes.size(); i++) {
      if (labels.get(i).collides(shapes.get(i))) {
        found.add(new PlacedCollider(shapes.get(i), labels.get(i), Optional.of(this)));
      }
    }
    return found;
  }

  public boolean isAnimated() {
    return body.tile.filter(MapTile::isAnimated).isPresent();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }

  @Override
  public String toString() {
    return "MapObject[" + id + " " + name + "]";
  }
}
