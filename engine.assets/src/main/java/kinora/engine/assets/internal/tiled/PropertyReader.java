package kinora.engine.assets.internal.tiled;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import kinora.engine.assets.internal.tilemap.TiledProperties.FileName;
import kinora.engine.assets.internal.tilemap.TiledProperties.Loose;
import kinora.engine.assets.internal.tilemap.TiledProperties.Unset;

/** Reads custom properties, as TMX and each version of Tiled's JSON write them. */
record PropertyReader(AssetFile file, String owner) {

  /** Reads the properties of a map, layer, object or tile; {@code owner} names it in errors. */
  static TiledProperties read(DataValue holder, AssetFile file, String owner) {
    DataValue properties = holder.get("properties");
    return properties.isPresent()
        ? new PropertyReader(file, owner).all(properties, holder.get("propertytypes"))
        : TiledProperties.none(owner);
  }

  /** Before Tiled 1.2, JSON has a table of values and a table of their types. */
  private TiledProperties all(DataValue properties, DataValue types) {
    var values = new NameIndex<Object>();
    if (properties.isTable()) {
      properties.fields().forEach((name, value) -> values.add(name, typed(types.get(name), value)));
    } else {
      // Of two properties with one name, Tiled keeps the later.
      Map<String, DataValue> latest = new LinkedHashMap<>();
      properties.items().forEach(each -> latest.put(each.get("name").text(), each));
      latest.forEach((name, property) -> values.add(name, property(property)));
    }
    return new TiledProperties(owner, values);
  }

  /** Reads a property or an item of a list, which TMX writes with child elements. */
  private Object property(DataValue property) {
    DataValue value =
        property.get("value").or(property.get("properties")).or(property.get("items"));
    DataValue type = property.get("type");
    return type.isPresent() ? typed(type, value) : value.text("");
  }

  private Object typed(DataValue type, DataValue value) {
    if (!type.isPresent()) {
      return untyped(value);
    }
    return switch (type.oneOf(
        "string", "int", "float", "bool", "color", "file", "object", "class", "list")) {
      case "int", "object" -> value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case "float" -> value.number();
      case "bool" -> value.bool();
      case "color" -> value.text("").isEmpty() ? Unset.VALUE : value.color();
      case "file" ->
          value.text("").isEmpty() ? Unset.VALUE : new FileName(value.text(), file.path());
      case "class" -> all(value, DataValue.of(value.place(), null));
      case "list" -> list(value.items());
      default -> value.text("");
    };
  }

  /** JSON gives the members of a class without their types, but the items of a list with them. */
  private Object untyped(DataValue value) {
    if (value.isTable()) {
      return all(value, DataValue.of(value.place(), null));
    }
    if (value.isList()) {
      return list(value.items());
    }
    if (value.isText()) {
      return new Loose(value.text(), file.path());
    }
    if (value.isBoolean()) {
      return value.bool();
    }
    if (!value.isPresent()) {
      return Unset.VALUE;
    }
    double number = value.number();
    return number == (int) number ? (Object) (int) number : (Object) number;
  }

  private TiledProperties list(List<DataValue> items) {
    var values = new NameIndex<Object>();
    for (int i = 0; i < items.size(); i++) {
      DataValue item = items.get(i);
      Object value = isTyped(item) ? property(item) : untyped(item);
      // An item that is not set still holds its place.
      values.add(String.valueOf(i), value == Unset.VALUE ? new Loose("", file.path()) : value);
    }
    return new TiledProperties(owner, values);
  }

  /** Tiled's export to its first JSON writes bare items, even those that are classes. */
  private static boolean isTyped(DataValue item) {
    return item.isTable()
        && item.get("type").isText()
        && item.get("value").or(item.get("properties")).or(item.get("items")).isPresent();
  }
}
