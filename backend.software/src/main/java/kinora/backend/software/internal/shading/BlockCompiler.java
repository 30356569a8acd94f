package kinora.backend.software.internal.shading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kinora.backend.software.internal.lane.LaneCall;
import kinora.backend.software.internal.lane.LaneOp;
import kinora.backend.software.internal.shading.Assembly.Label;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Break;
import kinora.engine.shader.internal.code.ShaderStep.Discard;
import kinora.engine.shader.internal.code.ShaderStep.Loop;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;

/**
 * Turns a plan into steps. Where all lanes go the same way, a step jumps. Where they may not, some
 * wait at a numbered place while the others go on, and steps for which none is running are skipped.
 */
final class BlockCompiler {
  /** Where lanes wait that are discarded, or lie outside the draw. */
  static final int NOWHERE = 1;

  private final ShadingPlan plan;
  private final Divergence divergence;
  private final Assembly code;
  private final Terms terms;
  private final KernelChoice arithmetic;
  private final VariableSteps variables;
  private final Map<Integer, SampleStep> samples = new HashMap<>();
  private int places = NOWHERE;

  /**
   * Where a block lies.
   *
   * @param idle where to go when no lane is running: the next step that starts some
   * @param exit the end of the innermost loop
   * @param exitPlace where lanes wait for that
   * @param parted whether some lanes of that loop may be waiting at a branch
   */
  private record Setting(Label idle, Label exit, int exitPlace, boolean parted) {
    Setting partedUntil(Label resumption) {
      return new Setting(resumption, exit, exitPlace, true);
    }
  }

  BlockCompiler(ShadingPlan plan, BlockMachine machine) {
    this.plan = plan;
    divergence = plan.divergence;
    code = new Assembly(machine);
    terms = new Terms(code, plan.code.values());
    arithmetic = new KernelChoice(plan, code, terms);
    variables = new VariableSteps(plan, code, terms, machine.scratch.waits);
  }

  BlockProgram compile() {
    var end = new Label();
    block(plan.code.body(), new Setting(end, end, NOWHERE, false));
    LaneCall pack =
        code.call(LaneOp.PACK, plan.code.color().stream().map(terms::of).toArray(Term[]::new));
    code.add(m -> m.run(pack));
    code.place(end);
    return code.finish();
  }

  private void block(List<ShaderStep> steps, Setting setting) {
    for (ShaderStep step : steps) {
      if (step instanceof Value value) {
        if (plan.isUsed(value)) {
          value(value);
        }
      } else if (step instanceof Store store) {
        variables.store(store);
      } else if (step instanceof Branch branch) {
        branch(branch, setting);
      } else if (step instanceof Break && !setting.parted) {
        jump(setting.exit);
      } else if (step instanceof Break || step instanceof Discard) {
        park(
            code.uniform(ScalarSlots.TRUE),
            step instanceof Break ? setting.exitPlace : NOWHERE,
            setting.idle);
      } else {
        loop(step, setting);
      }
    }
  }

  private void value(Value value) {
    boolean varies = divergence.varies(value);
    switch (value.op) {
      case PIXEL_X ->
          terms.set(
              value,
              new Term(new Register(BlockMachine.CENTRES_X), ScalarSlots.ONE, ScalarSlots.LEFT));
      case PIXEL_Y ->
          terms.set(
              value,
              new Term(new Register(BlockMachine.CENTRES_Y), ScalarSlots.ONE, ScalarSlots.TOP));
      case LOAD -> variables.load(value);
      case SAMPLE -> {
        var sample =
            new SampleStep(
                code,
                value.immediate,
                terms.of(value.argument(0)),
                terms.of(value.argument(1)),
                plan.channels(value));
        samples.put(value.id, sample);
        code.add(sample);
      }
      case CHANNEL ->
          terms.set(
              value,
              Objects.requireNonNull(samples.get(value.argument(0).id)).channels[value.immediate]);
      default -> {
        if (!varies) {
          terms.set(value, code.uniform(scalar(value)));
        } else if (value.op == ShaderOp.UNIFORM) {
          variables.uniform(value);
        } else {
          arithmetic.add(value);
        }
      }
    }
  }

  private int scalar(Value value) {
    int[] slots = new int[3];
    for (int i = 0; i < value.arity(); i++) {
      slots[i] = terms.slot(value.argument(i));
    }
    return value.op == ShaderOp.UNIFORM
        ? code.scalars.word(slots[0])
        : code.scalars.op(value.op, slots[0], slots[1], slots[2]);
  }

  private void branch(Branch branch, Setting setting) {
    Arms arms = Arms.of(branch);
    Value condition = branch.condition();
    var second = new Label();
    var end = new Label();
    if (!divergence.varies(condition)) {
      int slot = terms.slot(condition);
      int skips = arms.swapped() ? 1 : 0;
      code.add(m -> m.next = m.scalars[slot] == skips ? second.step : m.next);
      block(arms.first(), setting);
      if (arms.alternate()) {
        jump(end);
      }
      code.place(second);
      block(arms.second(), setting);
      code.place(end);
      return;
    }
    Term holds = terms.of(condition);
    Term fails = terms.flipped(holds, ScalarSlots.TRUE);
    ShaderStep start = arms.first().get(0);
    if (start instanceof Break || start instanceof Discard) {
      park(
          arms.swapped() ? fails : holds,
          start instanceof Break ? setting.exitPlace : NOWHERE,
          setting.idle);
      block(arms.second(), setting);
      return;
    }
    int place = ++places;
    park(arms.swapped() ? holds : fails, place, second);
    block(arms.first(), setting.partedUntil(second));
    code.place(second);
    if (arms.alternate()) {
      resume(place, place, end);
      block(arms.second(), setting.partedUntil(end));
      code.place(end);
      resume(place, 0, setting.idle);
    } else {
      resume(place, 0, setting.idle);
      block(arms.second(), setting);
    }
  }

  /** Takes a loop, or a block that runs once. */
  private void loop(ShaderStep loop, Setting outside) {
    boolean separately = divergence.isLeftSeparately(loop);
    var start = new Label();
    var exit = new Label();
    var inside = new Setting(separately ? exit : outside.idle, exit, ++places, false);
    if (loop instanceof Loop) {
      code.beginLoop(start);
      block(loop.blocks().get(0), inside);
      code.registers.endLoop(code.here());
      jump(start);
    } else {
      block(loop.blocks().get(0), inside);
    }
    code.place(exit);
    if (separately) {
      resume(inside.exitPlace, 0, outside.idle);
    }
  }

  private void jump(Label label) {
    code.add(m -> m.next = label.step);
  }

  private void park(Term condition, int place, Label idle) {
    LaneCall call = code.call(LaneOp.PARK, condition, code.uniformInt(place));
    code.add(m -> m.park(call, idle.step));
  }

  private void resume(int place, int other, Label idle) {
    LaneCall call = code.call(LaneOp.RESUME, code.uniformInt(place), code.uniformInt(other));
    code.add(m -> m.resume(call, idle.step));
  }
}
