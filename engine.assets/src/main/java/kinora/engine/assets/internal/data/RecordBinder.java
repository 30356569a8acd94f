package kinora.engine.assets.internal.data;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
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
import java.util.Set;
import java.util.function.Function;
import kinora.engine.api.scene.Color;
import org.jspecify.annotations.Nullable;

/** Makes records from a file's values, guessing at nothing. */
public final class RecordBinder {
  /** The field that says which record of a sealed interface a table holds. */
  public static final String KIND = "is";

  /** What a component may be, as words for a message. */
  public static final String TYPES =
      "a boolean, number, char, String, enum, Color, record, sealed interface, array, List, Set, Map or Optional";

  private static final Map<Class<?>, Function<DataValue, Object>> SCALARS =
      Map.of(
          String.class, DataValue::text,
          Boolean.class, DataValue::bool,
          Character.class, RecordBinder::toChar,
          Byte.class, value -> (byte) value.whole(Byte.MIN_VALUE, Byte.MAX_VALUE),
          Short.class, value -> (short) value.whole(Short.MIN_VALUE, Short.MAX_VALUE),
          Integer.class, value -> value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE),
          Long.class, value -> value.whole(Long.MIN_VALUE, Long.MAX_VALUE),
          Float.class, RecordBinder::toFloat,
          Double.class, DataValue::number,
          Color.class, DataValue::color);

  /** What is needed to make one kind of record; {@code positions} is keyed by plain names. */
  private record Recipe(
      List<RecordComponent> components, Map<String, Integer> positions, MethodHandle constructor) {}

  private final MethodHandles.Lookup lookup;
  private final Map<Class<?>, Recipe> recipes = new HashMap<>();

  public RecordBinder(MethodHandles.Lookup lookup) {
    this.lookup = lookup;
  }

  public Object bind(DataValue value, Type type) {
    if (type instanceof ParameterizedType generic) {
      return container(value, generic);
    }
    Type element = elementOf(type);
    if (element != null) {
      List<Object> items = items(value, element);
      Object array = Array.newInstance(erased(element), items.size());
      for (int i = 0; i < items.size(); i++) {
        Array.set(array, i, items.get(i));
      }
      return array;
    }
    if (type instanceof Class<?> plain) {
      var scalar = SCALARS.get(MethodType.methodType(plain).wrap().returnType());
      if (scalar != null) {
        return scalar.apply(value);
      }
      if (plain.isEnum()) {
        return constant(value, plain);
      }
      if (plain.isRecord()) {
        return record(value, plain);
      }
      if (plain.isSealed()) {
        Map<String, DataValue> rest = new LinkedHashMap<>(fields(value));
        rest.remove(KIND);
        return record(DataValue.table(value.place(), rest), kind(value.get(KIND), plain));
      }
    }
    throw unsupported(value, type);
  }

  /** Returns the type of an array's elements, or null for a type that is no array. */
  public static @Nullable Type elementOf(Type type) {
    if (type instanceof GenericArrayType array) {
      return array.getGenericComponentType();
    }
    return type instanceof Class<?> plain ? plain.getComponentType() : null;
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

  /** Returns the records that a sealed interface permits at any depth, or a record itself. */
  public static List<Class<?>> kinds(Class<?> family) {
    if (!family.isSealed()) {
      return family.isRecord() ? List.of(family) : List.of();
    }
    return Arrays.stream(family.getPermittedSubclasses())
        .flatMap(member -> kinds(member).stream())
        .distinct()
        .toList();
  }

  /** Returns the one record among a family's {@link #kinds} that a text names. */
  public static Class<?> kind(DataValue name, Class<?> family) {
    String sought = DataValue.plainName(name.text());
    List<Class<?>> found =
        kinds(family).stream()
            .filter(kind -> DataValue.plainName(kind.getSimpleName()).equals(sought))
            .toList();
    if (found.size() != 1) {
      throw name.expected(
          "exactly one of " + kinds(family).stream().map(Class::getSimpleName).toList());
    }
    return found.get(0);
  }

  private Object container(DataValue value, ParameterizedType type) {
    Type raw = type.getRawType();
    Type[] arguments = type.getActualTypeArguments();
    if (raw.equals(Optional.class)) {
      return value.isPresent() ? Optional.of(bind(value, arguments[0])) : Optional.empty();
    }
    if (raw.equals(List.class) || raw.equals(Set.class)) {
      List<Object> items = items(value, arguments[0]);
      return raw.equals(List.class)
          ? items
          : Collections.unmodifiableSet(new LinkedHashSet<>(items));
    }
    if (!raw.equals(Map.class)) {
      throw unsupported(value, type);
    }
    Map<Object, Object> map = new LinkedHashMap<>();
    fields(value)
        .forEach(
            (name, field) -> {
              Object key = bind(DataValue.untyped(field.place(), name), arguments[0]);
              if (map.put(key, bind(field, arguments[1])) != null) {
                throw field.fault("the key " + key + " is given twice");
              }
            });
    return Collections.unmodifiableMap(map);
  }

  private List<Object> items(DataValue value, Type type) {
    if (!value.isList()) {
      throw value.expected("a list");
    }
    return value.items().stream().map(item -> bind(item, type)).toList();
  }

  private static Object toChar(DataValue value) {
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

  private static Object toFloat(DataValue value) {
    float number = (float) value.number();
    if (!Float.isFinite(number)) {
      throw value.expected("a number that fits a float");
    }
    return number;
  }

  private static Object constant(DataValue value, Class<?> type) {
    Object near = null;
    for (Object constant : type.getEnumConstants()) {
      String name = ((Enum<?>) constant).name();
      if (name.equals(value.text())) {
        return constant;
      }
      if (DataValue.plainName(name).equals(DataValue.plainName(value.text()))) {
        near = constant;
      }
    }
    if (near == null) {
      throw value.expected("one of " + Arrays.toString(type.getEnumConstants()));
    }
    return near;
  }

  private Object record(DataValue value, Class<?> type) {
    Recipe recipe = recipes.computeIfAbsent(type, this::recipe);
    Map<Integer, DataValue> given = new HashMap<>();
    fields(value)
        .forEach(
            (name, field) -> {
              Integer position =
                  recipe.positions.getOrDefault(
                      name, recipe.positions.get(DataValue.plainName(name)));
              if (position == null && !name.equals("$schema")) {
                var names = recipe.components.stream().map(RecordComponent::getName).toList();
                throw field.fault(type.getSimpleName() + " has no such field; it has " + names);
              }
              if (position != null && given.put(position, field) != null) {
                throw field.fault("the field is given twice");
              }
            });
    Object[] arguments = new Object[recipe.components.size()];
    for (int i = 0; i < arguments.length; i++) {
      RecordComponent component = recipe.components.get(i);
      DataValue field = given.getOrDefault(i, value.get(component.getName()));
      arguments[i] = bind(field, component.getGenericType());
    }
    try {
      return recipe.constructor.invokeWithArguments(arguments);
    } catch (Error e) {
      throw e;
    } catch (Throwable e) {
      String reason = Objects.requireNonNullElse(e.getMessage(), e.toString());
      throw new BadValue(value.place(), type.getSimpleName() + " refused it: " + reason, e);
    }
  }

  private Recipe recipe(Class<?> type) {
    List<RecordComponent> components = List.of(type.getRecordComponents());
    Map<String, Integer> positions = new HashMap<>();
    Class<?>[] types = new Class<?>[components.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = components.get(i).getType();
      positions.put(components.get(i).getName(), i);
      positions.putIfAbsent(DataValue.plainName(components.get(i).getName()), i);
    }
    try {
      boolean own = type.getModule().equals(lookup.lookupClass().getModule());
      var access = own ? MethodHandles.privateLookupIn(type, lookup) : lookup;
      var constructor = access.findConstructor(type, MethodType.methodType(void.class, types));
      return new Recipe(components, positions, constructor.asFixedArity());
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          "cannot make a " + type.getName() + "; pass MethodHandles.lookup() from its own module",
          e);
    }
  }

  private static BadValue unsupported(DataValue value, Type type) {
    return value.fault("a " + type.getTypeName() + " cannot be read; use " + TYPES);
  }
}
