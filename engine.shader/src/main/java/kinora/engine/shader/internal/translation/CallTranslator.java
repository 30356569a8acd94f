package kinora.engine.shader.internal.translation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.library.BuiltInFunctions;
import kinora.engine.shader.internal.library.GlslOperators;
import kinora.engine.shader.internal.text.Expr;
import kinora.engine.shader.internal.text.Stmt;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.TypedValue;
import org.jspecify.annotations.Nullable;

/** Translates functions, and calls of every kind. */
final class CallTranslator {
  private static final int MOST_OVERLOADS = 256;

  private final Translation t;
  private final BuiltInFunctions builtIns;

  CallTranslator(Translation translation) {
    t = translation;
    builtIns = new BuiltInFunctions(t.math);
  }

  /** Declares a function, and checks its body if it has one. */
  void check(Stmt.Function syntax) {
    SourcePlace place = syntax.place();
    GlslType result =
        t.declarations.arrayOf(
            t.declarations.element(syntax.result()), syntax.result().lengths(), null);
    List<GlslType> types = new ArrayList<>();
    for (Stmt.Parameter parameter : syntax.parameters()) {
      GlslType type =
          t.declarations.type(
              t.declarations.element(parameter.type()), parameter.type(), parameter.name(), null);
      boolean out =
          parameter.qualifier() == Stmt.Qualifier.OUT
              || parameter.qualifier() == Stmt.Qualifier.INOUT;
      if (type.size == 0 || (out && type.hasSampler)) {
        throw parameter.type().place().error("this parameter cannot be " + type.withArticle());
      }
      types.add(type);
    }
    if (result.hasSampler) {
      throw place.error("a function cannot return a sampler");
    } else if (t.scope.type(syntax.name()) != null) {
      throw place.error("'" + syntax.name() + "' is a type, and cannot name a function");
    }
    UserFunction function = declare(syntax, result, types);
    if (syntax.body() != null) {
      function.syntax = syntax;
      function.globalsBefore = t.globals.size();
      t.code.open();
      List<TypedValue> unknown = new ArrayList<>();
      for (GlslType type : types) {
        t.spend(type.size, place);
        unknown.add(t.temporary(type, place).read(t.code));
      }
      run(function, unknown, new ArrayList<>());
      t.code.close();
      if (result.size > 0 && !function.returns) {
        throw place.error("'" + syntax.name() + "' must return " + result.withArticle());
      }
    }
  }

  private UserFunction declare(Stmt.Function syntax, GlslType result, List<GlslType> types) {
    List<UserFunction> overloads =
        t.findings.functions.computeIfAbsent(syntax.name(), name -> new ArrayList<>());
    var function = new UserFunction(syntax, result, types);
    for (UserFunction other : overloads) {
      if (other.takes(types)) {
        boolean agrees =
            other.result.is(result) && (syntax.body() == null || other.syntax.body() == null);
        for (int i = 0; i < types.size(); i++) {
          agrees &= other.reads(i) == function.reads(i) && other.writes(i) == function.writes(i);
        }
        if (!agrees) {
          throw syntax
              .place()
              .error(other + " is already declared, on line " + other.syntax.place().line());
        }
        return other;
      }
    }
    if (overloads.size() == MOST_OVERLOADS) {
      throw syntax.place().error("a function may have " + MOST_OVERLOADS + " overloads");
    }
    overloads.add(function);
    t.findings.inOrder.add(function);
    return function;
  }

