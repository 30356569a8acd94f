package kinora.engine.assets.internal.ldtk;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.MapContent;
import kinora.engine.assets.internal.tilemap.MapTile;
import kinora.engine.assets.internal.tilemap.TiledLayer;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import kinora.engine.assets.map.MapLayer;
import org.jspecify.annotations.Nullable;

/** Reads a level's settings, its background and its list of layers. */
record LevelReader(LdtkDefinitions definitions) {
  /** No layer of LDtk's can be named so, since its names have no spaces. */
  private static final String BACKGROUND = "background image";

  /** Reads a level whose top left corner is at a point, or else where the level says. */
  MapContent read(DataValue level, @Nullable Point given) {
    definitions.budget.charge(LdtkBudget.PART, level);
    String name = LdtkValues.name(level.get("identifier"));
    String owner = "level \"" + name + "\" of " + definitions.file.path();
    Point corner =
        given != null
            ? given
            : LdtkValues.from(
                Point.ORIGIN,
                LdtkValues.coordinate(level.get("worldX")),
                LdtkValues.coordinate(level.get("worldY")));
    Rect bounds =
        LdtkValues.box(
            corner,
            level.get("pxWid").integer(1, LdtkValues.FURTHEST),
            level.get("pxHei").integer(1, LdtkValues.FURTHEST));
    List<DataValue> frontFirst = level.get("layerInstances").items();
    int size = cellSize(frontFirst);
    CellGrid grid = CellGrid.orthogonal(size, size).translated(corner.x(), corner.y());

    List<MapLayer> layers = new ArrayList<>();
    if (!level.get("bgRelPath").text("").isEmpty() && level.get("__bgPos").isPresent()) {
      layers.add(background(level, bounds, owner));
    }
    var reader = new LdtkLayerReader(definitions, bounds, owner);
    for (int i = frontFirst.size() - 1; i >= 0; i--) {
      layers.add(reader.read(frontFirst.get(i)));
    }
    DataValue color = level.get("__bgColor");
    return MapContent.of(
            name,
            "",
            grid,
            bounds,
            color.isPresent() ? Optional.of(color.color()) : Optional.empty(),
            bounds.center(),
            new FieldReader(definitions, grid, owner).read(level),
            tiles(definitions.tilesetsByName, definitions.file.path()),
            List.copyOf(layers))
        .asLevel(level.get("iid").text(""), level.get("worldDepth").integer(-1 << 20, 1 << 20, 0));
  }

  /** Each layer has a grid of its own. The level's is that of the front integer grid, if any. */
  private int cellSize(List<DataValue> layers) {
    return layers.stream()
        .filter(layer -> layer.get("__type").text("").equals("IntGrid"))
        .findFirst()
        .or(() -> layers.stream().findFirst())
        .map(layer -> layer.get("__gridSize"))
        .orElse(definitions.root().get("defaultGridSize"))
        .integer(1, SizeLimits.IMAGE_SIDE, 16);
  }

  /** It is static so that a map does not keep the project's text. */
  private static MapContent.TileFinder tiles(NameIndex<LdtkTileset> tilesets, String path) {
    return (name, id) -> {
      MapTile tile = tilesets.find(name, path, "tileset in use named").tile(id);
      if (tile == null) {
        throw new IllegalArgumentException(
            "tileset \"%s\" of %s has no tile %s".formatted(name, path, id));
      }
      return tile;
    };
  }

  private MapLayer background(DataValue level, Rect bounds, String owner) {
    Image image = definitions.image(level.get("bgRelPath").text());
    Node node =
        level.get("bgPos").text("").equals("Repeat")
            ? repeated(image, level, bounds)
            : placed(image, level.get("__bgPos"), bounds);
    var facts =
        new TiledLayer.Facts(
            BACKGROUND,
            "Image",
            TiledProperties.none("the background of " + owner),
            true,
            Blend.NORMAL,
            Point.at(1, 1),
            bounds.center());
    return new TiledLayer(facts, null, List.of(), List.of(), nanos -> node);
  }

  /** One copy lies where the pivot puts it, and the others around that. */
  private Node repeated(Image image, DataValue level, Rect bounds) {
    double right =
        (bounds.width() - image.width()) * LdtkValues.fraction(level.get("bgPivotX"), 0.5);
    double down =
        (bounds.height() - image.height()) * LdtkValues.fraction(level.get("bgPivotY"), 0.5);
    var copies =
        new RepeatedImage(
            image,
            bounds,
            Math.floorMod(-(int) right, image.width()),
            Math.floorMod(-(int) down, image.height()),
            Color.WHITE);
    return copies.node(definitions.budget, level.get("bgPos"));
  }

  /** A crop need not fall on whole pixels, so the whole image is drawn and clipped. */
  private static Node placed(Image image, DataValue position, Rect bounds) {
    double[] at = numbers(position.get("topLeftPx"), 2, -LdtkValues.FURTHEST);
    double[] scale = numbers(position.get("scale"), 2, 0);
    double[] crop = numbers(position.get("cropRect"), 4, -LdtkValues.FURTHEST);
    Point corner =
        LdtkValues.from(
            Point.at(bounds.minX(), bounds.maxY()),
            at[0] - crop[0] * scale[0],
            at[1] - crop[1] * scale[1]);
    Rect whole = LdtkValues.box(corner, image.width() * scale[0], image.height() * scale[1]);
    return EntityLook.within(bounds, image, whole, Color.WHITE);
  }

  private static double[] numbers(DataValue list, int size, int min) {
    return LdtkValues.tuple(list, size).stream()
        .mapToDouble(each -> LdtkValues.within(each, min, LdtkValues.FURTHEST, 0))
        .toArray();
  }
}
