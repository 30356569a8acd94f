package kinora.engine.app.internal.json;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.assets.internal.data.RecordBinder;
import org.jspecify.annotations.Nullable;

/** Copies a game's records into a tree, and refuses whatever could not be read back. */
public final class RecordWriter {
  private static final int DEEPEST = 100;
  private static final Set<Class<?>> SCALARS =
      Set.of(
          String.class,
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          Color.class);

  private record Part(String name, Type type, MethodHandle getter) {}

  private final MethodHandles.Lookup lookup;
  private final Map<Class<?>, List<Part>> parts = new HashMap<>();
  private int valuesLeft;

  public RecordWriter(MethodHandles.Lookup lookup) {
    this.lookup = lookup;
  }

  /** Returns a record's fields. It stops as soon as they are past {@link Trees#MOST_VALUES}. */
  public Map<String, Object> write(Record value) throws TooLarge {
    valuesLeft = Trees.MOST_VALUES;
    Map<String, Object> fields = new LinkedHashMap<>();
    addFields(fields, value, value.getClass().getSimpleName(), 0);
    return fields;
  }

  /** Returns a plain value as a String, a Long, a Double or a Boolean. */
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

  private Object tree(@Nullable Object value, Type type, String place, int depth) throws TooLarge {
    count();
    if (value == null) {
      throw new IllegalArgumentException(
          place + " is null, which cannot be saved; use an Optional");
    }
    if (depth > DEEPEST) {
      throw new IllegalArgumentException(place + " nests past the limit of " + DEEPEST);
    }
    if (type instanceof ParameterizedType generic) {
      return container(value, generic, place, depth + 1);
    }
    Type element = RecordBinder.elementOf(type);
    if (element != null) {
      Iterator<Object> items =
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).iterator();
      return list(items, element, place + "[]", depth + 1);
    }
    if (type instanceof Class<?> plain) {
      if (isScalar(plain)) {
        return scalar(value, place);
      }
      if (value instanceof Record
          && (plain.isRecord() || RecordBinder.kinds(plain).contains(value.getClass()))) {
        Map<String, Object> fields = new LinkedHashMap<>(Trees.FEW_FIELDS);
        if (!plain.isRecord()) {
          count();
          fields.put(RecordBinder.KIND, value.getClass().getSimpleName());
        }
        addFields(fields, value, place, depth + 1);
        return fields;
      }
    }
    throw unsupported(type, place);
  }

  private void count() throws TooLarge {
    if (--valuesLeft < 0) {
      throw Trees.tooManyValues();
    }
  }

  private List<Object> list(Iterator<?> items, Type type, String place, int depth) throws TooLarge {
    var trees = new ArrayList<Object>();
    while (items.hasNext()) {
      trees.add(tree(items.next(), type, place, depth));
    }
    trees.trimToSize();
    return trees;
  }

  @SuppressWarnings("NullAway") // An empty Optional is JSON's null.
  private Object container(Object value, ParameterizedType type, String place, int depth)
      throws TooLarge {
    Type raw = type.getRawType();
    Type[] arguments = type.getActualTypeArguments();
    if (raw.equals(Optional.class)) {
      return optional((Optional<?>) value, arguments[0], place, depth);
    }
    if (raw.equals(List.class) || raw.equals(Set.class)) {
      return list(((Collection<?>) value).iterator(), arguments[0], place + "[]", depth);
    }
    if (!raw.equals(Map.class) || !(arguments[0] instanceof Class<?> keys && isScalar(keys))) {
      throw unsupported(type, place);
    }
    Map<String, Object> fields = new LinkedHashMap<>(Trees.FEW_FIELDS);
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
      String key = scalar(entry.getKey(), "a key of " + place).toString();
      fields.put(key, tree(entry.getValue(), arguments[1], place + "." + key, depth));
    }
    return fields;
  }

  private @Nullable Object optional(Optional<?> value, Type type, String place, int depth)
      throws TooLarge {
    if (value.isEmpty()) {
      return null;
    }
    valuesLeft++; // What it holds takes its place.
    return tree(value.get(), type, place, depth);
  }

  private void addFields(Map<String, Object> fields, Object record, String place, int depth)
      throws TooLarge {
    for (Part part : parts.computeIfAbsent(record.getClass(), this::partsOf)) {
      Object value;
      try {
        value = part.getter.invoke(record);
      } catch (RuntimeException | Error e) {
        throw e;
      } catch (Throwable e) {
        throw new IllegalStateException(place + "." + part.name + " cannot be read", e);
      }
      if (fields.put(part.name, tree(value, part.type, place + "." + part.name, depth)) != null) {
        throw new IllegalArgumentException(
            place + "." + part.name + " hides the name of its record; rename it");
      }
    }
  }

  private List<Part> partsOf(Class<?> type) {
    try {
      boolean own = type.getModule().equals(lookup.lookupClass().getModule());
      MethodHandles.Lookup access = own ? MethodHandles.privateLookupIn(type, lookup) : lookup;
      List<Part> found = new ArrayList<>();
      for (RecordComponent component : type.getRecordComponents()) {
        found.add(
            new Part(
                component.getName(),
                component.getGenericType(),
                access.unreflect(component.getAccessor())));
      }
      return found;
    } catch (IllegalAccessException e) {
      throw new IllegalArgumentException(
          "A "
              + type.getName()
              + " cannot be saved; give AppConfig.of the MethodHandles.lookup() of its module",
          e);
    }
  }

  private static boolean isScalar(Class<?> type) {
    return type.isEnum() || SCALARS.contains(MethodType.methodType(type).wrap().returnType());
  }

  private static IllegalArgumentException unsupported(Type type, String place) {
    return new IllegalArgumentException(
        place
            + " is a "
            + type.getTypeName()
            + ", which cannot be saved; use "
            + RecordBinder.TYPES);
  }
}
