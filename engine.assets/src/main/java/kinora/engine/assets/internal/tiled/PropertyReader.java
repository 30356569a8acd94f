package kinora.engine.assets.internal.tiled;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tiled.CustomTypes.CustomClass;
import kinora.engine.assets.internal.tiled.CustomTypes.Member;
import kinora.engine.assets.internal.tiled.CustomTypes.Use;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import kinora.engine.assets.internal.tilemap.TiledProperties.Choice;
import kinora.engine.assets.internal.tilemap.TiledProperties.FileName;
import kinora.engine.assets.internal.tilemap.TiledProperties.Loose;
import kinora.engine.assets.internal.tilemap.TiledProperties.Unset;
import org.jspecify.annotations.Nullable;

/** Reads one file's custom properties, as TMX and each version of Tiled's JSON write them. */
final class PropertyReader {
  static final String TOO_MANY =
      "with each class written out, the properties are past the limit of a million values";

  /** The text of an enum's flags counts as one more value for so many chars. */
  private static final int CHARS_IN_VALUE = 64;

  private final AssetFile file;
  private final CustomTypes types;

  /** Whose properties are being read, for errors. */
  private String owner = "";

  // Classes share their defaults, so these count what comparing or printing would go through.
  private int size;
  private int depth;
  private int deepest;

  private boolean hasWarned;

  PropertyReader(AssetFile file, CustomTypes types) {
    this.file = file;
    this.types = types;
  }

  /** Reads what a map, layer, object or tile has of its own; {@code owner} names it in errors. */
  TiledProperties own(DataValue holder, String owner) {
    this.owner = owner;
    DataValue properties = holder.get("properties");
    if (!properties.isPresent()) {
      return TiledProperties.none(owner);
    }
    if (!properties.isTable()) {
      return listed(properties.items(), Map.of());
    }
    // Before Tiled 1.2, JSON has a table of values and a table of their types.
    var values = new NameIndex<Object>();
    DataValue typesByName = holder.get("propertytypes");
    properties
        .fields()
        .forEach((name, value) -> values.add(name, typed(typesByName.get(name), value, "")));
    return new TiledProperties(owner, values);
  }

  /** Returns properties over the defaults of a class, if the project has it for that use. */
  TiledProperties withDefaults(TiledProperties own, String className, Use use, DataValue holder) {
    CustomClass type = types.findClass(className, use);
    if (type == null) {
      return own;
    }
    count(type.size(), holder);
    return own.over(type.defaults());
  }

  /** Reads the members of a class, with a reader that has read nothing else. */
  CustomClass defineClass(List<DataValue> members, String owner) {
    this.owner = owner;
    Map<String, Member> byName = new HashMap<>();
    for (DataValue member : members) {
      byName.put(
          member.get("name").text(), new Member(member.get("type").text(""), customType(member)));
    }
    TiledProperties defaults = listed(members, Map.of());
    return new CustomClass(byName, defaults, size, deepest + 1);
  }

  private TiledProperties listed(List<DataValue> properties, Map<String, Member> declared) {
    // Of two properties with one name, Tiled keeps the later.
    Map<String, DataValue> latest = new LinkedHashMap<>();
    properties.forEach(each -> latest.put(each.get("name").text(), each));
    var values = new NameIndex<Object>();
    latest.forEach(
        (name, property) ->
            values.add(name, property(property, declared.getOrDefault(name, Member.UNKNOWN))));
    return new TiledProperties(owner, values);
  }

  private static String customType(DataValue property) {
    return property.get("propertytype").or(property.get("propertyType")).text("");
  }

  /** Reads a property or an item of a list, which TMX writes with child elements. */
  private Object property(DataValue property, Member declared) {
    DataValue value =
        property.get("value").or(property.get("properties")).or(property.get("items"));
    DataValue type = property.get("type");
    String custom = customType(property).isEmpty() ? declared.customType() : customType(property);
    Object written = type.isPresent() ? typed(type, value, custom) : value.text("");
    return asDeclared(written, new Member(declared.type(), custom), value);
  }

  private Object typed(DataValue type, DataValue value, String custom) {
    if (!type.isPresent()) {
      return untyped(value, custom);
    }
    return switch (type.oneOf(
        "string", "int", "float", "bool", "color", "file", "object", "class", "list")) {
      case "int", "object" -> value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case "float" -> value.number();
      case "bool" -> value.bool();
      case "color" -> value.text("").isEmpty() ? Unset.VALUE : value.color();
      case "file" -> fileName(value.text(""));
      case "class" -> members(value, custom);
      case "list" -> list(value);
      default -> value.text("");
    };
  }

