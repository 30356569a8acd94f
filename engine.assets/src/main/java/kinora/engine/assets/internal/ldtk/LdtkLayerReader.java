package kinora.engine.assets.internal.ldtk;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.ChunkedTileMap;
import kinora.engine.assets.internal.tilemap.MapTile;
import kinora.engine.assets.internal.tilemap.TiledLayer;
import kinora.engine.assets.internal.tilemap.TiledObject;
import kinora.engine.assets.internal.tilemap.TiledObject.Body;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.MapObject;

/** Reads the layers of one level, and numbers its entities. */
final class LdtkLayerReader {
  private final LdtkDefinitions definitions;
  private final Rect level;
  private final Point corner;
  private final String owner;
  private int entities;

  LdtkLayerReader(LdtkDefinitions definitions, Rect level, String owner) {
    this.definitions = definitions;
    this.level = level;
    this.owner = owner;
    corner = Point.at(level.minX(), level.maxY());
  }

  MapLayer read(DataValue layer) {
    definitions.budget.charge(LdtkBudget.PART, layer);
    DataValue definition = definitions.layer(layer.get("layerDefUid"));
    int size = layer.get("__gridSize").integer(1, SizeLimits.IMAGE_SIDE);
    Point origin =
        LdtkValues.from(
            corner,
            LdtkValues.coordinate(layer.get("__pxTotalOffsetX")),
            LdtkValues.coordinate(layer.get("__pxTotalOffsetY")));
    CellGrid grid = CellGrid.orthogonal(size, size).translated(origin.x(), origin.y());
    double opacity = LdtkValues.fraction(layer.get("__opacity"), 1);
    // LDtk says how far a layer follows the view, where Tiled says how far it stays behind.
    double followX = LdtkValues.within(definition.get("parallaxFactorX"), -1000, 1000, 0);
    double followY = LdtkValues.within(definition.get("parallaxFactorY"), -1000, 1000, 0);
    var facts =
        new TiledLayer.Facts(
            layer.get("__identifier").text(),
            layer.get("__type").oneOf("Tiles", "AutoLayer", "IntGrid", "Entities"),
            definitions.tags(definition, "uiFilterTags", "layer"),
            layer.get("visible").bool(true),
            Blend.NORMAL,
            Point.at(1 - followX, 1 - followY),
            level.center());
    boolean scales = definition.get("parallaxScaling").bool(true);
    UnaryOperator<Node> distant =
        scales && (followX != 0 || followY != 0) ? scaled(followX, followY) : node -> node;

    if (facts.type().equals("Entities")) {
      List<MapObject> all = new ArrayList<>();
      layer.get("entityInstances").items().forEach(each -> all.add(entity(each, grid, opacity)));
      Node node = distant.apply(Node.group(all.stream().map(each -> each.node(0)).toList()));
      return new TiledLayer(facts, null, List.copyOf(all), List.of(), nanos -> node);
    }
    var cells = new LayerCells(definitions, layer, definition, grid, level, opacity);
    boolean hasValues = facts.type().equals("IntGrid");
    ChunkedTileMap values = hasValues ? cells.values() : cells.tiles();
    ChunkedTileMap shown = hasValues && cells.hasTileset() ? cells.tiles() : values;
    Node node = distant.apply(shown.node(0));
    return new TiledLayer(facts, values, shown, List.of(), List.of(), nanos -> node);
  }

  /** LDtk shrinks a layer towards the level's corner, and moves it by part of the view's place. */
  private UnaryOperator<Node> scaled(double followX, double followY) {
    Point to = LdtkValues.from(corner, level.width() / 2 * followX, level.height() / 2 * followY);
    double scale = Math.max(0.01, 1 - followX);
    return node -> node.translated(-corner.x(), -corner.y()).scaled(scale).translated(to);
  }

  private MapObject entity(DataValue entity, CellGrid grid, double opacity) {
    definitions.budget.charge(LdtkBudget.PART, entity);
    DataValue definition = definitions.entity(entity.get("defUid"));
    String name = LdtkValues.name(entity.get("__identifier"));
    List<DataValue> px = LdtkValues.tuple(entity.get("px"), 2);
    double x = LdtkValues.coordinate(px.get(0));
    double y = LdtkValues.coordinate(px.get(1));
    Point position = LdtkValues.from(Point.at(grid.originX, grid.originY), x, y);
    List<DataValue> pivots = LdtkValues.tuple(entity.get("__pivot"), 2);
    var look =
        new EntityLook(
            position,
            Point.at(
                LdtkValues.within(pivots.get(0), -1000, 1000, 0),
                LdtkValues.within(pivots.get(1), -1000, 1000, 0)),
            entity.get("width").integer(0, LdtkValues.FURTHEST),
            entity.get("height").integer(0, LdtkValues.FURTHEST),
            Color.WHITE.withAlpha(opacity * LdtkValues.fraction(definition.get("tileOpacity"), 1)));
    Rect box = look.box();
    Figure shape =
        definition.get("renderMode").text("").equals("Ellipse") && !box.isEmpty()
            ? Ellipse.of(box.center(), box.width() / 2, box.height() / 2)
            : box;
    MapTile tile = definitions.tile(entity.get("__tile"));
    Node node = tile == null ? Node.empty() : look.node(tile, definition, definitions.budget);
    String whose = "entity \"%s\" at (%s, %s) in %s".formatted(name, (int) x, (int) y, owner);
    return new TiledObject(
        ++entities,
        entity.get("iid").text(""),
        name,
        name,
        new FieldReader(definitions, grid, whose)
            .read(entity)
            .over(definitions.tags(definition, "tags", "entity")),
        true,
        position,
        0,
        new Body(
            shape,
            () -> List.of(shape),
            Optional.ofNullable(tile),
            Optional.empty(),
            nanos -> node));
  }
}
