package kinora.engine.shader.internal.library;

import java.util.Map;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.GlslType.Base;
import kinora.engine.shader.internal.type.TypedValue;
import org.jspecify.annotations.Nullable;

/** The operators that always compute both sides. */
public final class GlslOperators {
  private static final Map<String, String> FOR_FLOATS =
      Map.of("%", "; use mod(x, y)", "^", "; use pow(x, y)");

  private final ScalarMath m;
  private final Constructors constructors;

  public GlslOperators(ScalarMath math) {
    m = math;
    constructors = new Constructors(math);
  }

  public TypedValue unary(String operator, TypedValue a, SourcePlace place) {
    Base base = a.type.base;
    if (!(operator.equals("!")
        ? a.type.is(GlslType.BOOL)
        : operator.equals("~") ? base.isWhole() : base.isNumber())) {
      throw place.error("'" + operator + "' cannot take " + a.type.withArticle());
    }
    return TypedValue.of(
        a.type,
        i ->
            switch (operator) {
              case "!" -> m.not(a.at(i));
              case "~" -> m.bits(ShaderOp.BIT_XOR, a.at(i), -1);
              case "+" -> a.at(i);
              default ->
                  base.isWhole()
                      ? m.code.op(ShaderOp.INT_SUBTRACT, m.code.integer(0), a.at(i))
                      : m.negate(a.at(i));
            });
  }

  public TypedValue binary(String operator, TypedValue a, TypedValue b, SourcePlace place) {
    TypedValue result =
        switch (operator) {
          case "==", "!=" -> equality(operator, a, b);
          case "^^" -> a.type.is(GlslType.BOOL) ? equality("!=", a, b) : null;
          default ->
              a.type.base.isNumber() && b.type.base.isNumber() ? numeric(operator, a, b) : null;
        };
    if (result == null) {
      boolean real = a.type.base == Base.FLOAT || b.type.base == Base.FLOAT;
      throw place.error(
          "'%s' cannot take %s and %s%s"
              .formatted(
                  operator,
                  a.type.withArticle(),
                  b.type.withArticle(),
                  real ? FOR_FLOATS.getOrDefault(operator, "") : ""));
    }
    return result;
  }

  private @Nullable TypedValue equality(String operator, TypedValue a, TypedValue b) {
    GlslType type = a.type.convertsTo(b.type) ? b.type : a.type;
    if (!b.type.convertsTo(type) || type.hasSampler || type.size == 0) {
      return null;
    }
    TypedValue left = constructors.convert(a, type);
    TypedValue right = constructors.convert(b, type);
    Value equal = m.code.truth(true);
    for (int i = 0; i < type.size; i++) {
      equal =
          m.code.op(ShaderOp.AND, equal, m.compare("==", type.baseAt(i), left.at(i), right.at(i)));
    }
    return new TypedValue(GlslType.BOOL, operator.equals("==") ? equal : m.not(equal));
  }

  private @Nullable TypedValue numeric(String operator, TypedValue a, TypedValue b) {
    boolean shifts = operator.equals("<<") || operator.equals(">>");
    Base common = a.type.base.compareTo(b.type.base) < 0 ? a.type.base : b.type.base;
    Base base = shifts ? a.type.base : common;
    if ((shifts || "%&|^".contains(operator)) && !common.isWhole()) {
      return null;
    }
    TypedValue left = as(a, base);
    TypedValue right = as(b, base);
    boolean scalar = a.type.isScalar() || b.type.isScalar();
    if (!shifts && "<=>=".contains(operator)) {
      return a.type.isScalar() && b.type.isScalar()
          ? new TypedValue(GlslType.BOOL, m.compare(operator, base, left.at(0), right.at(0)))
          : null;
    } else if (operator.equals("*") && !scalar && (a.type.isMatrix() || b.type.isMatrix())) {
      return a.type.length() == b.type.rows ? new VectorFunctions(m).product(left, right) : null;
    } else if (!scalar && !left.type.is(right.type)) {
      return null;
    }
    return TypedValue.of(
        a.type.isScalar() ? right.type : left.type,
        i -> m.arithmetic(operator, base, left.at(i), right.at(i)));
  }

  private TypedValue as(TypedValue value, Base base) {
    return value.type.base == base
        ? value
        : constructors.convert(value, GlslType.of(base, value.type.size));
  }
}
