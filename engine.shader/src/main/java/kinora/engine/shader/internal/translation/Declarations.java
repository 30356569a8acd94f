package kinora.engine.shader.internal.translation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.text.Expr;
import kinora.engine.shader.internal.text.Stmt;
import kinora.engine.shader.internal.text.Stmt.Declarator;
import kinora.engine.shader.internal.text.Stmt.Qualifier;
import kinora.engine.shader.internal.text.Stmt.TypeName;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.TypedValue;
import org.jspecify.annotations.Nullable;

/** Translates types and variables. */
final class Declarations {
  /** A larger variable goes in memory, since an index would otherwise copy it there each time. */
  private static final int MOST_FIXED_PARTS = 16;

  private final Translation t;

  Declarations(Translation translation) {
    t = translation;
  }

  void declare(Stmt.Declare declaration) {
    Qualifier qualifier = declaration.qualifier();
    GlslType element = element(declaration.type());
    for (Declarator name : declaration.names()) {
      SourcePlace place = name.place();
      TypedValue value = name.value() == null ? null : t.expressions.value(name.value());
      GlslType given = value == null ? null : value.type;
      GlslType type = type(element, declaration.type(), name, given);
      if (value != null) {
        value = t.constructors.coerce(value, type, "the value of '" + name.name() + "'", place);
      }
      if (type.size == 0) {
        throw place.error("a variable cannot be void");
      } else if (qualifier == Qualifier.UNIFORM) {
        uniform(name, type, value);
      } else if (type.hasSampler) {
        throw place.error("a sampler must be a uniform or a parameter");
      } else if (qualifier == Qualifier.CONST && value == null) {
        throw place.error("the constant '" + name.name() + "' needs a value");
      } else {
        bind(name, type, value, qualifier == Qualifier.CONST, t.function != null);
      }
    }
  }

  private void uniform(Declarator name, GlslType type, @Nullable TypedValue value) {
    if (t.function != null) {
      throw name.place().error("a uniform must be declared outside every function");
    } else if (value != null && !value.isConstant()) {
      throw name.place().error("a uniform's first value must be constant");
    }
    int first = t.uniforms.add(name.name(), type, value, name.place());
    var storage = new PartStorage.InWords(t.code, first, name.name());
    t.scope.declare(name.name(), new Access(type, storage, t.code), name.place());
  }

  /**
   * Declares a variable, which starts as zero if it has no value, and returns it.
   *
   * @param mayFix whether the value can stand for it if it is never assigned to
   */
  Access bind(
      Declarator name,
      GlslType type,
      @Nullable TypedValue value,
      boolean constant,
      boolean mayFix) {
    SourcePlace place = name.place();
    String refusal =
        constant || type.hasSampler
            ? (constant ? "the constant '" : "the sampler '") + name.name() + "'"
            : null;
    PartStorage checked = t.findings.storages.get(name);
    boolean keeps = checked != null && !checked.assigned;
    boolean small = type.size <= MOST_FIXED_PARTS && !type.isArray();
    t.spend(type.size, place);
    Access variable;
    if (value != null
        && (type.hasSampler
            || ((constant || keeps) && value.isConstant())
            || (keeps && mayFix && small))) {
      variable = t.fixed(value, place, refusal == null ? name.name() : refusal);
    } else {
      variable =
          new Access(type, new PartStorage.InMemory(t.code, type.size, place, refusal), t.code);
      if (value == null) {
        t.clear(variable);
      } else {
        variable.write(value, t.code);
      }
    }
    if (t.checks) {
      t.findings.storages.put(name, variable.storage);
    }
    t.scope.declare(name.name(), variable, place);
    return variable;
  }

  /**
   * Keeps a declaration's variables in memory, since a jump to a later case passes their values.
   */
  void keepInMemory(Stmt.Declare declaration) {
    for (Declarator name : declaration.names()) {
      PartStorage checked = t.findings.storages.get(name);
      if (checked != null) {
        checked.assigned = true;
      }
    }
  }

  /** Returns the type without its square brackets, having declared it if it is a struct. */
  GlslType element(TypeName type) {
    List<Stmt.Declare> fields = type.fields();
    if (fields == null) {
      GlslType known = t.scope.type(type.name());
      if (known == null) {
        String hint = type.name().contains("sampler") ? "; the only sampler is sampler2D" : "";
        throw type.place().error("'" + type.name() + "' is not a type" + hint);
      }
      return known;
    }
    Map<String, GlslType> members = new LinkedHashMap<>();
    for (Stmt.Declare field : fields) {
      GlslType element = element(field.type());
      for (Declarator name : field.names()) {
        t.spend(1, name.place());
        if (name.value() != null
            || members.put(name.name(), type(element, field.type(), name, null)) != null) {
          throw name.place().error("a field needs a name of its own, and has no value");
        }
      }
    }
    GlslType struct =
        t.findings.structs.computeIfAbsent(
            type, key -> GlslType.struct(type.name(), members, type.place()));
    t.scope.declare(type.name(), struct, type.place());
    return struct;
  }

  /** Returns a name's whole type. Empty square brackets take their length from its value's. */
  GlslType type(GlslType element, TypeName type, Declarator name, @Nullable GlslType value) {
    GlslType inner = value;
    for (int i = 0; i < name.lengths().size() && inner != null; i++) {
      inner = inner.isArray() ? inner.element() : null;
    }
    return arrayOf(arrayOf(element, type.lengths(), inner), name.lengths(), value);
  }

  GlslType arrayOf(GlslType element, List<Expr> lengths, @Nullable GlslType value) {
    if (lengths.isEmpty()) {
      return element;
    }
    Expr length = lengths.get(0);
    GlslType like = value != null && value.isArray() ? value : null;
    GlslType inner =
        arrayOf(element, lengths.subList(1, lengths.size()), like == null ? null : like.element());
    if (!(length instanceof Expr.Blank)) {
      return inner.array(t.expressions.constant(length, "an array's length"), length.place());
    } else if (like == null) {
      throw length.place().error("this array needs a length, or an array as its value");
    }
    return inner.array(like.length(), length.place());
  }
}
