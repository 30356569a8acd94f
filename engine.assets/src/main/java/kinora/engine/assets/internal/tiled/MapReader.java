package kinora.engine.assets.internal.tiled;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tiled.CustomTypes.Use;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.MapContent;
import kinora.engine.assets.internal.tilemap.TiledLayer;
import kinora.engine.assets.internal.tilemap.TiledObject;
import kinora.engine.assets.internal.tilemap.TiledObject.Look;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.TileGrid.Stagger;
import org.jspecify.annotations.Nullable;

/** Reads a Tiled map's settings and its tree of layers. */
public final class MapReader {
  private final TiledFile file;
  private final DataValue map;
  private final TiledProperties properties;
  private final Tilesets tilesets;
  private final CellGrid grid;

  /** The size that a tile is given to fit the grid, which staggered cells may fall short of. */
  private final Point tileSize;

  private final CellReader cells;
  private final ObjectReader objects;

  /** How far Tiled's picture of an isometric map starts to the left of the top corner. */
  private final double pictureLeft;

  private final Point parallaxOrigin;

  public MapReader(AssetFile file) throws IOException {
    this(file, Tmx.read(file, "map"), null, MapBudget.of("map"));
  }

  /** Opens a map of a world, given where the top left corner of Tiled's picture of it lies. */
  static MapReader inWorld(AssetFile file, Point corner, MapBudget budget) throws IOException {
    DataValue map = Tmx.read(file, "map");
    budget.chargeFile(map, file.bytes().length);
    return new MapReader(file, map, corner, budget);
  }

  private MapReader(AssetFile asset, DataValue map, @Nullable Point corner, MapBudget budget) {
    this.map = map;
    if (!map.get("orientation").isPresent()) {
      throw map.get("orientation").expected("the orientation of a Tiled map");
    }
    int width = map.get("tilewidth").integer(1, SizeLimits.IMAGE_SIDE);
    int height = map.get("tileheight").integer(1, SizeLimits.IMAGE_SIDE);
    tileSize = Point.at(width, height);
    CellGrid own = grid(map, width, height);
    boolean isometric = own.layout == CellGrid.Layout.DIAMONDS;
    pictureLeft = isometric ? -ObjectShapes.coordinate(map.get("height")) * own.width / 2 : 0;
    grid = corner == null ? own : own.translated(corner.x() - pictureLeft, corner.y());
    file = new TiledFile(asset, TiledProject.of(asset), budget);
    properties = properties(map, Use.MAP, file.path());
    tilesets = new Tilesets(map.get("tilesets").items(), file);
    cells = new CellReader(map, tilesets, tileSize, budget);
    objects = new ObjectReader(file, tilesets, new MapFonts(asset, properties));
    int sign = showsOriginReversed() ? -1 : 1;
    parallaxOrigin =
        Point.at(
            grid.originX + pictureLeft + sign * ObjectShapes.coordinate(map.get("parallaxoriginx")),
            grid.originY - sign * ObjectShapes.coordinate(map.get("parallaxoriginy")));
  }

  /** These versions add the origin to the view's centre. The manual and earlier ones subtract. */
  private boolean showsOriginReversed() {
    String version = map.get("tiledversion").isText() ? map.get("tiledversion").text() : "";
    return version.startsWith("1.11.") || version.startsWith("1.12.");
  }

  private TiledProperties properties(DataValue holder, Use use, String owner) {
    PropertyReader reader = file.properties();
    return reader.withDefaults(
        reader.own(holder, owner), holder.get("class").text(""), use, holder);
  }

  private static CellGrid grid(DataValue map, int width, int height) {
    return switch (map.get("orientation")
        .oneOf("orthogonal", "isometric", "oblique", "staggered", "hexagonal")) {
      case "orthogonal" -> CellGrid.orthogonal(width, height);
      case "isometric" -> CellGrid.isometric(width, height);
      case "oblique" -> oblique(map, width, height);
      case "staggered" -> shifted(map, width, height, 0);
      default ->
          shifted(
              map, width, height, map.get("hexsidelength").integer(0, SizeLimits.IMAGE_SIDE, 0));
    };
  }

  private static CellGrid oblique(DataValue map, int width, int height) {
    int right = map.get("skewx").integer(-SizeLimits.IMAGE_SIDE, SizeLimits.IMAGE_SIDE, 0);
    int down = map.get("skewy").integer(-SizeLimits.IMAGE_SIDE, SizeLimits.IMAGE_SIDE, 0);
    if (right * down == width * height) {
      throw map.get("skewx")
          .fault("with this skew the cells have no area; make it smaller in Tiled");
    }
    return CellGrid.oblique(width, height, right, down);
  }

