package kinora.engine.shader.internal.translation;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of one function that a jump can leave. A break leaves only the innermost, so a longer
 * jump sets a flag, on which each block in between is left in turn.
 */
final class JumpTargets {
  private final CodeBuilder code;
  private final List<Open> open = new ArrayList<>();

  /** The keyword is that of the jumps that leave it. */
  private static final class Open {
    final String keyword;
    final Variable flag;
    final Set<Variable> passing = new LinkedHashSet<>();

    Open(String keyword, Variable flag) {
      this.keyword = keyword;
      this.flag = flag;
    }
  }

  JumpTargets(CodeBuilder code) {
    this.code = code;
  }

  void open(String keyword, SourcePlace place) {
    Variable flag = code.variable(ValueKind.BOOL, 1, place);
    code.store(flag, code.truth(false));
    open.add(new Open(keyword, flag));
    code.open();
  }

  /** Ends the innermost block, as a loop if it has a place and otherwise to run once. */
  void close(@Nullable SourcePlace loop) {
    Open closed = open.remove(open.size() - 1);
    if (loop == null) {
      code.once(code.close());
    } else {
      code.loop(code.close(), ShaderStep.Loop.UNKNOWN, loop);
    }
    for (Variable flag : closed.passing) {
      code.leaveIf(code.load(flag));
    }
  }

  /** Leaves the innermost block of a keyword, and returns whether there is one. */
  boolean jump(String keyword) {
    for (int target = open.size() - 1; target >= 0; target--) {
      Open block = open.get(target);
      if (block.keyword.equals(keyword)) {
        if (target < open.size() - 1) {
          code.store(block.flag, code.truth(true));
          open.subList(target + 1, open.size()).forEach(inner -> inner.passing.add(block.flag));
        }
        code.leave();
        return true;
      }
    }
    return false;
  }
}
