package kinora.services.lua.internal.code;

import org.jspecify.annotations.Nullable;

/**
 * Something that an instruction reads.
 *
 * @param register its register, or -1
 * @param upvalue its upvalue, or -1
 * @param constant its value, if it has neither
 */
public record Operand(
    int register, int upvalue, @Nullable Object constant, @Nullable ValueOrigin origin) {
  public static final Operand NIL = ofConstant(null);

  public static Operand ofRegister(int register, @Nullable ValueOrigin origin) {
    return new Operand(register, -1, null, origin);
  }

  public static Operand ofUpvalue(int upvalue, @Nullable ValueOrigin origin) {
    return new Operand(-1, upvalue, null, origin);
  }

  public static Operand ofConstant(@Nullable Object constant) {
    return new Operand(-1, -1, constant, null);
  }
}