  private Object fileName(String reference) {
    return reference.isEmpty() ? Unset.VALUE : new FileName(reference, file.path());
  }

  /** JSON gives the members of a class without their types, but the items of a list with them. */
  private Object untyped(DataValue value, String custom) {
    if (value.isTable()) {
      return members(value, custom);
    }
    if (value.isList()) {
      return list(value);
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

  /**
   * Gives a value the type that the project has for it. One that does not fit, since the project
   * has changed after the file was saved, stays as it is written.
   */
  private Object asDeclared(Object value, Member declared, DataValue source) {
    count(1, source);
    CustomEnum choices = types.findEnum(declared.customType());
    if (value instanceof Integer number) {
      if (choices != null) {
        return chosen(choices.numbered(number), number, source);
      }
      return declared.type().equals("float") ? (Object) number.doubleValue() : number;
    }
    if (!(value instanceof String || value instanceof Loose)) {
      return value;
    }
    String text = value.toString();
    if (choices != null) {
      return chosen(choices.named(text), text, source);
    }
    return switch (declared.type()) {
      case "string" -> text;
      case "file" -> fileName(text);
      case "color" -> {
        boolean fits = text.matches("#(\\p{XDigit}{2})?\\p{XDigit}{6}");
        yield text.isEmpty() ? Unset.VALUE : fits ? source.color() : value;
      }
      default -> value;
    };
  }

  private Object chosen(@Nullable Choice choice, Object written, DataValue source) {
    if (choice == null) {
      return written;
    }
    count(choice.text().length() / CHARS_IN_VALUE, source);
    return choice;
  }

  /** What a value leaves out is its class's default, whatever a class that holds it would give. */
  private TiledProperties members(DataValue value, String className) {
    CustomClass type = types.findClass(className, Use.PROPERTY);
    if (type == null && !className.isEmpty() && !hasWarned) {
      hasWarned = true;
      file.warn(
          "the defaults of class \"%s\" are unknown; put the .tiled-project that has it in the map's folder, or one above it among the assets"
              .formatted(className));
    }
    Map<String, Member> declared = type == null ? Map.of() : type.members();
    enter(type == null ? 1 : type.depth(), value);
    TiledProperties own =
        value.isTable() ? tabled(value, declared) : listed(value.items(), declared);
    depth--;
    return withDefaults(own, className, Use.PROPERTY, value);
  }

  private TiledProperties tabled(DataValue table, Map<String, Member> declared) {
    var values = new NameIndex<Object>();
    for (Map.Entry<String, DataValue> field : table.fields().entrySet()) {
      Member member = declared.getOrDefault(field.getKey(), Member.UNKNOWN);
      Object written = untyped(field.getValue(), member.customType());
      values.add(field.getKey(), asDeclared(written, member, field.getValue()));
    }
    return new TiledProperties(owner, values);
  }

  private TiledProperties list(DataValue list) {
    enter(1, list);
    var values = new NameIndex<Object>();
    List<DataValue> items = list.items();
    for (int i = 0; i < items.size(); i++) {
      DataValue item = items.get(i);
      Object value =
          isTyped(item)
              ? property(item, Member.UNKNOWN)
              : asDeclared(untyped(item, ""), Member.UNKNOWN, item);
      // An item that is not set still holds its place.
      values.add(String.valueOf(i), value == Unset.VALUE ? new Loose("", file.path()) : value);
    }
    depth--;
    return new TiledProperties(owner, values);
  }

  /** Tiled's export to its first JSON writes bare items, even those that are classes. */
  private static boolean isTyped(DataValue item) {
    return item.isTable()
        && item.get("type").isText()
        && (item.get("value").or(item.get("properties")).or(item.get("items")).isPresent()
            || item.get("propertytype").or(item.get("propertyType")).isText());
  }

  /** Goes a level down, into a value whose defaults have some levels. */
  private void enter(int levels, DataValue where) {
    deepest = Math.max(deepest, depth++ + levels);
    checkDepth(deepest, where);
  }

  static void checkDepth(int levels, DataValue where) {
    if (levels > SizeLimits.NESTING) {
      throw where.fault("classes nest past the limit of " + SizeLimits.NESTING);
    }
  }

  private void count(int values, DataValue where) {
    size += values;
    if (size > SizeLimits.VALUES) {
      throw where.fault(TOO_MANY);
    }
  }
}
