package kinora.engine.app.internal.json;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.RecordBinder;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a later form of a record has added to a tree: a field, an enum's constant or a kind of
 * a sealed interface. It runs none of the game's code.
 */
public final class Additions {
  private final Map<Class<?>, Map<String, Type>> components = new HashMap<>();
  private final Map<Class<?>, Set<String>> constants = new HashMap<>();
  private final Map<Class<?>, Map<String, Class<?>>> kinds = new HashMap<>();
  private @Nullable String first;
  private boolean lacking;

  private Additions() {}

  /**
   * Names the first addition, unless the tree also lacks a field and so is of some other form.
   * Added fields that are empty hold nothing to lose, and are removed from the tree.
   */
  public static Optional<String> in(Map<?, ?> fields, Class<?> record) {
    var additions = new Additions();
    additions.record(fields, record, false);
    return additions.lacking ? Optional.empty() : Optional.ofNullable(additions.first);
  }

  private void visit(@Nullable Object tree, Type type) {
    Type element = RecordBinder.elementOf(type);
    if (element != null) {
      items(tree, element);
    } else if (type instanceof ParameterizedType generic) {
      container(tree, generic.getRawType(), generic.getActualTypeArguments());
    } else if (type instanceof Class<?> plain) {
      if (plain.isEnum() && tree instanceof String name) {
        constant(name, plain);
      } else if (plain.isRecord() && tree instanceof Map<?, ?> fields) {
        record(fields, plain, false);
      } else if (plain.isSealed() && tree instanceof Map<?, ?> fields) {
        kind(fields, plain);
      }
    }
  }

  private void container(@Nullable Object tree, Type raw, Type[] arguments) {
    if (raw.equals(Optional.class)) {
      visit(tree, arguments[0]);
    } else if (raw.equals(Map.class) && tree instanceof Map<?, ?> entries) {
      entries.forEach(
          (key, item) -> {
            visit(key, arguments[0]);
            visit(item, arguments[1]);
          });
    } else {
      items(tree, arguments[0]);
    }
  }

  private void items(@Nullable Object tree, Type type) {
    if (tree instanceof List<?> items) {
      items.forEach(item -> visit(item, type));
    }
  }

  private void constant(String name, Class<?> type) {
    if (!constants
        .computeIfAbsent(type, Additions::constantsOf)
        .contains(DataValue.plainName(name))) {
      found("the " + type.getSimpleName() + " " + name);
    }
  }

  private void kind(Map<?, ?> fields, Class<?> family) {
    if (fields.get(RecordBinder.KIND) instanceof String name) {
      Class<?> kind =
          kinds.computeIfAbsent(family, Additions::kindsOf).get(DataValue.plainName(name));
      if (kind == null) {
        found("the " + family.getSimpleName() + " " + name);
      } else {
        record(fields, kind, true);
      }
    }
  }

  private void record(Map<?, ?> fields, Class<?> type, boolean namesItsKind) {
    Map<String, Type> known = components.computeIfAbsent(type, Additions::componentsOf);
    long required = known.values().stream().filter(Additions::isRequired).count();
    for (var entries = fields.entrySet().iterator(); entries.hasNext(); ) {
      Map.Entry<?, ?> field = entries.next();
      String name = String.valueOf(field.getKey());
      Type component = componentNamed(name, known);
      if (component != null) {
        required -= isRequired(component) ? 1 : 0;
        visit(field.getValue(), component);
      } else if (field.getValue() == null) {
        entries.remove();
      } else if (!(namesItsKind && name.equals(RecordBinder.KIND))) {
        found("the field " + type.getSimpleName() + "." + name);
      }
    }
    lacking |= required > 0;
  }

  private void found(String addition) {
    first = first == null ? addition : first;
  }

  private static @Nullable Type componentNamed(String name, Map<String, Type> known) {
    Type exact = known.get(name);
    return exact != null
        ? exact
        : known.keySet().stream()
            .filter(each -> DataValue.plainName(each).equals(DataValue.plainName(name)))
            .findFirst()
            .map(known::get)
            .orElse(null);
  }

  private static boolean isRequired(Type type) {
    return !(type instanceof ParameterizedType generic
        && generic.getRawType().equals(Optional.class));
  }

  private static Map<String, Type> componentsOf(Class<?> record) {
    return Stream.of(record.getRecordComponents())
        .collect(Collectors.toMap(RecordComponent::getName, RecordComponent::getGenericType));
  }

  private static Set<String> constantsOf(Class<?> type) {
    return Stream.of(type.getEnumConstants())
        .map(constant -> DataValue.plainName(((Enum<?>) constant).name()))
        .collect(Collectors.toSet());
  }

  private static Map<String, Class<?>> kindsOf(Class<?> family) {
    Map<String, Class<?>> named = new HashMap<>();
    RecordBinder.kinds(family)
        .forEach(kind -> named.put(DataValue.plainName(kind.getSimpleName()), kind));
    return named;
  }
}
