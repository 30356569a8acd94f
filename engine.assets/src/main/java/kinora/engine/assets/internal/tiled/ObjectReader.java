package kinora.engine.assets.internal.tiled;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.tiled.CustomTypes.CustomClass;
import kinora.engine.assets.internal.tiled.CustomTypes.Use;
import kinora.engine.assets.internal.tiled.TextObject.TextStyle;
import kinora.engine.assets.internal.tiled.Tilesets.Found;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.MapTile;
import kinora.engine.assets.internal.tilemap.TiledObject;
import kinora.engine.assets.internal.tilemap.TiledObject.Body;
import kinora.engine.assets.internal.tilemap.TiledObject.Look;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import org.joml.Matrix3x2d;

/** Reads the objects of a map's layers. */
record ObjectReader(TiledFile file, Tilesets tilesets, MapFonts fonts) {
  // About how much memory a point takes, and a char once it is laid out.
  private static final int POINT_BYTES = 16;
  private static final int CHAR_BYTES = 256;

  TiledObject read(DataValue instance, LayerStyle layer) {
    int id = instance.get("id").integer(0, Integer.MAX_VALUE, 0);
    TiledProperties properties =
        file.properties().own(instance, "object " + id + " of " + file.path());
    Found tile = tilesets.ofObject(instance);
    DataValue object = instance;
    ObjectTemplate template = ObjectTemplate.of(instance, file);
    if (template != null) {
      object = template.fill(instance);
      properties = properties.over(template.properties());
      tile = tile == null ? template.tile() : tile;
    }
    String type = Tmx.className(object);
    if (tile != null) {
      type = type.isEmpty() ? tile.tile().type() : type;
      properties = properties.over(tile.set().ownProperties(tile.tile().id()));
    }
    // As in Tiled, a class of the object's own takes the place of its tile's, with all its
    // defaults.
    CustomClass defaults = file.project().findClass(type, Use.OBJECT);
    String name = object.get("name").text("");
    boolean visible = object.get("visible").bool(true);
    LayerStyle style = layer.faded(object.get("opacity").number(1));
    Body body;
    if (tile != null) {
      body = tile(object, tile, style);
    } else {
      body = object.get("text").isPresent() ? text(object, style) : outline(object, style);
    }
    return new TiledObject(
        id,
        name,
        type,
        defaults == null ? properties : properties.over(defaults.defaults()),
        visible,
        ObjectShapes.position(object, style.grid()),
        ObjectShapes.rotation(object),
        body);
  }

  private Body outline(DataValue object, LayerStyle style) {
    DataValue points = object.get("polygon").or(object.get("polyline"));
    file.budget().charge((long) POINT_BYTES * points.items().size(), object);
    Figure shape = ObjectShapes.placed(object, style.grid());
    return new Body(shape, () -> List.of(shape), Optional.empty(), Optional.empty(), Look.NONE);
  }

  /** Tiled fades text with its layer, but does not tint it. */
  private Body text(DataValue object, LayerStyle style) {
    DataValue settings = object.get("text");
    String words = settings.get("text").text("");
    file.budget().charge((long) CHAR_BYTES * words.length(), object);
    Rect box = ObjectShapes.box(object);
    Matrix3x2d frame = ObjectShapes.frame(object, style.grid());
    TextStyle look = TextStyle.read(settings);
    Node node =
        TextObject.node(words, look, fonts.find(look.family()), box, style.opacity())
            .transformed(frame);
    Figure shape = Figures.mapped(box, frame);
    return new Body(
        shape, () -> List.of(shape), Optional.empty(), Optional.of(words), nanos -> node);
  }

  private static Body tile(DataValue object, Found found, LayerStyle style) {
    MapTile natural = found.tile();
    double width = size(object.get("width"), natural.width);
    double height = size(object.get("height"), natural.height);
    MapTile tile = found.stretched(width, height);
    Matrix3x2d frame = ObjectShapes.frame(object, style.grid());
    align(frame, found.set(), style.grid(), width, height);
    Point corner = tile.kind.offset();
    Figure box = Figures.mapped(Rect.between(corner, corner.translated(width, height)), frame);
    Matrix3x2d placement = frame.mul(tile.placement);
    Color color = style.color();
    Look look =
        nanos -> {
          Sprite sprite = tile.kind.artwork().at(nanos, box instanceof Rect);
          return Node.image(sprite.withTint(color), Point.ORIGIN).transformed(placement);
        };
    Supplier<List<Figure>> colliders =
        () -> tile.kind.shapes().isEmpty() ? List.of(box) : tile.shapes(placement);
    return new Body(box, colliders, Optional.of(tile), Optional.empty(), look);
  }

  private static double size(DataValue value, double fallback) {
    double size = ObjectShapes.coordinate(value);
    return size == 0 ? fallback : size;
  }

  /** Moves a frame from the point of a box that a tileset names to its bottom left corner. */
  private static void align(
      Matrix3x2d frame, Tileset set, CellGrid grid, double width, double height) {
    String usual = grid.layout == CellGrid.Layout.DIAMONDS ? "bottom" : "bottomleft";
    String point = set.alignment.equals("unspecified") ? usual : set.alignment;
    double x = point.endsWith("left") ? 0 : point.endsWith("right") ? 1 : 0.5;
    double y = point.startsWith("bottom") ? 0 : point.startsWith("top") ? 1 : 0.5;
    frame.translate(-x * width, -y * height);
  }
}
