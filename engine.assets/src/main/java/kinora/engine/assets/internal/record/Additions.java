package kinora.engine.assets.internal.record;

import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.assets.internal.record.DataType.Form;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a later form of a record has added to its plain values: a field, an enum's constant or
 * a kind of a sealed interface. It runs none of the game's code.
 */
public final class Additions {
  private final Map<Type, DataType> types = new HashMap<>();
  private @Nullable String first;
  private boolean lacking;

  private Additions() {}

  /**
   * Names the first addition, unless the values also lack a field and so are of some other form.
   * Added fields that are empty hold nothing to lose, and are removed.
   */
  public static Optional<String> in(Map<?, ?> fields, Class<?> record) {
    var additions = new Additions();
    additions.visit(fields, record);
    return additions.lacking ? Optional.empty() : Optional.ofNullable(additions.first);
  }

  private DataType typeOf(Type type) {
    return types.computeIfAbsent(type, DataType::new);
  }

  private void visit(@Nullable Object value, Type declared) {
    DataType type = typeOf(declared);
    if (type.form == Form.OPTIONAL) {
      visit(value, type.element());
    } else if (value instanceof String name) {
      if (type.form == Form.ENUM && type.constant(name) == null) {
        found("the " + type.erased.getSimpleName() + " " + name);
      }
    } else if (value instanceof List<?> items) {
      if (type.form == Form.ARRAY || type.form == Form.LIST || type.form == Form.SET) {
        items.forEach(item -> visit(item, type.element()));
      }
    } else if (value instanceof Map<?, ?> fields) {
      table(fields, type);
    }
  }

  private void table(Map<?, ?> fields, DataType type) {
    if (type.form == Form.RECORD) {
      record(fields, type, false);
    } else if (type.form == Form.MAP) {
      for (Map.Entry<?, ?> entry : fields.entrySet()) {
        visit(entry.getKey(), type.key());
        visit(entry.getValue(), type.element());
      }
    } else if (type.form == Form.SEALED && fields.get(DataType.KIND) instanceof String name) {
      List<Class<?>> kinds = type.kindsNamed(name);
      if (kinds.isEmpty()) {
        found("the " + type.erased.getSimpleName() + " " + name);
      } else {
        record(fields, typeOf(kinds.get(kinds.size() - 1)), true);
      }
    }
  }

  private void record(Map<?, ?> fields, DataType type, boolean namesItsKind) {
    long required = type.fields.stream().filter(this::isRequired).count();
    for (var entries = fields.entrySet().iterator(); entries.hasNext(); ) {
      Map.Entry<?, ?> field = entries.next();
      String name = String.valueOf(field.getKey());
      Integer position = type.positionOf(name);
      if (position != null) {
        RecordField known = type.fields.get(position);
        required -= isRequired(known) ? 1 : 0;
        visit(field.getValue(), known.genericType());
      } else if (field.getValue() == null) {
        entries.remove();
      } else if (!(namesItsKind && name.equals(DataType.KIND))) {
        found("the field " + type.erased.getSimpleName() + "." + name);
      }
    }
    lacking |= required > 0;
  }

  private boolean isRequired(RecordField field) {
    return typeOf(field.genericType()).form != Form.OPTIONAL;
  }

  private void found(String addition) {
    first = first == null ? addition : first;
  }
}
