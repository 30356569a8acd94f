package kinora.engine.shader.internal.translation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.text.Stmt;
import kinora.engine.shader.internal.type.GlslType;

/** One overload of a function of the source. */
final class UserFunction {
  final GlslType result;
  final List<GlslType> parameters;

  /** What it calls, and where it first does. */
  final Map<UserFunction, SourcePlace> calls = new LinkedHashMap<>();

  /** Its definition, or until that its prototype. */
  Stmt.Function syntax;

  /** How many global names come before its definition, which sees no others. */
  int globalsBefore;

  boolean returns;

  UserFunction(Stmt.Function syntax, GlslType result, List<GlslType> parameters) {
    this.syntax = syntax;
    this.result = result;
    this.parameters = parameters;
  }

  boolean takes(List<GlslType> types) {
    boolean same = types.size() == parameters.size();
    for (int i = 0; same && i < types.size(); i++) {
      same = types.get(i).is(parameters.get(i));
    }
    return same;
  }

  boolean reads(int parameter) {
    return syntax.parameters().get(parameter).qualifier() != Stmt.Qualifier.OUT;
  }

  boolean writes(int parameter) {
    return !reads(parameter)
        || syntax.parameters().get(parameter).qualifier() == Stmt.Qualifier.INOUT;
  }

  @Override
  public String toString() {
    return syntax.name() + GlslType.list(parameters);
  }
}
