package kinora.engine.assets.internal.tilemap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.tilemap.TiledObject.Look;
import kinora.engine.assets.map.MapCollider;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.MapObject;
import kinora.engine.assets.map.Tile;
import kinora.engine.core.internal.animation.Nanos;
import org.jspecify.annotations.Nullable;

/** A layer of any kind. It is equal only to itself. */
public final class TiledLayer implements MapLayer {
  /** What a layer of any kind has; {@code parallax} holds the two factors. */
  public record Facts(
      String name,
      String type,
      TiledProperties properties,
      boolean visible,
      Blend blend,
      Point parallax,
      Point parallaxOrigin) {}

  private final Facts facts;
  private final @Nullable ChunkedTileMap tiles;

  /** The tiles that it draws, which for an integer grid of LDtk's may be others than its values. */
  private final @Nullable ChunkedTileMap shown;

  private final List<MapObject> objects;
  private final List<MapLayer> children;
  private final Look look;

  /** Its properties over those of the groups around it, which add theirs as they are read. */
  private TiledProperties inherited;

  // Each is found on first use.
  private volatile @Nullable List<MapObject> allObjects;
  private volatile @Nullable List<Figure> colliders;
  private volatile @Nullable List<MapCollider> mapColliders;

  public TiledLayer(
      Facts facts,
      @Nullable ChunkedTileMap tiles,
      List<MapObject> objects,
      List<MapLayer> children,
      Look look) {
    this(facts, tiles, tiles, objects, children, look);
  }

  /** With a look other than {@link Look#NONE}, that draws the layer, and not its tiles. */
  public TiledLayer(
      Facts facts,
      @Nullable ChunkedTileMap tiles,
      @Nullable ChunkedTileMap shown,
      List<MapObject> objects,
      List<MapLayer> children,
      Look look) {
    this.facts = facts;
    this.shown = shown;
    this.tiles = tiles;
    this.objects = objects;
    this.children = children;
    this.look = look;
    inherited = facts.properties;
    if (tiles != null) {
      tiles.layerProperties = inherited;
    }
    visit(children, child -> child.inherit(facts.properties));
  }

  private void inherit(TiledProperties group) {
    inherited = inherited.over(group);
    if (tiles != null) {
      tiles.layerProperties = inherited;
    }
  }

  @Override
  public String name() {
    return facts.name;
  }

  @Override
  public String type() {
    return facts.type;
  }

  @Override
  public TiledProperties properties() {
    return facts.properties;
  }

  @Override
  public boolean isVisible() {
    return facts.visible;
  }

  @Override
  public List<MapLayer> layers() {
    return children;
  }

  @Override
  public List<MapObject> objects() {
    List<MapObject> known = children.isEmpty() ? objects : allObjects;
    if (known == null) {
      known = collect(layer -> layer.objects);
      allObjects = known;
    }
    return known;
  }

  @Override
  public boolean hasTiles() {
    return tiles != null;
  }

  @Override
  public Optional<Tile> tile(int column, int row) {
    return tiles == null ? Optional.empty() : tiles.tile(column, row);
  }

  @Override
  public List<Tile> tiles(int column, int row) {
    return shown == null ? List.of() : shown.tiles(column, row);
  }

  @Override
  public ChunkedTileMap copyTiles() {
    if (tiles == null) {
      throw new IllegalStateException("layer \"" + name() + "\" is not a tile layer");
    }
    return tiles.copy();
  }

  @Override
  public List<Figure> colliders() {
    List<Figure> known = colliders;
    if (known == null) {
      known = collect(TiledLayer::ownColliders);
      colliders = known;
    }
    return known;
  }

  private List<Figure> ownColliders() {
    return tiles != null
        ? tiles.colliders(tile -> true)
        : objects.stream()
            .flatMap(object -> ((TiledObject) object).body().colliders().get().stream())
            .toList();
  }

  @Override
  public List<MapCollider> mapColliders() {
    List<MapCollider> known = mapColliders;
    if (known == null) {
      known = collect(TiledLayer::ownMapColliders);
      mapColliders = known;
    }
    return known;
  }

  private List<MapCollider> ownMapColliders() {
    return tiles != null
        ? tiles.mapColliders()
        : objects.stream()
            .flatMap(object -> ((TiledObject) object).mapColliders(inherited).stream())
            .toList();
  }

  @Override
  public Node node(double seconds) {
    return node(seconds, facts.parallaxOrigin);
  }

  @Override
  public Node node(double seconds, Point viewCenter) {
    if (!children.isEmpty()) {
      return group(children, seconds, viewCenter);
    }
    Node node =
        (tiles != null && look.equals(Look.NONE)
                ? tiles.node(seconds)
                : look.at(Nanos.ofMoment(seconds)))
            .translated(
                (viewCenter.x() - facts.parallaxOrigin.x()) * (1 - facts.parallax.x()),
                (viewCenter.y() - facts.parallaxOrigin.y()) * (1 - facts.parallax.y()));
    return facts.blend == Blend.NORMAL ? node : node.blended(facts.blend);
  }

  public static Node group(List<MapLayer> layers, double seconds, Point viewCenter) {
    return Node.group(
        layers.stream()
            .filter(MapLayer::isVisible)
            .map(layer -> layer.node(seconds, viewCenter))
            .toList());
  }

  /** Visits layers and all inside them, in the file's order. */
  static void visit(List<MapLayer> layers, Consumer<TiledLayer> visitor) {
    for (MapLayer layer : layers) {
      visitor.accept((TiledLayer) layer);
      visit(layer.layers(), visitor);
    }
  }

  private <T> List<T> collect(Function<TiledLayer, List<T>> own) {
    List<T> all = new ArrayList<>();
    visit(List.of(this), layer -> all.addAll(own.apply(layer)));
    return List.copyOf(all);
  }

  @Override
  public String toString() {
    return "MapLayer[" + name() + "]";
  }
}
