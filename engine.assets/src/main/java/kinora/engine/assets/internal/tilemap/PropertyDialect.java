package kinora.engine.assets.internal.tilemap;

import java.lang.invoke.MethodHandles;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.FilePosition;
import kinora.engine.assets.internal.record.RecordBinder;
import kinora.engine.assets.internal.tilemap.TiledProperties.Choice;
import kinora.engine.assets.internal.tilemap.TiledProperties.FileName;
import kinora.engine.assets.internal.tilemap.TiledProperties.GridPoint;
import kinora.engine.assets.internal.tilemap.TiledProperties.Loose;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.MapProperties;
import kinora.engine.assets.map.Tile;
import org.jspecify.annotations.Nullable;

/** Shows properties to a {@link RecordBinder} as the values that a record's components ask for. */
final class PropertyDialect implements RecordBinder.Dialect {
  private PropertyDialect() {}

  static <T> T read(TiledProperties properties, Class<T> type, MethodHandles.Lookup lookup) {
    var root = DataValue.of(FilePosition.root(0), properties);
    try {
      return type.cast(new RecordBinder(new PropertyDialect(), lookup).bind(root, type));
    } catch (BadValue e) {
      throw new IllegalArgumentException(
          "cannot read a %s from %s: %s; its properties are %s"
              .formatted(
                  type.getSimpleName(), properties.owner(), e.getMessage(), properties.names()),
          e);
    }
  }

  @Override
  public Object adapt(DataValue value, Class<?> wanted) {
    Object content = value.content();
    FilePosition place = value.place();
    if (content instanceof FileName || content instanceof Loose) {
      content = content.toString();
    } else if (content instanceof Choice choice) {
      boolean numeric = wanted.isPrimitive() || Number.class.isAssignableFrom(wanted);
      content = numeric ? (Object) choice.number() : choice.text();
    }
    if (wanted == Optional.class) {
      // Tiled has no null, so it leaves text empty.
      return "".equals(content) ? DataValue.of(place, null) : value;
    }
    boolean opaque = wanted == Tile.class || wanted == Image.class || wanted == MapProperties.class;
    if (content instanceof GridPoint point) {
      content = wanted == Cell.class ? point.cell() : point.center();
    } else if (content instanceof Tile tile && wanted == Image.class) {
      content = tile.image(0);
    }
    if (content != null && wanted.isInstance(content)) {
      return content;
    }
    if (opaque) {
      throw value.expected(wanted == MapProperties.class ? "a class or list" : "a tile");
    }
    if (content instanceof TiledProperties members) {
      boolean list = wanted.isArray() || wanted == List.class || wanted == Set.class;
      // An empty list cannot be told from a class that keeps all its defaults.
      list |= wanted != Map.class && !members.names().isEmpty();
      return list && members.isList() ? list(place, members.items()) : table(place, members);
    }
    if (content instanceof String flags && wanted == Set.class) {
      return list(place, flags.isEmpty() ? List.of() : List.of(flags.split(",", -1)));
    }
    return content instanceof Integer number
        ? number(place, number, wanted)
        : DataValue.of(place, content);
  }

  /** Tiled can save an enum as the place of its value, and a set of flags as bits. */
  private static Object number(FilePosition place, int number, Class<?> wanted) {
    if (wanted == Set.class) {
      return list(
          place, IntStream.range(0, 32).filter(i -> (number >> i & 1) != 0).boxed().toList());
    }
    var value = DataValue.of(place, BigDecimal.valueOf(number));
    if (wanted.isEnum()) {
      Object[] constants = wanted.getEnumConstants();
      return constants[value.integer(0, constants.length - 1)];
    }
    return value;
  }

  private static DataValue list(FilePosition place, List<? extends @Nullable Object> items) {
    List<DataValue> values = new ArrayList<>();
    for (Object item : items) {
      values.add(DataValue.of(place.child(values.size(), 0), item));
    }
    return DataValue.list(place, values);
  }

  private static DataValue table(FilePosition place, TiledProperties members) {
    Map<String, DataValue> fields = new LinkedHashMap<>();
    for (String name : members.names()) {
      fields.put(name, DataValue.of(place.child(name, 0), members.value(name)));
    }
    return DataValue.table(place, fields);
  }
}
