package kinora.backend.software.internal.shading;

import java.util.List;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Branch;

/**
 * A branch's blocks in the order in which they run. One that jumps comes first, since the other can
 * then simply follow it.
 *
 * @param swapped whether the first is for a false condition
 */
record Arms(List<ShaderStep> first, List<ShaderStep> second, boolean swapped) {
  static Arms of(Branch branch) {
    return branch.then().isEmpty() || ShaderStep.jumps(branch.otherwise())
        ? new Arms(branch.otherwise(), branch.then(), true)
        : new Arms(branch.then(), branch.otherwise(), false);
  }

  /** Returns whether lanes that took the first have to wait for the second. */
  boolean alternate() {
    return !second.isEmpty() && !ShaderStep.jumps(first);
  }
}
