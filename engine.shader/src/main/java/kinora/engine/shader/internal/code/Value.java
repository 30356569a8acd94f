package kinora.engine.shader.internal.code;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The result of one operation. It can be used by the later steps of its block and by what they
 * hold, so only a {@link Variable} carries a number out of a block or into a loop's next turn.
 */
public final class Value implements ShaderStep {
  /** Below the program's {@link ShaderCode#values}, and that of no other value. */
  public final int id;

  public final ShaderOp op;
  public final ValueKind kind;
  public final int immediate;
  private final Value[] arguments;
  private final @Nullable Variable variable;

  Value(
      int id,
      ShaderOp op,
      ValueKind kind,
      int immediate,
      @Nullable Variable variable,
      Value... arguments) {
    this.id = id;
    this.op = op;
    this.kind = kind;
    this.immediate = immediate;
    this.variable = variable;
    this.arguments = arguments;
  }

  public int arity() {
    return arguments.length;
  }

  public Value argument(int index) {
    return arguments[index];
  }

  /** Returns what a {@link ShaderOp#LOAD} reads. */
  public Variable variable() {
    return Objects.requireNonNull(variable);
  }

  public boolean isConstant() {
    return op == ShaderOp.CONSTANT;
  }

  /** Returns whether this is the constant with these bits. */
  public boolean is(int bits) {
    return isConstant() && immediate == bits;
  }

  public boolean isSameAs(@Nullable Value other) {
    return other != null && id == other.id;
  }
}