  TypedValue call(Expr.Call call) {
    List<Access> places = new ArrayList<>();
    List<TypedValue> arguments = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      Access place = t.expressions.access(argument);
      places.add(place);
      arguments.add(place.read(t.code));
      t.spend(place.type.size, argument.place());
    }
    GlslType type = t.scope.type(call.name());
    if (type != null) {
      return t.constructors.construct(constructed(type, call, arguments), arguments, call.place());
    }
    UserFunction callee = t.checks ? closest(call, arguments, true) : t.findings.callees.get(call);
    TypedValue result = callee == null ? builtIn(call, arguments, places) : null;
    if (result != null) {
      return result;
    }
    callee = callee == null ? closest(call, arguments, false) : callee;
    if (callee == null || !call.lengths().isEmpty()) {
      throw call.place().error(noMatch(call.name(), arguments));
    }
    t.findings.callees.put(call, callee);
    return invoke(callee, arguments, places, call);
  }

  private GlslType constructed(GlslType element, Expr.Call call, List<TypedValue> arguments) {
    boolean counted =
        !call.lengths().isEmpty()
            && !arguments.isEmpty()
            && call.lengths().get(0) instanceof Expr.Blank;
    GlslType like = counted ? arguments.get(0).type.array(arguments.size(), call.place()) : null;
    return t.declarations.arrayOf(element, call.lengths(), like);
  }

  private @Nullable TypedValue builtIn(
      Expr.Call call, List<TypedValue> arguments, List<Access> places) {
    SourcePlace place = call.place();
    TypedValue result =
        call.lengths().isEmpty()
            ? builtIns.call(
                call.name(),
                arguments,
                sampler -> t.checks ? null : t.uniforms.sampler(sampler, place))
            : null;
    if (result == null || !call.name().equals("modf")) {
      return result;
    }
    Access whole = places.get(1);
    t.expressions.assign(
        whole, t.constructors.coerce(result, whole.type, "modf's whole part", place), place);
    return new GlslOperators(t.math).binary("-", arguments.get(0), result, place);
  }

  /** Returns the overload that needs the fewest conversions, if any takes the arguments. */
  private @Nullable UserFunction closest(
      Expr.Call call, List<TypedValue> arguments, boolean exact) {
    UserFunction best = null;
    int fewest = exact ? 1 : Integer.MAX_VALUE;
    boolean tied = false;
    for (UserFunction function : t.findings.functions.getOrDefault(call.name(), List.of())) {
      t.spend(arguments.size(), call.place());
      int conversions = conversions(function, arguments);
      tied = conversions < fewest ? false : tied || (conversions == fewest && best != null);
      if (conversions < fewest) {
        best = function;
        fewest = conversions;
      }
    }
    if (tied) {
      throw call.place()
          .error("more than one '" + call.name() + "' could take " + TypedValue.types(arguments));
    }
    return best;
  }

  private static int conversions(UserFunction function, List<TypedValue> arguments) {
    if (arguments.size() != function.parameters.size()) {
      return Integer.MAX_VALUE;
    }
    int count = 0;
    for (int i = 0; i < arguments.size(); i++) {
      GlslType given = arguments.get(i).type;
      GlslType wanted = function.parameters.get(i);
      if ((function.reads(i) && !given.convertsTo(wanted))
          || (function.writes(i) && !wanted.convertsTo(given))) {
        return Integer.MAX_VALUE;
      }
      count += given.is(wanted) ? 0 : 1;
    }
    return count;
  }

  private String noMatch(String name, List<TypedValue> arguments) {
    List<UserFunction> overloads = t.findings.functions.getOrDefault(name, List.of());
    if (overloads.isEmpty() && !BuiltInFunctions.has(name)) {
      return "no function '" + name + "' is declared above this";
    }
    String known =
        Stream.concat(
                overloads.stream().map(UserFunction::toString),
                BuiltInFunctions.nearestForms(name, arguments).stream())
            .limit(6)
            .collect(Collectors.joining(", "));
    return "'" + name + "' cannot take " + TypedValue.types(arguments) + "; there is " + known;
  }

  private TypedValue invoke(
      UserFunction callee, List<TypedValue> arguments, List<Access> places, Expr.Call call) {
    List<TypedValue> given = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      given.add(
          callee.reads(i)
              ? t.constructors.convert(arguments.get(i), callee.parameters.get(i))
              : arguments.get(i));
    }
    List<Access> parameters = new ArrayList<>();
    TypedValue result;
    if (t.checks) {
      if (t.function != null) {
        t.function.calls.putIfAbsent(callee, call.place());
      }
      callee.parameters.forEach(type -> parameters.add(t.temporary(type, call.place())));
      result = t.temporary(callee.result, call.place()).read(t.code);
    } else if (callee.syntax.body() == null) {
      throw call.place().error(callee + " is declared, but has no body");
    } else if (callee.globalsBefore > t.globals.size()) {
      throw call.place()
          .error(
              "a global's value cannot call "
                  + callee
                  + ", since other globals come before its body");
    } else {
      result = run(callee, given, parameters);
    }
    for (int i = 0; i < places.size(); i++) {
      if (callee.writes(i)) {
        TypedValue value =
            t.constructors.convert(parameters.get(i).read(t.code), places.get(i).type);
        t.expressions.assign(places.get(i), value, call.arguments().get(i).place());
      }
    }
    return result;
  }

  /** Writes out a function's body. It adds each parameter to a list, and returns the result. */
  TypedValue run(UserFunction function, List<TypedValue> arguments, List<Access> parameters) {
    NameScope scope = t.scope;
    JumpTargets jumps = t.jumps;
    UserFunction caller = t.function;
    t.scope = new NameScope(t.globals, function.globalsBefore);
    t.jumps = new JumpTargets(t.code);
    t.function = function;
    t.depth += Translation.CALL_DEPTH;
    for (int i = 0; i < arguments.size(); i++) {
      Stmt.Parameter parameter = function.syntax.parameters().get(i);
      TypedValue value = function.reads(i) ? arguments.get(i) : null;
      boolean constant = parameter.qualifier() == Stmt.Qualifier.CONST;
      parameters.add(
          t.declarations.bind(parameter.name(), function.parameters.get(i), value, constant, true));
    }
    TypedValue result = t.statements.body(function, Objects.requireNonNull(function.syntax.body()));
    t.scope = scope;
    t.jumps = jumps;
    t.function = caller;
    t.depth -= Translation.CALL_DEPTH;
    return result;
  }
}
