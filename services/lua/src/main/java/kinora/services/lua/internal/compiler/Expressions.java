package kinora.services.lua.internal.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import kinora.services.lua.internal.code.Instruction;
import kinora.services.lua.internal.code.Opcode;
import kinora.services.lua.internal.code.Operand;
import kinora.services.lua.internal.code.ValueOrigin;
import kinora.services.lua.internal.compiler.Expression.Concat;
import kinora.services.lua.internal.compiler.Expression.Constant;
import kinora.services.lua.internal.compiler.Expression.Constructor;
import kinora.services.lua.internal.compiler.Expression.Field;
import kinora.services.lua.internal.compiler.Expression.FunctionBody;
import kinora.services.lua.internal.compiler.Expression.Name;
import kinora.services.lua.internal.compiler.Expression.Parenthesized;
import kinora.services.lua.internal.compiler.Expression.Path;
import org.jspecify.annotations.Nullable;

/** Compiles expressions into registers. */
final class Expressions {
  /** How many items of a constructor wait in registers. */
  private static final int BATCH = 50;

  private final CodeEmitter out;
  final Operators operators;
  final AccessChains paths;

  Expressions(CodeEmitter out) {
    this.out = out;
    operators = new Operators(out, this);
    paths = new AccessChains(out, this);
  }

  /** Puts one value in a register. If that is a local's, only the last step writes to it. */
  void into(Expression expression, int destination) {
    int top = out.top();
    if (expression instanceof Constant constant) {
      out.move(destination, out.constant(constant.value()));
    } else if (expression instanceof Name name) {
      variable(name, destination);
    } else if (expression instanceof Parenthesized parentheses) {
      into(parentheses.inner(), destination);
    } else if (expression instanceof Path path) {
      paths.into(path, destination);
    } else if (expression instanceof Constructor constructor) {
      constructor(constructor, destination);
    } else if (expression instanceof Concat concat) {
      concat(concat, destination);
    } else if (expression instanceof FunctionBody function) {
      int child = out.addChild(Compiler.compile(function, out));
      out.emit(Opcode.CLOSURE, destination, function.endLine()).extra = child;
    } else if (expression instanceof Expression.Varargs) {
      out.emit(Opcode.VARARGS, destination).extra = 1;
    } else {
      operators.into(expression, destination);
    }
    out.setTop(top);
  }

  private void variable(Name name, int destination) {
    Operand variable = out.scopes.find(name.name(), name.line());
    out.line = name.line();
    if (variable != null) {
      out.move(destination, variable);
    } else {
      out.emit(Opcode.GET, destination).reading(environment(name), out.constant(name.name()));
    }
  }

  Operand environment(Name global) {
    return requireNonNull(out.scopes.find(Scopes.ENVIRONMENT, global.line()));
  }

  /** Returns a constant or a local as it is, and anything else in a new register. */
  Operand operand(Expression expression) {
    Operand direct = direct(expression);
    return direct != null ? direct : pushed(expression);
  }

  /** Returns a constant or a local as it is, and anything else in the given register. */
  Operand operand(Expression expression, int register) {
    Operand direct = direct(expression);
    if (direct != null) {
      return direct;
    }
    into(expression, register);
    return Operand.ofRegister(register, origin(expression));
  }

  private @Nullable Operand direct(Expression expression) {
    if (expression instanceof Constant constant) {
      return out.constant(constant.value());
    }
    Operand variable = variable(bare(expression));
    return variable != null && variable.register() >= 0 ? variable : null;
  }

  /** Returns the local or upvalue that an expression names, or null. */
  @Nullable Operand variable(Expression expression) {
    return expression instanceof Name name ? out.scopes.find(name.name(), name.line()) : null;
  }

  Operand pushed(Expression expression) {
    int register = out.push();
    into(expression, register);
    return Operand.ofRegister(register, origin(expression));
  }

  static Expression bare(Expression expression) {
    Expression bare = expression;
    while (bare instanceof Parenthesized parentheses) {
      bare = parentheses.inner();
    }
    return bare;
  }

  private @Nullable ValueOrigin origin(Expression expression) {
    Expression bare = bare(expression);
    if (bare instanceof Name name) {
      Operand variable = variable(name);
      return variable != null ? variable.origin() : new ValueOrigin("global", name.name());
    }
    return bare instanceof Path path ? AccessChains.origin(path, path.suffixes().size() - 1) : null;
  }

  /** Pushes a list, and returns whether its last values are left open for the next instruction. */
  boolean pushAll(List<Expression> list) {
    return push(list, Instruction.ALL);
  }

  private boolean push(List<Expression> list, int wantedOfLast) {
    for (int i = 0; i < list.size(); i++) {
      if (i == list.size() - 1 && list.get(i).isOpenEnded()) {
        pushSeveral(list.get(i), wantedOfLast);
        return true;
      }
      into(list.get(i), out.push());
    }
    return false;
  }

  /** Evaluates a whole list, and leaves just so many values in new registers. */
  void pushExactly(List<Expression> list, int wanted) {
    int end = out.top() + wanted;
    push(list, Math.max(0, wanted - (list.size() - 1)));
    if (out.top() < end) {
      out.emit(Opcode.CLEAR, out.top()).count = end - out.top();
    }
    out.setTop(end);
  }

  /** Pushes some or {@link Instruction#ALL} values of a call or of three dots. */
  void pushSeveral(Expression expression, int wanted) {
    int first = out.push();
    if (expression instanceof Path path) {
      paths.call(path, first, Opcode.CALL).extra = wanted;
    } else {
      out.emit(Opcode.VARARGS, first).extra = wanted;
    }
    out.setTop(first + Math.max(0, wanted));
  }

  private void concat(Concat concat, int destination) {
    List<Operand> operands = new ArrayList<>();
    for (Expression operand : concat.operands()) {
      operands.add(operand instanceof Constant ? operand(operand) : pushed(operand));
    }
    out.emit(Opcode.CONCAT, destination, concat.line()).operands = List.copyOf(operands);
  }

  private void constructor(Constructor constructor, int destination) {
    int table = out.scratch(destination);
    Instruction creation = out.emit(Opcode.NEW_TABLE, table, constructor.line());
    List<Field> fields = constructor.fields();
    int stored = 0;
    boolean open = false;
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      if (out.top() - table > BATCH) {
        stored += storeItems(table, stored, false);
      }
      if (field.key() != null) {
        keyed(table, field.key(), field);
        creation.extra = Math.min(BATCH, creation.extra + 1);
      } else if (i == fields.size() - 1) {
        open = pushAll(List.of(field.value()));
      } else {
        into(field.value(), out.push());
      }
    }
    if (open || out.top() > table + 1) {
      stored += storeItems(table, stored, open);
    }
    creation.count = Math.min(BATCH, stored);
    out.move(destination, Operand.ofRegister(table, null));
  }

  private void keyed(int table, Expression key, Field field) {
    int top = out.top();
    Operand name = operand(key);
    Operand value = operand(field.value());
    out.emit(Opcode.SET, 0, field.line()).reading(Operand.ofRegister(table, null), name).d = value;
    out.setTop(top);
  }

  private int storeItems(int table, int stored, boolean open) {
    Instruction store = out.emit(Opcode.SET_ITEMS, table);
    store.count = out.top() - table - 1;
    store.extra = stored + 1;
    store.open = open;
    out.setTop(table + 1);
    return store.count;
  }
}
