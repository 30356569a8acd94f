package kinora.services.lua.internal.compiler;

import kinora.services.lua.internal.code.Instruction;
import kinora.services.lua.internal.code.Opcode;
import kinora.services.lua.internal.code.Operand;
import kinora.services.lua.internal.code.ValueOrigin;
import kinora.services.lua.internal.compiler.Expression.Call;
import kinora.services.lua.internal.compiler.Expression.Constant;
import kinora.services.lua.internal.compiler.Expression.Index;
import kinora.services.lua.internal.compiler.Expression.Name;
import kinora.services.lua.internal.compiler.Expression.Path;
import kinora.services.lua.internal.compiler.Expression.Suffix;
import org.jspecify.annotations.Nullable;

/** Compiles runs of indexes and calls, such as {@code a.b[c]:d(e)}. */
record AccessChains(CodeEmitter out, Expressions expressions) {

  void into(Path path, int destination) {
    int work = out.scratch(destination);
    if (path.last() instanceof Index index) {
      index(beforeLast(path, work), index, destination);
    } else {
      call(path, work, Opcode.CALL);
      out.move(destination, Operand.ofRegister(work, null));
    }
  }

  /** Compiles a path that ends in a call, in the top register, and returns that call. */
  Instruction call(Path path, int work, Opcode op) {
    return call(beforeLast(path, work), (Call) path.last(), work, op);
  }

  /** Evaluates all but the last suffix, in the top register if it needs one. */
  Operand beforeLast(Path path, int work) {
    Operand variable = expressions.variable(path.start());
    Operand current = variable != null ? variable : expressions.operand(path.start(), work);
    for (int i = 0; i < path.suffixes().size() - 1; i++) {
      Suffix suffix = path.suffixes().get(i);
      if (suffix instanceof Index index) {
        index(current, index, work);
      } else {
        call(current, (Call) suffix, work, Opcode.CALL);
      }
      out.setTop(work + 1);
      current = Operand.ofRegister(work, origin(path, i));
    }
    return current;
  }

  private void index(Operand table, Index index, int destination) {
    Operand key = expressions.operand(index.key());
    out.emit(Opcode.GET, destination, index.line()).reading(table, key);
  }

  private Instruction call(Operand callee, Call call, int work, Opcode op) {
    ValueOrigin origin = callee.origin();
    if (call.method() != null) {
      out.emit(Opcode.METHOD, work, call.line()).reading(callee, out.constant(call.method()));
      out.push();
      origin = new ValueOrigin("method", call.method());
    } else {
      out.move(work, callee);
    }
    boolean open = expressions.pushAll(call.arguments());
    Instruction instruction = out.emit(op, work, call.line());
    instruction.b = Operand.ofRegister(work, origin);
    instruction.count = out.top() - work - 1;
    instruction.open = open;
    instruction.extra = 1;
    return instruction;
  }

  /** Returns what a message calls the value of a path up to and including a suffix. */
  static @Nullable ValueOrigin origin(Path path, int suffix) {
    if (!(path.suffixes().get(suffix) instanceof Index index)) {
      return null;
    }
    boolean global =
        suffix == 0 && path.start() instanceof Name name && name.name().equals(Scopes.ENVIRONMENT);
    return new ValueOrigin(
        global ? "global" : "field",
        index.key() instanceof Constant key && key.value() instanceof String text ? text : "?");
  }
}
