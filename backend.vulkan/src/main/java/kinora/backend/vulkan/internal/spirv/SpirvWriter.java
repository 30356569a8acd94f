package kinora.backend.vulkan.internal.spirv;

import java.util.List;
import java.util.function.IntConsumer;
import kinora.backend.gpu.internal.shader.ShadedProgram;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;

/** Writes a program as the function {@code shade} of the compiled {@code shaded.frag}. */
public final class SpirvWriter {
  private static final int NO_HINTS = 0;

  private final SpirvModule module;
  private final SpirvValues values;

  /** The label to which a break goes, or 0 outside every loop. */
  private int exit;

  private SpirvWriter(int[] template, ShadedProgram program) {
    module = new SpirvModule(template, "shade");
    values = new SpirvValues(module, program);
  }

  /** Returns the whole fragment shader. */
  public static int[] write(int[] template, ShadedProgram program) {
    return new SpirvWriter(template, program).function(program.code);
  }

  private int[] function(ShaderCode code) {
    for (Variable variable : code.variables()) {
      if (variable.length > 1 && !variable.isTable()) {
        clear(variable);
      }
    }
    code.body().forEach(this::step);
    if (!ShaderStep.jumps(code.body())) {
      int[] channels = code.color().stream().mapToInt(values::id).toArray();
      int color = module.value(Opcodes.COMPOSITE_CONSTRUCT, values.type(ValueKind.TEXEL), channels);
      module.add(Opcodes.RETURN_VALUE, color);
    }
    return module.finish();
  }

  private void step(ShaderStep step) {
    if (step instanceof Value value) {
      values.compute(value, exit != 0);
    } else if (step instanceof ShaderStep.Store store) {
      values.store(store.variable(), store.index(), store.value());
    } else if (step instanceof ShaderStep.Branch branch) {
      branch(branch);
    } else if (step instanceof ShaderStep.Loop loop) {
      loop(again -> block(loop.body(), again));
    } else if (step instanceof ShaderStep.Once once) {
      loop(again -> block(once.body(), exit));
    } else if (step instanceof ShaderStep.Break) {
      module.add(Opcodes.BRANCH, exit);
    } else {
      module.add(Opcodes.KILL);
    }
  }

  private void branch(ShaderStep.Branch branch) {
    int then = module.newId();
    int otherwise = module.newId();
    int merge = module.newId();
    module.add(Opcodes.SELECTION_MERGE, merge, NO_HINTS);
    module.add(Opcodes.BRANCH_CONDITIONAL, values.id(branch.condition()), then, otherwise);
    module.add(Opcodes.LABEL, then);
    block(branch.then(), merge);
    module.add(Opcodes.LABEL, otherwise);
    block(branch.otherwise(), merge);
    module.add(Opcodes.LABEL, merge);
    if (ShaderStep.jumps(List.of(branch))) {
      module.add(Opcodes.UNREACHABLE);
    }
  }

  private void clear(Variable array) {
    values.beginClearing();
    loop(again -> module.add(Opcodes.BRANCH_CONDITIONAL, values.clearNext(array), exit, again));
  }

  /** Writes a loop around a body, which is given the label that starts the next turn. */
  private void loop(IntConsumer body) {
    values.beginLoop();
    int header = module.newId();
    int first = module.newId();
    int again = module.newId();
    int outer = exit;
    exit = module.newId();
    module.add(Opcodes.BRANCH, header);
    module.add(Opcodes.LABEL, header);
    module.add(Opcodes.LOOP_MERGE, exit, again, NO_HINTS);
    module.add(Opcodes.BRANCH, first);
    module.add(Opcodes.LABEL, first);
    body.accept(again);
    module.add(Opcodes.LABEL, again);
    module.add(Opcodes.BRANCH, header);
    module.add(Opcodes.LABEL, exit);
    exit = outer;
  }

  /** Writes steps, and goes on to a label unless they jump. */
  private void block(List<ShaderStep> steps, int next) {
    steps.forEach(this::step);
    if (!ShaderStep.jumps(steps)) {
      module.add(Opcodes.BRANCH, next);
    }
  }
}
