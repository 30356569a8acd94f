package kinora.services.lua.internal.code;

import java.util.List;

/**
 * One step of a function. {@link Opcode} says what the fields mean; only the compiler sets them.
 */
public final class Instruction {
  /** The {@code extra} of a call whose results all go to the next instruction. */
  public static final int ALL = -1;

  /** The {@code a} of a test or comparison that only jumps. */
  public static final int NOWHERE = -1;

  private static final JumpLabel UNUSED = new JumpLabel();

  public final Opcode op;
  public final int line;
  public final int a;
  public Operand b = Operand.NIL;
  public Operand c = Operand.NIL;
  public Operand d = Operand.NIL;
  public List<Operand> operands = List.of();
  public int count;
  public int extra;
  public boolean open;
  public boolean sense;
  public JumpLabel target = UNUSED;

  public Instruction(Opcode op, int line, int a) {
    this.op = op;
    this.line = line;
    this.a = a;
  }

  public Instruction reading(Operand b, Operand c) {
    this.b = b;
    this.c = c;
    return this;
  }
}
