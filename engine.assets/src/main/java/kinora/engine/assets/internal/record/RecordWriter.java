package kinora.engine.assets.internal.record;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.api.internal.platform.RecordType;
import kinora.engine.api.scene.Color;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.TooLarge;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/**
 * Copies a game's records into {@linkplain DataValue#plain plain values}, and refuses whatever a
 * {@link RecordBinder} could not read back. Each is for one thread.
 */
public final class RecordWriter {
  private static final int DEEPEST = 100;

  private final List<MethodHandles.Lookup> lookups;
  private final Map<Type, DataType> types = new HashMap<>();
  private int valuesLeft;

  public RecordWriter(MethodHandles.Lookup... lookups) {
    this.lookups = List.of(lookups);
  }

  /** Returns a record's fields. It stops as soon as they are past {@link SizeLimits#VALUES}. */
  public Map<String, @Nullable Object> write(Record value) throws TooLarge {
    valuesLeft = SizeLimits.VALUES;
    return fields(value, false, value.getClass().getSimpleName(), 0);
  }

  /** Returns a value as a String, a Long, a Double or a Boolean. */
  public static Object scalar(@Nullable Object value, String place) {
    if (value instanceof String || value instanceof Boolean) {
      return value;
    } else if (value instanceof Double || value instanceof Float) {
      return Require.finite(place, ((Number) value).doubleValue());
    } else if (value instanceof Long
        || value instanceof Integer
        || value instanceof Short
        || value instanceof Byte) {
      return ((Number) value).longValue();
    } else if (value instanceof Character letter) {
      return letter.toString();
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (value instanceof Color color) {
      return "#%08X".formatted(color.argb());
    }
    throw new IllegalArgumentException(
        place + " must be a text, an enum, a number or a boolean, but is " + value);
  }

  private DataType typeOf(Type type) {
    return types.computeIfAbsent(type, DataType::new);
  }

  private @Nullable Object plain(@Nullable Object value, Type declared, String place, int depth)
      throws TooLarge {
    count();
    if (value == null) {
      throw new IllegalArgumentException(
          place + " is null, which cannot be saved; use an Optional");
    }
    if (depth > DEEPEST) {
      throw new IllegalArgumentException(place + " nests past the limit of " + DEEPEST);
    }
    DataType type = typeOf(declared);
    return switch (type.form) {
      case TEXT, BOOLEAN, CHAR, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, COLOR, ENUM ->
          scalar(value, place);
      case RECORD, SEALED -> {
        if (!type.kinds.contains(value.getClass())) {
          throw unsupported(type, place);
        }
        yield fields(value, type.form == DataType.Form.SEALED, place, depth + 1);
      }
      case ARRAY -> list(itemsOf(value), type.element(), place + "[]", depth + 1);
      case LIST, SET ->
          list(((Collection<?>) value).iterator(), type.element(), place + "[]", depth + 1);
      case MAP -> map((Map<?, ?>) value, type, place, depth + 1);
      case OPTIONAL -> optional((Optional<?>) value, type.element(), place, depth + 1);
      case UNSUPPORTED -> throw unsupported(type, place);
    };
  }

  private void count() throws TooLarge {
    if (--valuesLeft < 0) {
      throw TooLarge.inValues();
    }
  }

  private static Iterator<Object> itemsOf(Object array) {
    return IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)).iterator();
  }

  private Object list(Iterator<?> items, Type type, String place, int depth) throws TooLarge {
    var values = new ArrayList<@Nullable Object>();
    while (items.hasNext()) {
      values.add(plain(items.next(), type, place, depth));
    }
    values.trimToSize();
    return values;
  }

  private Object map(Map<?, ?> map, DataType type, String place, int depth) throws TooLarge {
    if (!typeOf(type.key()).isScalar()) {
      throw unsupported(type, place);
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(DataValue.FEW_FIELDS);
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      String key = scalar(entry.getKey(), "a key of " + place).toString();
      fields.put(key, plain(entry.getValue(), type.element(), place + "." + key, depth));
    }
    return fields;
  }

  private @Nullable Object optional(Optional<?> value, Type type, String place, int depth)
      throws TooLarge {
    if (value.isEmpty()) {
      return null;
    }
    valuesLeft++; // What it holds takes its place.
    return plain(value.get(), type, place, depth);
  }

  private Map<String, @Nullable Object> fields(
      Object value, boolean namesItsKind, String place, int depth) throws TooLarge {
    RecordType record = typeOf(value.getClass()).open(lookups);
    if (record == null) {
      throw new IllegalArgumentException(
          "A %s cannot be saved; give AppConfig.of the MethodHandles.lookup() of its module"
              .formatted(value.getClass().getName()));
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(DataValue.FEW_FIELDS);
    if (namesItsKind) {
      count();
      fields.put(DataType.KIND, value.getClass().getSimpleName());
    }
    for (int i = 0; i < record.fields().size(); i++) {
      RecordField field = record.fields().get(i);
      String inner = place + "." + field.name();
      Object written = plain(record.get(value, i), field.genericType(), inner, depth);
      if (fields.put(field.name(), written) != null) {
        throw new IllegalArgumentException(inner + " hides the name of its record; rename it");
      }
    }
    return fields;
  }

  private static IllegalArgumentException unsupported(DataType type, String place) {
    return new IllegalArgumentException(
        "%s is a %s, which cannot be saved; use %s"
            .formatted(place, type.type.getTypeName(), DataType.SUPPORTED));
  }
}
