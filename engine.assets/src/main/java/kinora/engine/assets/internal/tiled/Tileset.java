package kinora.engine.assets.internal.tiled;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tiled.CustomTypes.Use;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.MapTile;
import kinora.engine.assets.internal.tilemap.ShapeLabel;
import kinora.engine.assets.internal.tilemap.TileArtwork;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import kinora.engine.assets.map.Flip;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** A Tiled tileset: a sheet whose plain tiles are cut on first use, or a collection of images. */
final class Tileset {
  private record TilesetDecoder(TiledProject project) implements AssetDecoder<Tileset> {
    @Override
    public Tileset decode(AssetFile file) throws IOException {
      var whole = new TiledFile(file, project, MapBudget.of("tileset"));
      return WantedFile.TILESET.read(file, set -> new Tileset(Tmx.read(set, "tileset"), whole));
    }
  }

  private static final int SIDE = SizeLimits.IMAGE_SIDE;
  private static final String[] ALIGNMENTS =
      "unspecified topleft top topright left center right bottomleft bottom bottomright".split(" ");

  final String name;

  /** Where a tile object's position lies on it, such as "bottomleft", or "unspecified". */
  final String alignment;

  /** Whether tiles are drawn at the size of the map's cells, and if so keep their proportions. */
  final boolean fitsGrid;

  final boolean keepsAspect;

  private final Map<Integer, MapTile> tiles = new ConcurrentHashMap<>();
  private final Map<Integer, Image> collection = new ConcurrentHashMap<>();
  private final Map<Integer, TiledProperties> ownProperties = new HashMap<>();
  private final @Nullable Image sheet;
  private final TiledProperties noProperties;
  private final int width;
  private final int height;
  private final int margin;
  private final int spacing;
  private final Point offset;

  /** The grid that collision shapes are drawn on, if that is isometric. */
  private final @Nullable CellGrid diamond;

  /** Returns the tileset that an entry of a map or template holds or names. */
  static Tileset of(DataValue entry, TiledFile file) {
    String source = entry.get("source").text("");
    return source.isEmpty()
        ? new Tileset(entry, file)
        : MovedFiles.load(file.asset(), source, new TilesetDecoder(file.project()));
  }

  private Tileset(DataValue set, TiledFile file) {
    name = set.get("name").text("");
    alignment = set.get("objectalignment").oneOf(ALIGNMENTS);
    fitsGrid = set.get("tilerendersize").oneOf("tile", "grid").equals("grid");
    keepsAspect = !set.get("fillmode").oneOf("stretch", "preserve-aspect-fit").equals("stretch");
    sheet = MapImages.isIn(set) ? MapImages.of(set, file) : null;
    width = sheet == null ? 1 : set.get("tilewidth").integer(1, SIDE);
    height = sheet == null ? 1 : set.get("tileheight").integer(1, SIDE);
    margin = set.get("margin").integer(0, SIDE, 0);
    spacing = set.get("spacing").integer(0, SIDE, 0);
    offset = ObjectShapes.point(set.get("tileoffset"));
    noProperties = TiledProperties.none("a tile of tileset \"" + name + "\"");
    if (sheet != null) {
      checkColumns(set, fit(sheet.width(), width));
    }
    diamond = diamond(set);
    List<DataValue> described = tiles(set);
    for (DataValue tile : described) {
      if (sheet == null && MapImages.isIn(tile)) {
        collection.put(id(tile.get("id")), part(MapImages.of(tile, file), tile));
      }
    }
    described.forEach(tile -> describe(tile, file));
  }

  private static @Nullable CellGrid diamond(DataValue set) {
    DataValue grid = set.get("grid");
    if (!grid.get("orientation").text("").equals("isometric")) {
      return null;
    }
    return CellGrid.isometric(
        grid.get("width").or(set.get("tilewidth")).integer(1, SIDE),
        grid.get("height").or(set.get("tileheight")).integer(1, SIDE));
  }

  /** Ids count across the rows, so in an image of another width they would give other tiles. */
  private void checkColumns(DataValue set, int actual) {
    int fromWidth = fit(set.get("imagewidth").integer(0, Integer.MAX_VALUE / 2, 0), width);
    int saved = set.get("columns").integer(0, Integer.MAX_VALUE, fromWidth);
    if (saved != 0 && saved != actual) {
      DataValue written = set.get("columns").or(set.get("imagewidth"));
      throw written.fault(
          "the tileset was saved with %s columns, but its image now has %s; save it again in Tiled"
              .formatted(saved, actual));
    }
  }

  private static int id(DataValue id) {
    return id.integer(0, Integer.MAX_VALUE);
  }

  /** Before Tiled 1.2, JSON keeps tiles in a table by id, and their properties in two more. */
  private static List<DataValue> tiles(DataValue set) {
    DataValue tiles = set.get("tiles");
    DataValue properties = set.get("tileproperties");
    if (tiles.isList()) {
      return tiles.items();
    }
    Set<String> ids = new LinkedHashSet<>(tiles.fields().keySet());
    ids.addAll(properties.fields().keySet());
    List<DataValue> joined = new ArrayList<>();
    for (String id : ids) {
      FilePosition place = tiles.get(id).or(properties.get(id)).place();
      Map<String, DataValue> fields = new HashMap<>(tiles.get(id).fields());
      fields.put("id", DataValue.untyped(place, id));
      fields.put("properties", properties.get(id));
      fields.put("propertytypes", set.get("tilepropertytypes").get(id));
      joined.add(DataValue.table(place, fields));
    }
    return joined;
  }

