package kinora.engine.shader.internal.translation;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.library.GlslOperators;
import kinora.engine.shader.internal.text.Expr;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.TypedValue;

/** Translates expressions, from left to right. */
final class ExprTranslator {
  private static final List<String> SWIZZLES = List.of("xyzw", "rgba", "stpq");

  /** The steps of a choice that are done for every pixel, which keeps a constant one constant. */
  private static final int MOST_EAGER_STEPS = 16;

  private final Translation t;
  private final CodeBuilder code;
  private final GlslOperators operators;

  ExprTranslator(Translation translation) {
    t = translation;
    code = t.code;
    operators = new GlslOperators(t.math);
  }

  TypedValue value(Expr expression) {
    t.enter(expression.place());
    TypedValue value = compute(expression);
    t.spend(value.type.size, expression.place());
    t.leave();
    return value;
  }

  Value condition(Expr expression) {
    return truth(value(expression), expression.place());
  }

  int constant(Expr expression, String what) {
    Integer checked = t.findings.constants.get(expression);
    if (checked != null) {
      t.spend(1, expression.place());
      return checked;
    }
    TypedValue value = value(expression);
    if (!value.type.isScalar() || !value.type.base.isWhole() || !value.isConstant()) {
      throw expression.place().error(what + " must be a constant int");
    }
    t.findings.constants.put(expression, value.at(0).immediate);
    return value.at(0).immediate;
  }

  /** Returns what an expression names. Any other value gives something that can only be read. */
  Access access(Expr expression) {
    SourcePlace place = expression.place();
    t.enter(place);
    Access access;
    if (expression instanceof Expr.Name name) {
      access = t.scope.variable(name.name());
      if (access == null) {
        throw place.error("'" + name.name() + "' is not declared");
      }
    } else if (expression instanceof Expr.Index index) {
      access = element(access(index.base()), value(index.index()), place);
    } else if (expression instanceof Expr.Member member) {
      access = member(access(member.base()), member.name(), place);
    } else {
      access = t.fixed(value(expression), place, "the result of an expression");
    }
    t.leave();
    return access;
  }

  void assign(Access target, TypedValue value, SourcePlace place) {
    target.requireWritable(place);
    target.storage.assigned = true;
    target.write(value, code);
  }

  private TypedValue compute(Expr expression) {
    SourcePlace place = expression.place();
    if (expression instanceof Expr.Literal literal) {
      GlslType type = Objects.requireNonNull(GlslType.named(literal.type()));
      return new TypedValue(type, code.constant(type.base.kind(), literal.bits()));
    } else if (expression instanceof Expr.Chain chain) {
      TypedValue result = value(chain.first());
      for (Expr.Link link : chain.links()) {
        result = link(result, link);
      }
      return result;
    } else if (expression instanceof Expr.Call call) {
      return t.calls.call(call);
    } else if (expression instanceof Expr.Unary unary) {
      return operators.unary(unary.operator(), value(unary.operand()), place);
    } else if (expression instanceof Expr.Assign assignment) {
      return assignment(assignment);
    } else if (expression instanceof Expr.Count count) {
      Access target = access(count.target());
      TypedValue before = target.read(code);
      var one = new TypedValue(GlslType.INT, code.integer(1));
      TypedValue after = operators.binary(count.operator(), before, one, place);
      assign(target, after, place);
      return count.after() ? before : after;
    } else if (expression instanceof Expr.Choice choice) {
      return choose(
          condition(choice.condition()),
          () -> value(choice.then()),
          () -> value(choice.otherwise()),
          place);
    } else if (expression instanceof Expr.Length length) {
      return new TypedValue(GlslType.INT, code.integer(length(access(length.base()).type, place)));
    } else if (expression instanceof Expr.Blank) {
      throw place.error("expected an index");
    }
    return access(expression).read(code);
  }

