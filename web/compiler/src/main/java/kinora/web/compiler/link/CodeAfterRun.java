package kinora.web.compiler.link;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds code after a call of {@code Game.run}, or of a method that ends in one. */
final class CodeAfterRun {
  private static final int MOST_JUMPS = 16;

  private final Set<String> runners =
      new HashSet<>(Set.of("kinora/engine/loop/Game.run([Ljava/lang/String;)V"));
  private final NavigableSet<String> warnings = new TreeSet<>();

  private CodeAfterRun() {}

  /** Returns a warning for each such place in the game's own classes. */
  static NavigableSet<String> find(GameClasses classes, Set<String> reached) {
    List<ClassNode> own = new ArrayList<>();
    for (String name : reached) {
      if (classes.isGames(name)) {
        var type = new ClassNode();
        new ClassReader(classes.readClass(name).orElseThrow()).accept(type, 0);
        own.add(type);
      }
    }
    var finder = new CodeAfterRun();
    for (int known = 0; known < finder.runners.size(); ) {
      known = finder.runners.size();
      own.forEach(type -> type.methods.forEach(method -> finder.search(type, method)));
    }
    return finder.warnings;
  }

  private void search(ClassNode type, MethodNode method) {
    int line = 0;
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
      } else if (instruction instanceof MethodInsnNode call
          && runners.contains(call.owner + "." + call.name + call.desc)) {
        runners.add(type.name + "." + method.name + method.desc);
        if (!returns(call.getNext())) {
          warnings.add(
              "%s:%d: in a browser the code after this call runs at once, before the first frame; move it into Game.onExit"
                  .formatted(type.sourceFile, line));
        }
      }
    }
  }

  private static boolean returns(@Nullable AbstractInsnNode next) {
    for (int jumps = 0; next != null && jumps < MOST_JUMPS; next = next.getNext()) {
      if (next.getOpcode() == Opcodes.GOTO) {
        next = ((JumpInsnNode) next).label;
        jumps++;
      } else if (next.getOpcode() >= 0) {
        return next.getOpcode() == Opcodes.RETURN;
      }
    }
    return false;
  }
}
