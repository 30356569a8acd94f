package kinora.engine.assets.internal.record;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.api.internal.platform.RecordType;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import org.jspecify.annotations.Nullable;

/** Makes records from a file's values, guessing at nothing. Each is for one thread. */
public final class RecordBinder {
  /**
   * The values of an editor, whose meaning may depend on the type that is wanted. A record takes
   * those of them that it has components for, and passes over the rest.
   */
  public interface Dialect {
    /** Returns a {@link DataValue} to bind in a value's place, or else the finished result. */
    Object adapt(DataValue value, Class<?> wanted);
  }

  private final @Nullable Dialect dialect;
  private final List<MethodHandles.Lookup> lookups;
  private final Map<Type, DataType> types = new HashMap<>();

  public RecordBinder(MethodHandles.Lookup... lookups) {
    dialect = null;
    this.lookups = List.of(lookups);
  }

  public RecordBinder(Dialect dialect, MethodHandles.Lookup lookup) {
    this.dialect = dialect;
    lookups = List.of(lookup);
  }

  /** Returns a value as a type, or throws {@link BadValue} with the place that does not fit. */
  public Object bind(DataValue value, Type type) {
    return bind(value, typeOf(type));
  }

  private DataType typeOf(Type type) {
    return types.computeIfAbsent(type, DataType::new);
  }

  private Object bind(DataValue value, DataType type) {
    Object adapted = dialect == null ? value : dialect.adapt(value, type.erased);
    return adapted instanceof DataValue plain ? convert(plain, type) : adapted;
  }

  private Object convert(DataValue value, DataType type) {
    return switch (type.form) {
      case TEXT -> value.text();
      case BOOLEAN -> value.bool();
      case CHAR -> toChar(value);
      case BYTE -> (byte) value.whole(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> (short) value.whole(Short.MIN_VALUE, Short.MAX_VALUE);
      case INT -> value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case LONG -> value.whole(Long.MIN_VALUE, Long.MAX_VALUE);
      case FLOAT -> toFloat(value);
      case DOUBLE -> value.number();
      case COLOR -> value.color();
      case ENUM -> constant(value, type);
      case RECORD -> record(value, type);
      case SEALED -> member(value, type);
      case ARRAY -> array(items(value, type), type);
      case LIST -> items(value, type);
      case SET -> Collections.unmodifiableSet(new LinkedHashSet<>(items(value, type)));
      case MAP -> map(value, type);
      case OPTIONAL ->
          value.isPresent() ? Optional.of(bind(value, type.element())) : Optional.empty();
      case UNSUPPORTED ->
          throw value.fault(
              "a " + type.type.getTypeName() + " cannot be read; use " + DataType.SUPPORTED);
    };
  }

  /** Returns the one record that a text names, among those of a sealed interface at any depth. */
  public static Class<?> kind(DataValue name, Class<?> family) {
    return kind(name, new DataType(family));
  }

  private static Class<?> kind(DataValue name, DataType family) {
    List<Class<?>> found = family.kindsNamed(name.text());
    if (found.size() != 1) {
      throw name.expected(
          "exactly one of " + family.kinds.stream().map(Class::getSimpleName).toList());
    }
    return found.get(0);
  }

  private Object member(DataValue value, DataType family) {
    Map<String, DataValue> rest = new LinkedHashMap<>(fields(value));
    rest.remove(DataType.KIND);
    DataValue name = value.get(DataType.KIND);
    if (dialect != null) {
      name = DataValue.of(name.place(), bind(name, String.class));
    }
    Class<?> kind = kind(name, family);
    return record(DataValue.table(value.place(), rest), typeOf(kind));
  }

  private Object map(DataValue value, DataType type) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (var entry : fields(value).entrySet()) {
      DataValue field = entry.getValue();
      Object key = bind(DataValue.untyped(field.place(), entry.getKey()), type.key());
      if (map.put(key, bind(field, type.element())) != null) {
        throw field.fault("the key " + key + " is given twice");
      }
    }
    return Collections.unmodifiableMap(map);
  }

  private List<Object> items(DataValue value, DataType type) {
    if (!value.isList()) {
      throw value.expected("a list");
    }
    DataType element = typeOf(type.element());
    return value.items().stream().map(item -> bind(item, element)).toList();
  }

  private static Object array(List<Object> items, DataType type) {
    Object array = Array.newInstance(type.erased.getComponentType(), items.size());
    for (int i = 0; i < items.size(); i++) {
      Array.set(array, i, items.get(i));
    }
    return array;
  }

  private static char toChar(DataValue value) {
    if (value.text().length() != 1) {
      throw value.expected("one character");
    }
    return value.text().charAt(0);
  }

  private static Map<String, DataValue> fields(DataValue value) {
    if (!value.isTable()) {
      throw value.expected("named fields");
    }
    return value.fields();
  }

  private static float toFloat(DataValue value) {
    float number = (float) value.number();
    if (!Float.isFinite(number)) {
      throw value.expected("a number that fits a float");
    }
    return number;
  }

  private static Object constant(DataValue value, DataType type) {
    Object constant = type.constant(value.text());
    if (constant == null) {
      throw value.expected("one of " + Arrays.toString(type.erased.getEnumConstants()));
    }
    return constant;
  }

  private Object record(DataValue value, DataType type) {
    RecordType record = type.open(lookups);
    if (record == null) {
      throw new IllegalArgumentException(
          "cannot make a %s; pass MethodHandles.lookup() from its own module"
              .formatted(type.erased.getName()));
    }
    DataValue[] given = dialect == null ? inOrder(value, type) : chosen(value, type);
    Object[] arguments = new Object[given.length];
    for (int i = 0; i < arguments.length; i++) {
      RecordField field = type.fields.get(i);
      arguments[i] =
          bind(given[i] != null ? given[i] : value.get(field.name()), field.genericType());
    }
    try {
      return record.make(arguments);
    } catch (Exception e) {
      String reason = Objects.requireNonNullElse(e.getMessage(), e.toString());
      throw new BadValue(value.place(), type.erased.getSimpleName() + " refused it: " + reason, e);
    }
  }

  /** As {@link #inOrder}, but of names that agree it takes the exact one, or else the last. */
  private static DataValue[] chosen(DataValue table, DataType record) {
    DataValue[] given = new DataValue[record.fields.size()];
    Map<String, DataValue> fields = fields(table);
    for (var entry : fields.entrySet()) {
      Integer position = record.positionOf(entry.getKey());
      if (position != null) {
        given[position] = fields.getOrDefault(record.fields.get(position).name(), entry.getValue());
      }
    }
    return given;
  }

  /** Returns a table's values in the order of a record's fields, with null for those left out. */
  private static DataValue[] inOrder(DataValue table, DataType record) {
    DataValue[] given = new DataValue[record.fields.size()];
    for (var entry : fields(table).entrySet()) {
      DataValue field = entry.getValue();
      Integer position = record.positionOf(entry.getKey());
      if (position != null) {
        if (given[position] != null) {
          throw field.fault("the field is given twice");
        }
        given[position] = field;
      } else if (!entry.getKey().equals("$schema")) {
        var names = record.fields.stream().map(RecordField::name).toList();
        throw field.fault(record.erased.getSimpleName() + " has no such field; it has " + names);
      }
    }
    return given;
  }
}