  private static Image part(Image image, DataValue tile) {
    int x = tile.get("x").integer(0, image.width() - 1, 0);
    int y = tile.get("y").integer(0, image.height() - 1, 0);
    int across = image.width() - x;
    int down = image.height() - y;
    int width = tile.get("width").integer(1, across, across);
    return image.region(x, y, width, tile.get("height").integer(1, down, down));
  }

  private int fit(int length, int tile) {
    return Math.max(0, (length - margin + spacing) / (tile + spacing));
  }

  private @Nullable Image picture(int id) {
    if (sheet == null) {
      return collection.get(id);
    }
    int columns = fit(sheet.width(), width);
    if (id < 0 || id >= columns * fit(sheet.height(), height)) {
      return null;
    }
    int x = margin + id % columns * (width + spacing);
    return sheet.region(x, margin + id / columns * (height + spacing), width, height);
  }

  private void describe(DataValue tile, TiledFile file) {
    int id = id(tile.get("id"));
    Image image = picture(id);
    if (image == null) {
      // Tiled keeps the data of tiles that a sheet has lost; only using one is a fault.
      return;
    }
    List<DataValue> groups = tile.get("layers").items();
    DataValue collision = groups.isEmpty() ? tile.get("objectgroup") : groups.get(0);
    String owner = "tile " + id + " of tileset \"" + name + "\"";
    String type = Tmx.className(tile);
    // Tiled once saved a tile's properties with its collision shapes.
    PropertyReader reader = file.properties();
    TiledProperties own = reader.own(tile, owner).over(reader.own(collision, owner));
    ownProperties.put(id, own);
    TiledProperties properties = reader.withDefaults(own, type, Use.TILE, tile);
    TileArtwork artwork = artwork(tile.get("animation").items(), image);
    List<Figure> shapes = shapes(collision.get("objects").items(), image);
    List<ShapeLabel> labels =
        collision.get("objects").items().stream()
            .map(shape -> label(shape, reader, owner))
            .toList();
    var kind =
        new MapTile.Kind(id, type, properties, artwork, shapes, labels, offset, Point.ORIGIN);
    tiles.put(id, new MapTile(kind, image.width(), image.height(), Flip.NONE, 0));
  }

  private static ShapeLabel label(DataValue shape, PropertyReader reader, String owner) {
    String type = Tmx.className(shape);
    return new ShapeLabel(
        type, reader.withDefaults(reader.own(shape, owner), type, Use.OBJECT, shape));
  }

  /** Returns a tile's properties without the defaults of its class. */
  TiledProperties ownProperties(int id) {
    return ownProperties.getOrDefault(id, noProperties);
  }

  /** An isometric tile's shapes lie on one diamond, which stands on the image's bottom left. */
  private List<Figure> shapes(List<DataValue> objects, Image image) {
    CellGrid ground =
        diamond == null
            ? CellGrid.orthogonal(1, 1)
            : diamond.translated(diamond.width / 2, diamond.height - image.height());
    var toUnit = new Matrix3x2d(1.0 / image.width(), 0, 0, 1.0 / image.height(), -0.5, 0.5);
    return objects.stream()
        .map(object -> Figures.mapped(ObjectShapes.placed(object, ground), toUnit))
        .toList();
  }

  /** Tiled stops an animation at a frame that has no duration. */
  private TileArtwork artwork(List<DataValue> animation, Image still) {
    List<Image> frames = new ArrayList<>();
    long[] nanos = new long[animation.size()];
    for (DataValue frame : animation) {
      Image image = picture(id(frame.get("tileid")));
      if (image == null) {
        throw frame.get("tileid").expected("the id of a tile of this tileset");
      }
      int millis = frame.get("duration").integer(0, Integer.MAX_VALUE);
      nanos[frames.size()] = Math.max(1, millis * 1_000_000L);
      frames.add(image);
      if (millis == 0) {
        return new TileArtwork(frames, Arrays.copyOf(nanos, frames.size()), false);
      }
    }
    return frames.isEmpty() ? TileArtwork.still(still) : new TileArtwork(frames, nanos, true);
  }

  /** Returns a tile at the size of its image, or null if the set has no such id. */
  @Nullable MapTile tile(int id) {
    MapTile known = tiles.get(id);
    Image image = known == null ? picture(id) : null;
    if (image == null) {
      return known;
    }
    var kind =
        new MapTile.Kind(
            id,
            "",
            noProperties,
            TileArtwork.still(image),
            List.of(),
            List.of(),
            offset,
            Point.ORIGIN);
    return tiles.computeIfAbsent(id, key -> new MapTile(kind, width, height, Flip.NONE, 0));
  }
}
