package kinora.engine.assets.internal.record;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.api.internal.platform.RecordType;
import kinora.engine.api.internal.record.Records;
import kinora.engine.api.scene.Color;
import kinora.engine.assets.internal.data.DataValue;
import org.jspecify.annotations.Nullable;

/** What a Java type is to a data file or a save. Reading and writing both go by this. */
final class DataType {
  /** The field that says which record of a sealed interface a table holds. */
  static final String KIND = "is";

  /** What a component may be, as words for a message. */
  static final String SUPPORTED =
      "a boolean, number, char, String, enum, Color, record, sealed interface, array, List, Set, Map or Optional";

  enum Form {
    TEXT(String.class),
    BOOLEAN(boolean.class, Boolean.class),
    CHAR(char.class, Character.class),
    BYTE(byte.class, Byte.class),
    SHORT(short.class, Short.class),
    INT(int.class, Integer.class),
    LONG(long.class, Long.class),
    FLOAT(float.class, Float.class),
    DOUBLE(double.class, Double.class),
    COLOR(Color.class),
    ENUM,
    RECORD,
    SEALED,
    ARRAY,
    LIST,
    SET,
    MAP,
    OPTIONAL,
    UNSUPPORTED;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<Class<?>> scalars;

    Form(Class<?>... scalars) {
      this.scalars = List.of(scalars);
    }
  }

  private static final Map<Class<?>, Form> CONTAINERS =
      Map.of(
          List.class, Form.LIST,
          Set.class, Form.SET,
          Map.class, Form.MAP,
          Optional.class, Form.OPTIONAL);

  /** The hidden records that release 0.1.0 could save, on the class path, and that must stay so. */
  private static final Set<String> KEPT = Set.of("Descriptor", "Touch", "Reported");

  final Type type;
  final Class<?> erased;
  final Form form;

  /** Those of a record, and otherwise none. */
  final List<RecordField> fields;

  /** The records that a sealed interface permits at any depth, or a record itself. */
  final List<Class<?>> kinds;

  /** The positions of the fields, by their own names and by their plain ones. */
  private final Map<String, Integer> positions = new HashMap<>();

  /** An enum's constants, likewise. */
  private final Map<String, Object> constants = new HashMap<>();

  private @Nullable RecordType opened;

  DataType(Type type) {
    this.type = type;
    erased = erased(type);
    kinds = kindsOf(erased);
    form = formOf(type, erased);
    fields = form == Form.RECORD ? Records.fields(erased) : List.of();
    for (int i = 0; i < fields.size(); i++) {
      positions.put(fields.get(i).name(), i);
      positions.putIfAbsent(DataValue.plainName(fields.get(i).name()), i);
    }
    if (form == Form.ENUM) {
      List<?> all = List.of(erased.getEnumConstants());
      all.forEach(each -> constants.put(DataValue.plainName(((Enum<?>) each).name()), each));
      all.forEach(each -> constants.put(((Enum<?>) each).name(), each));
    }
  }

  private static Form formOf(Type type, Class<?> erased) {
    if (type instanceof ParameterizedType) {
      return CONTAINERS.getOrDefault(erased, Form.UNSUPPORTED);
    } else if (erased.isArray()) {
      return Form.ARRAY;
    } else if (erased.isEnum()) {
      return Form.ENUM;
    }
    for (Form form : Form.values()) {
      if (form.scalars.contains(erased)) {
        return form;
      }
    }
    if (Records.isRecord(erased)) {
      return Form.RECORD;
    }
    return Records.permitted(erased).isEmpty() ? Form.UNSUPPORTED : Form.SEALED;
  }

  private static Class<?> erased(Type type) {
    if (type instanceof GenericArrayType array) {
      return erased(array.getGenericComponentType()).arrayType();
    }
    if (type instanceof ParameterizedType generic) {
      return erased(generic.getRawType());
    }
    return type instanceof Class<?> plain ? plain : Object.class;
  }

  private static List<Class<?>> kindsOf(Class<?> family) {
    return Records.isRecord(family)
        ? List.of(family)
        : Records.permitted(family).stream()
            .filter(
                member ->
                    !isHidden(member) || isHidden(family) || KEPT.contains(member.getSimpleName()))
            .flatMap(member -> kindsOf(member).stream())
            .distinct()
            .toList();
  }

  /** The records behind the engine's sealed types may change, so a game's files hold none. */
  private static boolean isHidden(Class<?> type) {
    return type.getName().startsWith("kinora.") && type.getName().contains(".internal.");
  }

  boolean isScalar() {
    return form == Form.ENUM || !form.scalars.isEmpty();
  }

  /** Returns the type of a map's keys. */
  Type key() {
    return ((ParameterizedType) type).getActualTypeArguments()[0];
  }

  /** Returns the type of what an array, a collection or an Optional holds, or of a map's values. */
  Type element() {
    if (type instanceof ParameterizedType generic) {
      return generic.getActualTypeArguments()[form == Form.MAP ? 1 : 0];
    }
    return type instanceof GenericArrayType array
        ? array.getGenericComponentType()
        : erased.getComponentType();
  }

  @Nullable Integer positionOf(String field) {
    return named(field, positions);
  }

  @Nullable Object constant(String name) {
    return named(name, constants);
  }

  private static <T> @Nullable T named(String name, Map<String, T> all) {
    T exact = all.get(name);
    return exact != null ? exact : all.get(DataValue.plainName(name));
  }

  /** Returns those of the {@link #kinds} that a text names. */
  List<Class<?>> kindsNamed(String name) {
    String sought = DataValue.plainName(name);
    return kinds.stream()
        .filter(kind -> DataValue.plainName(kind.getSimpleName()).equals(sought))
        .toList();
  }

  /** Returns the means to read and build this record, or null if no lookup reaches it. */
  @Nullable RecordType open(List<MethodHandles.Lookup> lookups) {
    if (opened == null) {
      opened = Records.open(erased, lookups);
    }
    return opened;
  }
}
