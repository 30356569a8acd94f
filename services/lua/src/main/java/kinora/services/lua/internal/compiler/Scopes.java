package kinora.services.lua.internal.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.services.lua.internal.code.Operand;
import kinora.services.lua.internal.code.ValueOrigin;
import org.jspecify.annotations.Nullable;

/** The variables that one function can see: its own locals, and its upvalues. */
final class Scopes {
  static final String ENVIRONMENT = "_ENV";
  private static final int MOST_LOCALS = 200;
  private static final int MOST_UPVALUES = 255;

  private final @Nullable Scopes parent;

  /** The innermost variable of each name, shared by all the functions of a script. */
  private final Map<String, Variable> visible;

  private final List<Variable> locals = new ArrayList<>();
  private final List<Operand> captures = new ArrayList<>();
  private final BitSet capturedLocals = new BitSet();

  /** By name, which is enough: the scopes outside do not change while a function is compiled. */
  private final Map<String, Operand> upvalues = new HashMap<>();

  /** A local variable, and the one of the same name that it hides. */
  private record Variable(String name, Scopes owner, int register, @Nullable Variable hidden) {}

  Scopes(@Nullable Scopes parent) {
    this.parent = parent;
    visible = parent == null ? new HashMap<>() : parent.visible;
  }

  /** Returns the number of locals in scope, which are in the lowest registers. */
  int count() {
    return locals.size();
  }

  String name(int local) {
    return locals.get(local).name;
  }

  List<Operand> captures() {
    return List.copyOf(captures);
  }

  void declare(String name, int line) {
    if (count() == MOST_LOCALS) {
      throw new SyntaxError(line, "too many local variables (limit is " + MOST_LOCALS + ")");
    }
    var variable = new Variable(name, this, count(), visible.get(name));
    visible.put(name, variable);
    locals.add(variable);
  }

  boolean anyCapturedFrom(int first) {
    return capturedLocals.length() > first;
  }

  void dropFrom(int first) {
    while (count() > first) {
      Variable last = locals.remove(count() - 1);
      capturedLocals.clear(last.register);
      visible.compute(last.name, (name, current) -> last.hidden);
    }
  }

  /** Returns a local or an upvalue, or null for a global. */
  @Nullable Operand find(String name, int line) {
    Variable variable = visible.get(name);
    return variable == null ? null : reach(variable, line);
  }

  private Operand reach(Variable variable, int line) {
    if (variable.owner.equals(this)) {
      return Operand.ofRegister(variable.register, new ValueOrigin("local", variable.name));
    }
    Operand upvalue = upvalues.get(variable.name);
    if (upvalue == null) {
      if (captures.size() == MOST_UPVALUES) {
        throw new SyntaxError(line, "too many upvalues (limit is " + MOST_UPVALUES + ")");
      }
      variable.owner.capturedLocals.set(variable.register);
      upvalue = Operand.ofUpvalue(captures.size(), new ValueOrigin("upvalue", variable.name));
      captures.add(requireNonNull(parent).reach(variable, line));
      upvalues.put(variable.name, upvalue);
    }
    return upvalue;
  }
}
