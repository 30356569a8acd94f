package kinora.web.compiler.arithmetic;

import kinora.web.jdk.math.Operators;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Replaces the instructions of one method that TeaVM gets wrong, or that could trap. */
final class OperatorRewriter extends MethodNode {
  private final MethodVisitor next;

  OperatorRewriter(int access, String name, String descriptor, MethodVisitor next) {
    super(Opcodes.ASM9, access, name, descriptor, null, null);
    this.next = next;
  }

  @Override
  public void visitEnd() {
    for (AbstractInsnNode instruction : instructions.toArray()) {
      rewrite(instruction);
    }
    TryBlocks.cut(this);
    accept(next);
  }

  private void rewrite(AbstractInsnNode instruction) {
    // A label comes between them if the operand could also arrive by a jump.
    Number constant = constant(instruction.getPrevious());
    boolean safeDivisor =
        constant != null && constant.longValue() != 0 && constant.longValue() != -1;
    switch (instruction.getOpcode()) {
      case Opcodes.IDIV -> replaceUnless(safeDivisor, instruction, "divide", "(II)I");
      case Opcodes.LDIV -> replaceUnless(safeDivisor, instruction, "divide", "(JJ)J");
      case Opcodes.IREM -> replaceUnless(safeDivisor, instruction, "remainder", "(II)I");
      case Opcodes.LREM -> replaceUnless(safeDivisor, instruction, "remainder", "(JJ)J");
      case Opcodes.FREM -> instructions.set(instruction, call("remainder", "(FF)F"));
      case Opcodes.DREM -> instructions.set(instruction, call("remainder", "(DD)D"));
      case Opcodes.INEG -> multiply(instruction, -1, Opcodes.IMUL);
      case Opcodes.LNEG -> multiply(instruction, -1L, Opcodes.LMUL);
      case Opcodes.FNEG -> multiply(instruction, -1f, Opcodes.FMUL);
      case Opcodes.DNEG -> multiply(instruction, -1.0, Opcodes.DMUL);
      case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> {
        if (constant == null || constant.intValue() < 0) {
          instructions.insertBefore(instruction, call("arrayLength", "(I)I"));
        }
      }
      default -> {}
    }
  }

  private void replaceUnless(
      boolean safe, AbstractInsnNode instruction, String name, String descriptor) {
    if (!safe) {
      instructions.set(instruction, call(name, descriptor));
    }
  }

  /** TeaVM's negation loses the sign of a zero, and of a negative constant that it finds late. */
  private void multiply(AbstractInsnNode negation, Number minusOne, int opcode) {
    instructions.insertBefore(negation, new LdcInsnNode(minusOne));
    instructions.set(negation, new InsnNode(opcode));
  }

  private static MethodInsnNode call(String name, String descriptor) {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, Type.getInternalName(Operators.class), name, descriptor);
  }

  /** Returns the number that an instruction pushes, if it is a constant. */
  private static @Nullable Number constant(@Nullable AbstractInsnNode instruction) {
    if (instruction instanceof LdcInsnNode load && load.cst instanceof Number number) {
      return number;
    }
    if (instruction instanceof IntInsnNode push && push.getOpcode() != Opcodes.NEWARRAY) {
      return push.operand;
    }
    int opcode = instruction == null ? Opcodes.NOP : instruction.getOpcode();
    return opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5
        ? opcode - Opcodes.ICONST_0
        : null;
  }
}
