package kinora.services.lua.internal.code;

import java.util.List;

/**
 * A compiled function.
 *
 * @param captures for each of its upvalues, the register or upvalue of the enclosing function
 */
@SuppressWarnings("ArrayRecordComponent") // Prototypes are never compared.
public record Prototype(
    Instruction[] code,
    int parameters,
    boolean varargs,
    int registers,
    List<Operand> captures,
    List<Prototype> children) {
  private static final int PART_SIZE = 160;

  /** Returns the memory that this and its children count as, apart from their strings. */
  public long size() {
    long size = (long) PART_SIZE * (1 + code.length + captures.size());
    for (Prototype child : children) {
      size += child.size();
    }
    return size;
  }
}
