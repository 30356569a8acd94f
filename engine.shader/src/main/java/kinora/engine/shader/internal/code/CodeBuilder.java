package kinora.engine.shader.internal.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kinora.engine.shader.internal.code.ShaderStep.Branch;
import kinora.engine.shader.internal.code.ShaderStep.Break;
import kinora.engine.shader.internal.code.ShaderStep.Discard;
import kinora.engine.shader.internal.code.ShaderStep.Loop;
import kinora.engine.shader.internal.code.ShaderStep.Once;
import kinora.engine.shader.internal.code.ShaderStep.Store;
import org.jspecify.annotations.Nullable;

/**
 * Writes a program step by step. It computes what is constant, gives an operation that is repeated
 * its first value, and drops what follows a jump.
 */
public final class CodeBuilder {
  private static final int[] NO_TABLE = {};

  private final Map<Key, Value> known = new HashMap<>();
  private final Map<String, Variable> tables = new HashMap<>();
  private final List<Variable> variables = new ArrayList<>();
  private final List<Block> outer = new ArrayList<>();
  private Block block = new Block();
  private int values;
  private int size;

  private static final class Block {
    final List<ShaderStep> steps = new ArrayList<>();
    final List<Key> keys = new ArrayList<>();
    boolean jumped;
  }

  private record Key(ShaderOp op, ValueKind kind, int immediate, int a, int b, int c) {
    // Written out, since linking a record's own takes longer than compiling a small shader.
    @Override
    public int hashCode() {
      return (((immediate * 31 + a) * 92_821 + b) * 92_821 + c) * 61 + op.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key that
          && op == that.op
          && kind == that.kind
          && immediate == that.immediate
          && a == that.a
          && b == that.b
          && c == that.c;
    }
  }

  /** Returns how many steps, constants and variables have been made. */
  public int size() {
    return size;
  }

  /** Returns how many blocks are open. */
  public int depth() {
    return outer.size();
  }

  /** Returns whether what is written now can never run. */
  public boolean hasJumped() {
    return block.jumped;
  }

  public Value constant(ValueKind kind, int bits) {
    var key = new Key(ShaderOp.CONSTANT, kind, bits, -1, -1, -1);
    Value value = known.get(key);
    if (value == null) {
      size++;
      value = new Value(values++, ShaderOp.CONSTANT, kind, bits, null);
      known.put(key, value);
    }
    return value;
  }

  public Value real(double number) {
    return constant(ValueKind.FLOAT, Float.floatToRawIntBits((float) number));
  }

  public Value integer(int number) {
    return constant(ValueKind.INT, number);
  }

  public Value truth(boolean truth) {
    return constant(ValueKind.BOOL, truth ? 1 : 0);
  }

  /** Applies an operation that has no immediate and no choice of kind. */
  public Value op(ShaderOp op, Value... arguments) {
    ValueKind kind = op == ShaderOp.SELECT ? arguments[1].kind : Objects.requireNonNull(op.result);
    return op(op, kind, 0, arguments);
  }

  /** Applies any operation but a load. */
  public Value op(ShaderOp op, ValueKind kind, int immediate, Value... arguments) {
    Value simpler = Identities.simplify(this, op, kind, arguments);
    if (simpler != null) {
      return simpler;
    }
    var key = new Key(op, kind, immediate, id(arguments, 0), id(arguments, 1), id(arguments, 2));
    Value value = known.get(key);
    if (value == null) {
      value = new Value(values++, op, kind, immediate, null, arguments);
      known.put(key, value);
      block.keys.add(key);
      add(value);
    }
    return value;
  }

  public Value select(Value condition, Value then, Value otherwise) {
    return op(ShaderOp.SELECT, condition, then, otherwise);
  }

  public Value uniform(ValueKind kind, Value word) {
    return op(ShaderOp.UNIFORM, kind, 0, word);
  }

  public Variable variable(ValueKind kind, int length, SourcePlace place) {
    return declare(new Variable(variables.size(), kind, length, NO_TABLE, place));
  }

  /** Returns one table for equal contents, which each copy of a function would otherwise have. */
  public Variable table(ValueKind kind, int[] bits, SourcePlace place) {
    return tables.computeIfAbsent(
        kind + Arrays.toString(bits),
        key -> declare(new Variable(variables.size(), kind, bits.length, bits, place)));
  }

  public Value load(Variable variable, Value index) {
    if (variable.isTable() && index.isConstant()) {
      return constant(variable.kind, variable.table[index.immediate]);
    }
    var value = new Value(values++, ShaderOp.LOAD, variable.kind, 0, variable, index);
    add(value);
    return value;
  }

  public Value load(Variable scalar) {
    return load(scalar, integer(0));
  }

  public void store(Variable variable, Value index, Value value) {
    add(new Store(variable, index, value));
  }

  public void store(Variable scalar, Value value) {
    store(scalar, integer(0), value);
  }

  /** Sends what follows to a new block, until {@link #close}. */
  public void open() {
    outer.add(block);
    block = new Block();
  }

  /** Returns the block, for a branch, a loop or {@link #append}. */
  public List<ShaderStep> close() {
    Block closed = block;
    closed.keys.forEach(known::remove);
    block = outer.remove(outer.size() - 1);
    return closed.steps;
  }

  /** Runs a closed block's steps in the current one. */
  public void append(List<ShaderStep> steps) {
    if (!block.jumped) {
      block.steps.addAll(steps);
      block.jumped = ShaderStep.jumps(steps);
    }
  }

  public void branch(Value condition, List<ShaderStep> then, List<ShaderStep> otherwise) {
    if (condition.isConstant()) {
      append(condition.is(1) ? then : otherwise);
    } else if (condition.op == ShaderOp.NOT) {
      branch(condition.argument(0), otherwise, then);
    } else if (!then.isEmpty() || !otherwise.isEmpty()) {
      add(new Branch(condition, then, otherwise));
      block.jumped |= ShaderStep.jumps(then) && ShaderStep.jumps(otherwise);
    }
  }

  public void loop(List<ShaderStep> body, int turns, SourcePlace place) {
    if (ShaderStep.jumps(body)) {
      once(body);
    } else {
      add(new Loop(body, turns, place));
    }
  }

  public void once(List<ShaderStep> body) {
    boolean trails = !body.isEmpty() && body.get(body.size() - 1) instanceof Break;
    List<ShaderStep> steps = trails ? body.subList(0, body.size() - 1) : body;
    if (ShaderStep.breaks(steps) == 0) {
      append(steps);
    } else {
      add(new Once(steps));
    }
  }

  public void leave() {
    add(new Break());
    block.jumped = true;
  }

  public void leaveIf(Value condition) {
    branch(condition, List.of(new Break()), List.of());
  }

  public void discard(boolean runaway, SourcePlace place) {
    add(new Discard(runaway, place));
    block.jumped = true;
  }

  public ShaderCode finish(List<Value> color) {
    Value zero = real(0);
    List<Value> result = block.jumped ? List.of(zero, zero, zero, zero) : color;
    return new ShaderCode(block.steps, result, values, variables);
  }

  private Variable declare(Variable variable) {
    size++;
    variables.add(variable);
    return variable;
  }

  private void add(ShaderStep step) {
    size++;
    if (!block.jumped) {
      block.steps.add(step);
    }
  }

  private static int id(Value[] arguments, int index) {
    return index < arguments.length ? arguments[index].id : -1;
  }
}
