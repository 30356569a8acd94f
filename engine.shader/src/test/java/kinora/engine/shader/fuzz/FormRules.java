package kinora.engine.shader.fuzz;

import static kinora.engine.shader.internal.code.ValueKind.BOOL;
import static kinora.engine.shader.internal.code.ValueKind.FLOAT;
import static kinora.engine.shader.internal.code.ValueKind.INT;
import static kinora.engine.shader.internal.code.ValueKind.TEXEL;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.shader.internal.code.ShaderLimits;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderProgram;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;

/** What backends take for granted of a finished program, as far as it shows without running. */
final class FormRules {
  /** The branches that leave a block lie inside the deepest that a source may ask for. */
  private static final int DEEPEST = ShaderLimits.CONTROL_NESTING + 2;

  private final ShaderProgram program;
  private final Set<Integer> ids = new HashSet<>();
  private final Set<Value> inScope = new HashSet<>();

  private FormRules(ShaderProgram program) {
    this.program = program;
  }

  static void check(ShaderProgram program) {
    require(ShaderStep.count(program.code.body()) <= ShaderLimits.STEPS, "the steps are limited");
    var rules = new FormRules(program);
    rules.block(program.code.body(), 0, false);
    program.code.color().forEach(channel -> rules.use(channel, FLOAT));
  }

  static void require(boolean holds, String rule) {
    if (!holds) {
      throw new AssertionError("broken: " + rule);
    }
  }

  private void block(List<ShaderStep> steps, int depth, boolean mayBreak) {
    require(depth <= DEEPEST, "nesting is limited");
    for (int i = 0; i < steps.size(); i++) {
      ShaderStep step = steps.get(i);
      require(i == steps.size() - 1 || !ShaderStep.jumps(List.of(step)), "nothing follows a jump");
      if (step instanceof Value value) {
        define(value);
      } else if (step instanceof ShaderStep.Store store) {
        require(!store.variable().isTable(), "a table is never stored to");
        element(store.variable(), store.index());
        use(store.value(), store.variable().kind);
      } else if (step instanceof ShaderStep.Branch branch) {
        use(branch.condition(), BOOL);
      } else if (step instanceof ShaderStep.Loop loop) {
        require(
            program.mayRunAway || loop.turns() <= ShaderLimits.LOOP_TURNS,
            "a loop is counted or guarded");
      } else if (step instanceof ShaderStep.Break) {
        require(mayBreak, "a break has something to leave");
      }
      for (List<ShaderStep> inner : step.blocks()) {
        block(inner, depth + 1, mayBreak || !(step instanceof ShaderStep.Branch));
        inner.stream()
            .filter(Value.class::isInstance)
            .map(Value.class::cast)
            .forEach(inScope::remove);
      }
    }
  }

  private void define(Value value) {
    require(value.id < program.code.values() && ids.add(value.id), "a value has an id of its own");
    List<ValueKind> kinds = argumentKinds(value);
    require(kinds.size() == value.arity(), "an operation has its arguments");
    for (int i = 0; i < kinds.size(); i++) {
      use(value.argument(i), kinds.get(i));
    }
    if (value.op == ShaderOp.LOAD) {
      element(value.variable(), value.argument(0));
      require(value.kind == value.variable().kind, "a load has its variable's kind");
    } else if (value.op == ShaderOp.UNIFORM) {
      require(value.kind == FLOAT || value.kind == INT, "a word is a float or an int");
      within(value.argument(0), program.words.length);
    } else if (value.op == ShaderOp.SAMPLE) {
      require(value.immediate < program.samplers, "a sample has a texture");
    }
    inScope.add(value);
  }

  private static List<ValueKind> argumentKinds(Value value) {
    return switch (value.op) {
      case CONSTANT, CHANGE_X, CHANGE_Y -> throw new AssertionError(value.op + " is in a block");
      case PIXEL_X, PIXEL_Y -> List.of();
      case UNIFORM, LOAD, TO_FLOAT, BITS_TO_FLOAT -> List.of(INT);
      case CHANNEL -> List.of(TEXEL);
      case SELECT -> List.of(BOOL, value.kind, value.kind);
      case NEGATE, ABS, FLOOR, SQRT, SIN, COS, EXP2, LOG2, TO_INT, FLOAT_TO_BITS -> List.of(FLOAT);
      case SAMPLE, ADD, SUBTRACT, MULTIPLY, DIVIDE, MIN, MAX, LESS, LESS_OR_EQUAL, EQUAL ->
          List.of(FLOAT, FLOAT);
      case NOT -> List.of(BOOL);
      case AND, OR -> List.of(BOOL, BOOL);
      default -> List.of(INT, INT);
    };
  }

  private void element(Variable variable, Value index) {
    require(program.code.variables().get(variable.id).equals(variable), "a variable is listed");
    use(index, INT);
    within(index, variable.length);
  }

  private static void within(Value index, int length) {
    require(
        !index.isConstant() || (index.immediate >= 0 && index.immediate < length),
        "an index is in range");
  }

  private void use(Value value, ValueKind kind) {
    require(value.isConstant() || inScope.contains(value), "a value is used in its scope");
    require(value.kind == kind, "kinds agree");
  }
}
