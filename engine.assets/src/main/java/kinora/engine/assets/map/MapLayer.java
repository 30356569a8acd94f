package kinora.engine.assets.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.core.internal.animation.Nanos;
import org.jspecify.annotations.Nullable;

/**
 * A tile, object, image or group layer of a Tiled map. The offsets, opacity, tint and parallax of
 * the groups around it are already applied. It is immutable.
 */
public final class MapLayer {
  /** What a layer of any kind has; {@code parallax} holds the two factors. */
  record Facts(
      String name,
      String type,
      MapProperties properties,
      boolean visible,
      Blend blend,
      Point parallax,
      Point parallaxOrigin) {}

  private final Facts facts;
  private final @Nullable TileMap tiles;
  private final List<MapObject> objects;
  private final List<MapLayer> children;
  private final MapObject.Look look;

  // Each is found on first use.
  private volatile @Nullable List<MapObject> allObjects;
  private volatile @Nullable List<Figure> colliders;

  MapLayer(
      Facts facts,
      @Nullable TileMap tiles,
      List<MapObject> objects,
      List<MapLayer> children,
      MapObject.Look look) {
    this.facts = facts;
    this.tiles = tiles;
    this.objects = objects;
    this.children = children;
    this.look = look;
  }

  /** Returns the name. */
  public String name() {
    return facts.name;
  }

  /** Returns the layer's class in Tiled, or "". */
  public String type() {
    return facts.type;
  }

  /** Returns the custom properties. */
  public MapProperties properties() {
    return facts.properties;
  }

  /** Returns whether the layer itself is shown in Tiled. */
  public boolean isVisible() {
    return facts.visible;
  }

  /** Returns the layers of a group from back to front, and none for another kind of layer. */
  public List<MapLayer> layers() {
    return children;
  }

  /** Returns the objects of this layer, or of all layers in this group, in the file's order. */
  public List<MapObject> objects() {
    List<MapObject> known = children.isEmpty() ? objects : allObjects;
    if (known == null) {
      known = collect(layer -> layer.objects);
      allObjects = known;
    }
    return known;
  }

  /** Returns whether this is a tile layer. */
  public boolean hasTiles() {
    return tiles != null;
  }

  /** Returns the tile in a cell, if this is a tile layer and the cell has one. */
  public Optional<Tile> tile(int column, int row) {
    return tiles == null ? Optional.empty() : tiles.tile(column, row);
  }

  /**
   * Returns a new, editable copy of a tile layer's cells that draws as the layer does without
   * parallax. The loaded map stays as it is, so a restart finds it whole.
   *
   * @throws IllegalStateException if this is not a tile layer
   */
  public TileMap copyTiles() {
    if (tiles == null) {
      throw new IllegalStateException("layer \"" + name() + "\" is not a tile layer");
    }
    return tiles.copy();
  }

  /**
   * Returns the shapes of all that is in this layer or group, hidden or not: of tiles as {@link
   * TileMap#colliders} gives them, and of objects. A tile object gives its tile's collision shapes,
   * if there are any.
   */
  public List<Figure> colliders() {
    List<Figure> known = colliders;
    if (known == null) {
      known = collect(MapLayer::ownColliders);
      colliders = known;
    }
    return known;
  }

  private List<Figure> ownColliders() {
    return tiles != null
        ? tiles.colliders(tile -> true)
        : objects.stream().flatMap(object -> object.colliders().stream()).toList();
  }

  /** Returns this layer alone, even if it is hidden, as {@link TiledMap#node(double)} draws it. */
  public Node node(double seconds) {
    return node(seconds, facts.parallaxOrigin);
  }

  /** Returns this layer alone, even if it is hidden, with parallax for the middle of the view. */
  public Node node(double seconds, Point viewCenter) {
    if (!children.isEmpty()) {
      return group(children, seconds, viewCenter);
    }
    Node node =
        (tiles != null ? tiles.node(seconds) : look.at(Nanos.ofMoment(seconds)))
            .translated(
                (viewCenter.x() - facts.parallaxOrigin.x()) * (1 - facts.parallax.x()),
                (viewCenter.y() - facts.parallaxOrigin.y()) * (1 - facts.parallax.y()));
    return facts.blend == Blend.NORMAL ? node : node.blended(facts.blend);
  }

  static Node group(List<MapLayer> layers, double seconds, Point viewCenter) {
    return Node.group(
        layers.stream()
            .filter(MapLayer::isVisible)
            .map(layer -> layer.node(seconds, viewCenter))
            .toList());
  }

  /** Visits this layer and all inside it, in the file's order. */
  void visit(Consumer<MapLayer> visitor) {
    visitor.accept(this);
    children.forEach(child -> child.visit(visitor));
  }

  private <T> List<T> collect(Function<MapLayer, List<T>> own) {
    List<T> all = new ArrayList<>();
    visit(layer -> all.addAll(own.apply(layer)));
    return List.copyOf(all);
  }

  @Override
  public String toString() {
    return "MapLayer[" + name() + "]";
  }
}
