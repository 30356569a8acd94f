package kinora.services.lua.internal.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.services.lua.internal.code.Instruction;
import kinora.services.lua.internal.code.JumpLabel;
import kinora.services.lua.internal.code.Opcode;
import kinora.services.lua.internal.code.Operand;
import kinora.services.lua.internal.code.Prototype;
import kinora.services.lua.internal.value.LuaString;
import org.jspecify.annotations.Nullable;

/** One function's instructions so far, and its stack of registers. */
final class CodeEmitter {
  private static final int MOST_REGISTERS = 1000;

  final Scopes scopes;
  private final List<Instruction> code = new ArrayList<>();
  private final List<Prototype> children = new ArrayList<>();

  /** One string for equal constants of a script, which makes most comparisons quick. */
  private final Map<String, LuaString> strings;

  private int free;
  private int registers;

  /** The line of the next instructions. */
  int line;

  CodeEmitter(@Nullable CodeEmitter parent) {
    scopes = new Scopes(parent == null ? null : parent.scopes);
    strings = parent == null ? new HashMap<>() : parent.strings;
  }

  Instruction emit(Opcode op, int a) {
    var instruction = new Instruction(op, line, a);
    code.add(instruction);
    return instruction;
  }

  Instruction emit(Opcode op, int a, int line) {
    this.line = line;
    return emit(op, a);
  }

  void move(int to, Operand from) {
    if (from.register() != to) {
      emit(Opcode.MOVE, to).b = from;
    }
  }

  void jump(JumpLabel target) {
    emit(Opcode.JUMP, 0).target = target;
  }

  JumpLabel place(JumpLabel label) {
    label.position = code.size();
    label.locals = scopes.count();
    return label;
  }

  Operand constant(@Nullable Object value) {
    return Operand.ofConstant(
        value instanceof String chars ? strings.computeIfAbsent(chars, LuaString::ofChars) : value);
  }

  /** Returns the first register that is not in use. */
  int top() {
    return free;
  }

  void setTop(int top) {
    if (top > MOST_REGISTERS) {
      throw new SyntaxError(line, "function or expression too complex");
    }
    free = top;
    registers = Math.max(registers, top);
  }

  int push() {
    setTop(free + 1);
    return free - 1;
  }

  /** Returns a register at the top to work in: the destination itself, if no one can see it. */
  int scratch(int destination) {
    return destination == free - 1 && destination >= scopes.count() ? destination : push();
  }

  int addChild(Prototype child) {
    children.add(child);
    return children.size() - 1;
  }

  Prototype finish(int parameters, boolean varargs) {
    Instruction[] instructions = code.toArray(new Instruction[0]);
    return new Prototype(
        instructions, parameters, varargs, registers, scopes.captures(), List.copyOf(children));
  }
}
