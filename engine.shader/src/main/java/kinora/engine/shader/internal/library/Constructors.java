package kinora.engine.shader.internal.library;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.TypedValue;

/** Makes values of one type from those of others. */
public final class Constructors {
  private final ScalarMath m;

  public Constructors(ScalarMath math) {
    m = math;
  }

  /** Converts a value that may stand for a type, and otherwise says what the type is for. */
  public TypedValue coerce(TypedValue value, GlslType type, String what, SourcePlace place) {
    if (!value.type.convertsTo(type)) {
      boolean castable = value.type.isPlain() && type.isPlain() && value.type.size == type.size;
      throw place.error(
          "%s must be %s, but is %s%s"
              .formatted(
                  what,
                  type.withArticle(),
                  value.type.withArticle(),
                  castable ? "; write " + type + "(...) around it" : ""));
    }
    return convert(value, type);
  }

  public TypedValue convert(TypedValue value, GlslType type) {
    return value.type.is(type)
        ? value
        : TypedValue.of(type, i -> m.convert(value.at(i), value.type.base, type.base));
  }

  public TypedValue construct(GlslType type, List<TypedValue> arguments, SourcePlace place) {
    if (type.hasSampler || type.size == 0) {
      throw place.error(type.withArticle() + " cannot be constructed");
    }
    return type.isPlain() ? plain(type, arguments, place) : aggregate(type, arguments, place);
  }

  private TypedValue aggregate(GlslType type, List<TypedValue> arguments, SourcePlace place) {
    int count = type.isArray() ? type.length() : type.fields.size();
    if (arguments.size() != count) {
      throw place.error(
          type + " is made of " + count + " values, but is given " + arguments.size());
    }
    List<Value> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      GlslType wanted = type.isArray() ? type.element() : type.fields.get(i).type();
      TypedValue value =
          coerce(arguments.get(i), wanted, "value " + (i + 1) + " of " + type, place);
      for (int part = 0; part < wanted.size; part++) {
        parts.add(value.at(part));
      }
    }
    return TypedValue.of(type, parts::get);
  }

  private TypedValue plain(GlslType type, List<TypedValue> arguments, SourcePlace place) {
    List<Value> parts = new ArrayList<>();
    boolean fits = true;
    for (TypedValue argument : arguments) {
      fits &= argument.type.isPlain() && parts.size() < type.size;
      for (int i = 0; fits && i < argument.type.size; i++) {
        parts.add(m.convert(argument.at(i), argument.type.base, type.base));
      }
    }
    if (fits && arguments.size() == 1) {
      TypedValue only = arguments.get(0);
      if (type.isMatrix() && (only.type.isMatrix() || only.type.isScalar())) {
        return TypedValue.of(
            type, i -> matrixPart(only, parts.get(0), i / type.rows, i % type.rows));
      } else if (only.type.isScalar()) {
        return TypedValue.of(type, i -> parts.get(0));
      }
    }
    if (!fits || parts.size() < type.size) {
      throw place.error(
          "%s, which has %d numbers, cannot be made from %s"
              .formatted(type.withArticle(), type.size, TypedValue.types(arguments)));
    }
    return TypedValue.of(type, parts::get);
  }

  private Value matrixPart(TypedValue from, Value first, int column, int row) {
    if (from.type.isScalar()) {
      return column == row ? first : m.real(0);
    }
    boolean within = column < from.type.columns && row < from.type.rows;
    return within ? from.at(column, row) : m.real(column == row ? 1 : 0);
  }
}
