package kinora.engine.assets.internal.ldtk;

import java.util.Objects;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.tilemap.CellGrid;
import kinora.engine.assets.internal.tilemap.ShapeLabel;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import kinora.engine.assets.internal.tilemap.TiledProperties.FileName;
import kinora.engine.assets.internal.tilemap.TiledProperties.GridPoint;
import kinora.engine.assets.internal.tilemap.TiledProperties.Unset;
import kinora.engine.assets.map.Cell;

/**
 * Reads the fields of a level or an entity as properties.
 *
 * @param grid the one whose cells a point names
 * @param owner whose they are, for errors
 */
record FieldReader(LdtkDefinitions definitions, CellGrid grid, String owner) {
  private static final String ARRAY = "Array<";

  TiledProperties read(DataValue holder) {
    var values = new NameIndex<Object>();
    for (DataValue field : holder.get("fieldInstances").items()) {
      String name = field.get("__identifier").text();
      Object value = field(field.get("__type").text(), field.get("__value"));
      if (name.equals(ShapeLabel.COLLISION) && value instanceof String kind) {
        // The value of an enum cannot be spelt "one-way".
        value = kind.equalsIgnoreCase("none") ? "none" : ShapeLabel.kindNamed(kind).orElse(kind);
      }
      if (value != Unset.VALUE) {
        values.add(name, value);
      }
    }
    return LdtkValues.properties(owner, values);
  }

  private Object field(String type, DataValue value) {
    if (!type.startsWith(ARRAY) || !type.endsWith(">")) {
      return single(type, value);
    }
    String itemType = type.substring(ARRAY.length(), type.length() - 1);
    var items = new NameIndex<Object>();
    int count = 0;
    for (DataValue item : value.items()) {
      items.add(String.valueOf(count++), single(itemType, item));
    }
    return LdtkValues.properties(owner, items);
  }

  private Object single(String type, DataValue value) {
    if (!value.isPresent()) {
      return Unset.VALUE;
    }
    return switch (type) {
      case "Int" -> value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case "Float" -> value.number();
      case "Bool" -> value.bool();
      case "Color" -> value.color();
      case "FilePath" ->
          value.text().isEmpty()
              ? Unset.VALUE
              : new FileName(value.text(), definitions.file.path());
      case "Point" -> point(value);
      case "Tile" -> Objects.requireNonNullElse(definitions.tile(value), Unset.VALUE);
      case "EntityRef" -> value.get("entityIid").text();
      default -> LdtkValues.typed(value);
    };
  }

  private GridPoint point(DataValue value) {
    int column = value.get("cx").integer(-LdtkValues.FURTHEST, LdtkValues.FURTHEST);
    int row = value.get("cy").integer(-LdtkValues.FURTHEST, LdtkValues.FURTHEST);
    return new GridPoint(new Cell(column, row), grid.center(column, row));
  }
}
