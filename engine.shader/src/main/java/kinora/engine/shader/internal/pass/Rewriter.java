package kinora.engine.shader.internal.pass;

import java.util.List;
import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Discard;
import kinora.engine.shader.internal.code.ShaderStep.Loop;
import kinora.engine.shader.internal.code.ShaderStep.Once;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.Variable;

/** Copies a program through a builder. A pass overrides the steps that it changes. */
public class Rewriter {
  protected final ShaderCode source;
  protected final CodeBuilder code = new CodeBuilder();

  /** The copies, by the ids of the originals. */
  protected Value[] values;

  protected Variable[] variables;

  protected Rewriter(ShaderCode source) {
    this.source = source;
    values = new Value[source.values()];
    variables = new Variable[source.variables().size()];
  }

  public ShaderCode run() {
    steps(source.body());
    return code.finish(code.hasJumped() ? List.of() : copiesOf(source.color()));
  }

  protected final Value copyOf(Value value) {
    return value.isConstant() ? code.constant(value.kind, value.immediate) : values[value.id];
  }

  protected final Variable copyOf(Variable variable) {
    if (variables[variable.id] == null) {
      variables[variable.id] =
          variable.isTable()
              ? code.table(variable.kind, variable.table, variable.place)
              : code.variable(variable.kind, variable.length, variable.place);
    }
    return variables[variable.id];
  }

  /** Copies steps into the current block. */
  protected final void steps(List<ShaderStep> steps) {
    for (int i = 0; i < steps.size() && !code.hasJumped(); i++) {
      step(steps.get(i));
    }
  }

  /** Copies steps into a block of their own. */
  protected List<ShaderStep> block(List<ShaderStep> steps) {
    code.open();
    steps(steps);
    return code.close();
  }

  protected void step(ShaderStep step) {
    if (step instanceof Value value) {
      values[value.id] = value.op == ShaderOp.LOAD ? load(value) : compute(value);
    } else if (step instanceof Store store) {
      store(store);
    } else if (step instanceof Branch branch) {
      branch(branch);
    } else if (step instanceof Loop loop) {
      loop(loop);
    } else if (step instanceof Once once) {
      once(once);
    } else if (step instanceof Discard discard) {
      code.discard(discard.runaway(), discard.place());
    } else {
      leave();
    }
  }

  protected Value compute(Value value) {
    var arguments = new Value[value.arity()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = copyOf(value.argument(i));
    }
    return code.op(value.op, value.kind, value.immediate, arguments);
  }

  protected Value load(Value load) {
    return code.load(copyOf(load.variable()), copyOf(load.argument(0)));
  }

  protected void store(Store store) {
    code.store(copyOf(store.variable()), copyOf(store.index()), copyOf(store.value()));
  }

  protected void branch(Branch branch) {
    Value condition = copyOf(branch.condition());
    if (condition.isConstant()) {
      steps(condition.is(1) ? branch.then() : branch.otherwise());
    } else {
      code.branch(condition, block(branch.then()), block(branch.otherwise()));
    }
  }

  protected void loop(Loop loop) {
    code.loop(block(loop.body()), loop.turns(), loop.place());
  }

  protected void once(Once once) {
    code.once(block(once.body()));
  }

  protected void leave() {
    code.leave();
  }

  private List<Value> copiesOf(List<Value> color) {
    return List.of(
        copyOf(color.get(0)), copyOf(color.get(1)), copyOf(color.get(2)), copyOf(color.get(3)));
  }
}