  private static CellGrid shifted(DataValue map, int width, int height, int side) {
    boolean odd = map.get("staggerindex").oneOf("odd", "even").equals("odd");
    if (map.get("staggeraxis").oneOf("y", "x").equals("y")) {
      Stagger rows = odd ? Stagger.ODD_ROWS : Stagger.EVEN_ROWS;
      return CellGrid.hexagonal(rounded(width, 0), rounded(height, side), side, rows);
    }
    Stagger columns = odd ? Stagger.ODD_COLUMNS : Stagger.EVEN_COLUMNS;
    return CellGrid.hexagonal(rounded(width, side), rounded(height, 0), side, columns);
  }

  /** Tiled keeps a cell's corners on whole pixels, by rounding down what lies beyond its side. */
  private static int rounded(int length, int side) {
    return Math.max(1, side + (length - side) / 2 * 2);
  }

  public MapContent read() throws IOException {
    cells.survey(map);
    List<MapLayer> layers = layers(map, LayerStyle.plain(grid));
    DataValue background = map.get("backgroundcolor");
    return MapContent.of(
        MapContent.nameOf(file.path()),
        map.get("class").text(""),
        grid,
        cells.bounds(grid),
        background.text("").isEmpty() ? Optional.empty() : Optional.of(background.color()),
        parallaxOrigin,
        properties,
        tiles(tilesets, tileSize),
        layers);
  }

  /** It is static so that a map does not keep its reader, and with that its file's text. */
  private static MapContent.TileFinder tiles(Tilesets tilesets, Point tileSize) {
    return (tileset, id) -> tilesets.find(tileset, id).inCell(tileSize);
  }

  private List<MapLayer> layers(DataValue group, LayerStyle outer) throws IOException {
    List<MapLayer> layers = new ArrayList<>();
    for (DataValue layer : group.get("layers").items()) {
      layers.add(layer(layer, outer.inner(layer)));
    }
    return List.copyOf(layers);
  }

  private MapLayer layer(DataValue layer, LayerStyle style) throws IOException {
    String name = layer.get("name").text("");
    var facts =
        new TiledLayer.Facts(
            name,
            layer.get("class").text(""),
            properties(layer, Use.LAYER, "layer \"" + name + "\" of " + file.path()),
            layer.get("visible").bool(true),
            blend(layer.get("mode").text("normal"), name),
            style.parallax(),
            parallaxOrigin);
    return switch (kind(layer)) {
      case "tilelayer" ->
          new TiledLayer(facts, cells.read(layer, style), List.of(), List.of(), Look.NONE);
      case "objectgroup" -> objectLayer(facts, layer, style);
      case "imagelayer" -> imageLayer(facts, layer, style);
      default -> new TiledLayer(facts, null, List.of(), layers(layer, style), Look.NONE);
    };
  }

  static String kind(DataValue layer) {
    return layer.get("type").oneOf("tilelayer", "objectgroup", "imagelayer", "group");
  }

  private Blend blend(String mode, String layer) {
    if (List.of("normal", "add", "multiply", "screen").contains(mode)) {
      return Blend.valueOf(mode.toUpperCase(Locale.ROOT));
    }
    file.asset()
        .warn(
            "layer \"%s\" is drawn as normal, not as \"%s\"; choose add, multiply or screen"
                .formatted(layer, mode));
    return Blend.NORMAL;
  }

  private MapLayer imageLayer(TiledLayer.Facts facts, DataValue layer, LayerStyle style) {
    Point corner = Point.at(style.grid().originX + pictureLeft, style.grid().originY);
    Node node = ImageLayer.node(layer, file, corner, style.color());
    return new TiledLayer(facts, null, List.of(), List.of(), nanos -> node);
  }

  private MapLayer objectLayer(TiledLayer.Facts facts, DataValue layer, LayerStyle style) {
    List<TiledObject> all =
        layer.get("objects").items().stream().map(object -> objects.read(object, style)).toList();
    List<TiledObject> shown = new ArrayList<>(all);
    shown.removeIf(
        object -> !object.isVisible() || (object.tile().isEmpty() && object.text().isEmpty()));
    if (layer.get("draworder").oneOf("topdown", "index").equals("topdown")) {
      shown.sort(Comparator.comparingDouble(object -> 0 - object.position().y()));
    }
    return new TiledLayer(facts, null, List.copyOf(all), List.of(), look(shown));
  }

  /** Makes the nodes of still objects once, so that a frame costs only as much as what moves. */
  private static Look look(List<TiledObject> shown) {
    List<Look> parts = new ArrayList<>();
    for (int start = 0, end; start < shown.size(); start = end + 1) {
      end = start;
      while (end < shown.size() && !shown.get(end).isAnimated()) {
        end++;
      }
      if (end > start) {
        Node still =
            Node.group(shown.subList(start, end).stream().map(object -> object.node(0)).toList());
        parts.add(nanos -> still);
      }
      if (end < shown.size()) {
        parts.add(shown.get(end).body().look());
      }
    }
    return parts.size() == 1
        ? parts.get(0)
        : nanos -> Node.group(parts.stream().map(part -> part.at(nanos)).toList());
  }
}
