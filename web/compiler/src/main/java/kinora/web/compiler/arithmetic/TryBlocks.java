package kinora.web.compiler.arithmetic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import kinora.web.jdk.math.Operators;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a handler see what had happened when the exception was thrown. TeaVM's optimizer forgets
 * that a run of straight code can end half way. So a run is cut, by a branch that is never taken,
 * where a {@code try} begins and around each store to a variable that a handler goes on to read.
 */
final class TryBlocks {
  private final InsnList code;
  private final List<TryCatchBlockNode> blocks;

  private TryBlocks(MethodNode method) {
    code = method.instructions;
    blocks = method.tryCatchBlocks;
  }

  static void cut(MethodNode method) {
    if (!method.tryCatchBlocks.isEmpty()) {
      new TryBlocks(method).cut();
    }
  }

  private void cut() {
    for (AbstractInsnNode store :
        Arrays.stream(code.toArray()).filter(this::isSeenByHandler).toList()) {
      code.insertBefore(store, branch());
      code.insert(store, branch());
    }
    blocks.stream()
        .filter(block -> !block.start.equals(block.handler))
        .map(block -> block.start)
        .distinct()
        .forEach(start -> code.insert(start, branch()));
  }

  private static InsnList branch() {
    String owner = Type.getInternalName(Operators.class);
    var onward = new LabelNode();
    var branch = new InsnList();
    branch.add(new FieldInsnNode(Opcodes.GETSTATIC, owner, "never", "Z"));
    branch.add(new JumpInsnNode(Opcodes.IFEQ, onward));
    branch.add(new InsnNode(Opcodes.ICONST_0));
    branch.add(new FieldInsnNode(Opcodes.PUTSTATIC, owner, "never", "Z"));
    branch.add(onward);
    return branch;
  }

  private boolean isSeenByHandler(AbstractInsnNode instruction) {
    if (variable(instruction) < 0
        || (!isStore(instruction) && instruction.getOpcode() != Opcodes.IINC)) {
      return false;
    }
    Deque<AbstractInsnNode> open = new ArrayDeque<>(handlers(instruction));
    var seen = new BitSet();
    while (!open.isEmpty()) {
      AbstractInsnNode at = open.pop();
      boolean uses = variable(at) == variable(instruction);
      if (uses && !isStore(at)) {
        return true;
      }
      if (!uses && !seen.get(code.indexOf(at))) {
        seen.set(code.indexOf(at));
        open.addAll(successors(at));
        open.addAll(handlers(at));
      }
    }
    return false;
  }

  /** Returns the local variable that an instruction reads or writes, or -1. */
  private static int variable(AbstractInsnNode instruction) {
    if (instruction instanceof IincInsnNode increment) {
      return increment.var;
    }
    return instruction instanceof VarInsnNode access ? access.var : -1;
  }

  private static boolean isStore(AbstractInsnNode instruction) {
    return instruction.getOpcode() >= Opcodes.ISTORE && instruction.getOpcode() <= Opcodes.ASTORE;
  }

  private List<LabelNode> handlers(AbstractInsnNode instruction) {
    int index = code.indexOf(instruction);
    return blocks.stream()
        .filter(block -> code.indexOf(block.start) <= index && index < code.indexOf(block.end))
        .filter(block -> !block.start.equals(block.handler))
        .map(block -> block.handler)
        .toList();
  }

  private static List<AbstractInsnNode> successors(AbstractInsnNode instruction) {
    List<AbstractInsnNode> all = new ArrayList<>();
    int opcode = instruction.getOpcode();
    if (instruction instanceof JumpInsnNode jump) {
      all.add(jump.label);
    } else if (instruction instanceof TableSwitchInsnNode table) {
      all.addAll(table.labels);
      all.add(table.dflt);
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      all.addAll(lookup.labels);
      all.add(lookup.dflt);
    }
    boolean leaves =
        opcode == Opcodes.GOTO
            || opcode == Opcodes.ATHROW
            || (opcode >= Opcodes.TABLESWITCH && opcode <= Opcodes.RETURN);
    if (!leaves && instruction.getNext() != null) {
      all.add(instruction.getNext());
    }
    return all;
  }
}