  private TypedValue link(TypedValue left, Expr.Link link) {
    String operator = link.operator();
    if (operator.equals(",")) {
      return value(link.operand());
    } else if (!operator.equals("&&") && !operator.equals("||")) {
      return operators.binary(operator, left, value(link.operand()), link.place());
    }
    boolean and = operator.equals("&&");
    Supplier<TypedValue> right = () -> new TypedValue(GlslType.BOOL, condition(link.operand()));
    Supplier<TypedValue> settled = () -> new TypedValue(GlslType.BOOL, code.truth(!and));
    return choose(
        truth(left, link.place()), and ? right : settled, and ? settled : right, link.place());
  }

  private TypedValue assignment(Expr.Assign assignment) {
    SourcePlace place = assignment.place();
    Access target = access(assignment.target());
    TypedValue value = value(assignment.value());
    if (!assignment.operator().isEmpty()) {
      value = operators.binary(assignment.operator(), target.read(code), value, place);
    }
    value = t.constructors.coerce(value, target.type, "what is assigned here", place);
    assign(target, value, place);
    return value;
  }

  private TypedValue choose(
      Value test, Supplier<TypedValue> then, Supplier<TypedValue> otherwise, SourcePlace place) {
    code.open();
    TypedValue yes = then.get();
    List<ShaderStep> yesSteps = code.close();
    code.open();
    TypedValue no = otherwise.get();
    List<ShaderStep> noSteps = code.close();
    GlslType type = yes.type.convertsTo(no.type) ? no.type : yes.type;
    if (!no.type.convertsTo(type)) {
      throw place.error(
          "the sides of '?' are " + yes.type.withArticle() + " and " + no.type.withArticle());
    } else if (test.isConstant()) {
      code.append(test.is(1) ? yesSteps : noSteps);
      return t.constructors.convert(test.is(1) ? yes : no, type);
    } else if (isEager(yesSteps) && isEager(noSteps)) {
      code.append(yesSteps);
      code.append(noSteps);
      TypedValue a = t.constructors.convert(yes, type);
      TypedValue b = t.constructors.convert(no, type);
      return TypedValue.of(type, i -> code.select(test, a.at(i), b.at(i)));
    }
    Access result = t.temporary(type, place);
    code.branch(test, storing(yesSteps, yes, result), storing(noSteps, no, result));
    return result.read(code);
  }

  private static boolean isEager(List<ShaderStep> steps) {
    return steps.size() <= MOST_EAGER_STEPS
        && steps.stream()
            .allMatch(step -> step instanceof Value value && value.op != ShaderOp.SAMPLE);
  }

  private List<ShaderStep> storing(List<ShaderStep> steps, TypedValue value, Access result) {
    code.open();
    code.append(steps);
    result.write(t.constructors.convert(value, result.type), code);
    return code.close();
  }

  private Value truth(TypedValue value, SourcePlace place) {
    return t.constructors.coerce(value, GlslType.BOOL, "a condition", place).at(0);
  }

  private Access element(Access whole, TypedValue index, SourcePlace place) {
    int length = length(whole.type, place);
    if (!index.type.isScalar() || !index.type.base.isWhole()) {
      throw place.error("an index must be an int, but is " + index.type.withArticle());
    }
    return whole.element(t.math.clampIndex(index.type.base, index.at(0), length), code);
  }

  private static int length(GlslType type, SourcePlace place) {
    if (type.length() == 0) {
      throw place.error(type.withArticle() + " has no elements");
    }
    return type.length();
  }

  private static Access member(Access whole, String name, SourcePlace place) {
    GlslType.Field field = whole.type.field(name);
    if (field != null) {
      return whole.field(field);
    }
    if (whole.type.isScalarOrVector() && name.length() <= 4) {
      for (String letters : SWIZZLES) {
        String own = letters.substring(0, whole.type.size);
        if (name.chars().allMatch(letter -> own.indexOf(letter) >= 0)) {
          return whole.swizzle(name.chars().map(own::indexOf).toArray());
        }
      }
    }
    throw place.error(whole.type.withArticle() + " has no '" + name + "'");
  }
}
