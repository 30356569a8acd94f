package kinora.engine.shader.internal.pass;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Loop;
import kinora.engine.shader.internal.code.ShaderStep.Once;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Uses what was stored in place of loading it, and stores only before control moves. It also counts
 * the turns of loops, and unrolls short ones.
 */
final class Forwarding extends Rewriter {
  private static final int UNROLLED_TURNS = 32;
  private static final int UNROLLED_STEPS = 1500;

  /** Past this many steps nothing more is unrolled, since drivers compile slowly. */
  private static final int UNROLLING_ENDS = 4000;

  /** What each variable of one number holds here, or null if that is not known. */
  private final @Nullable Value[] held;

  private final List<Change> changes = new ArrayList<>();
  private final Set<Variable> unstored = new LinkedHashSet<>();
  private final TurnCounter counter = new TurnCounter();
  private final boolean unrolls;

  /** How much of the limits unrolling may yet use up, lest it make a program too large. */
  private int shareLeft = ShaderLimits.BRANCHES / 4;

  private record Change(int variable, @Nullable Value before) {}

  Forwarding(ShaderCode source, boolean unrolls) {
    super(source);
    this.unrolls = unrolls;
    held = new Value[variables.length];
    for (Variable variable : source.variables()) {
      held[variable.id] = code.constant(variable.kind, 0);
    }
  }

  @Override
  protected Value load(Value load) {
    Variable variable = load.variable();
    Value value = isScalar(variable) ? held[variable.id] : null;
    if (value == null) {
      value = super.load(load);
      hold(variable, value);
    }
    return value;
  }

  @Override
  protected void store(Store store) {
    Variable variable = store.variable();
    Value value = copyOf(store.value());
    if (!isScalar(variable)) {
      super.store(store);
    } else if (!value.isSameAs(held[variable.id])) {
      hold(variable, value);
      unstored.add(variable);
    }
  }

  @Override
  protected void branch(Branch branch) {
    if (copyOf(branch.condition()).isConstant()) {
      super.branch(branch);
      return;
    }
    flush();
    super.branch(branch);
    for (List<ShaderStep> arm : branch.blocks()) {
      if (!ShaderStep.jumps(arm)) {
        forgetStored(arm);
      }
    }
  }

  @Override
  protected void once(Once once) {
    repeat(once.body(), 1);
  }

  @Override
  protected void loop(Loop loop) {
    TurnCounter.Turns counted = counter.count(loop, held, values);
    int turns = Math.min(loop.turns(), counted.most());
    long share = (long) turns * SizeCheck.share(loop.body());
    if (unrolls
        && share <= shareLeft
        && turns <= UNROLLED_TURNS
        && turns * ShaderStep.count(loop.body()) <= UNROLLED_STEPS
        && code.size() < UNROLLING_ENDS) {
      shareLeft -= (int) share;
      repeat(loop.body(), turns + 1);
    } else {
      flush();
      forgetStored(loop.body());
      List<ShaderStep> body = block(loop.body());
      boolean unsure = counted.rounded() && turns < loop.turns();
      code.loop(unsure ? endingAfter(turns, body, loop) : body, turns, loop.place());
      forgetStored(loop.body());
    }
  }

  @Override
  protected void leave() {
    flush();
    super.leave();
  }

  @Override
  protected List<ShaderStep> block(List<ShaderStep> steps) {
    int mark = changes.size();
    code.open();
    steps(steps);
    flush();
    undoTo(mark);
    return code.close();
  }

  /**
   * Writes copies of a block that a break leaves. If none does so early, all that is held stays.
   */
  private void repeat(List<ShaderStep> body, int times) {
    flush();
    int mark = changes.size();
    code.open();
    for (int i = 0; i < times; i++) {
      steps(body);
    }
    flush();
    List<ShaderStep> copies = code.close();
    boolean trails = !copies.isEmpty() && copies.get(copies.size() - 1) instanceof ShaderStep.Break;
    if (ShaderStep.breaks(copies) > (trails ? 1 : 0)) {
      undoTo(mark);
      forgetStored(body);
    }
    code.once(copies);
  }

  /** Makes a loop's body count its turns in an int, so that it ends however floats are rounded. */
  private List<ShaderStep> endingAfter(int turns, List<ShaderStep> body, Loop loop) {
    Variable done = code.variable(ValueKind.INT, 1, loop.place());
    code.store(done, code.integer(0));
    code.open();
    code.append(body);
    Value count = code.op(ShaderOp.INT_ADD, code.load(done), code.integer(1));
    code.store(done, count);
    code.leaveIf(code.op(ShaderOp.INT_LESS, code.integer(turns), count));
    return code.close();
  }

  private void flush() {
    for (Variable variable : unstored) {
      Value value = held[variable.id];
      if (value != null) {
        code.store(copyOf(variable), value);
      }
    }
    unstored.clear();
  }

  private void forgetStored(List<ShaderStep> block) {
    for (ShaderStep step : block) {
      if (step instanceof Store store && held[store.variable().id] != null) {
        hold(store.variable(), null);
      }
      step.blocks().forEach(this::forgetStored);
    }
  }

  private void hold(Variable variable, @Nullable Value value) {
    changes.add(new Change(variable.id, held[variable.id]));
    held[variable.id] = value;
  }

  private void undoTo(int mark) {
    while (changes.size() > mark) {
      Change change = changes.remove(changes.size() - 1);
      held[change.variable] = change.before;
    }
  }

  static boolean isScalar(Variable variable) {
    return variable.length == 1 && !variable.isTable();
  }
}
