package kinora.engine.shader.internal.translation;

import java.util.EnumMap;
import java.util.Map;
import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;
import kinora.engine.shader.internal.type.GlslType.Base;
import kinora.engine.shader.internal.type.TypedValue;
import org.jspecify.annotations.Nullable;

/** Where the parts of a variable or a value are. */
abstract class PartStorage {
  final CodeBuilder code;
  private final @Nullable String refusal;

  /** Whether anything has been assigned to it, after its first value. */
  boolean assigned;

  private PartStorage(CodeBuilder code, @Nullable String refusal) {
    this.code = code;
    this.refusal = refusal;
  }

  abstract Value load(Base base, Value index);

  /** Returns this, or a copy made now, so that an index which is computed can be loaded. */
  PartStorage indexable() {
    return this;
  }

  void store(Value index, Value value) {
    throw new AssertionError(refusal);
  }

  /** Returns what it is if it cannot be assigned to, and otherwise null. */
  @Nullable String refusal() {
    return refusal;
  }

  /** Variables of the program, one for each kind that its parts have. */
  static final class InMemory extends PartStorage {
    private final Map<ValueKind, Variable> variables = new EnumMap<>(ValueKind.class);
    private final int size;
    private final SourcePlace place;

    InMemory(CodeBuilder code, int size, SourcePlace place, @Nullable String refusal) {
      super(code, refusal);
      this.size = size;
      this.place = place;
    }

    @Override
    Value load(Base base, Value index) {
      return code.load(variable(base.kind()), index);
    }

    @Override
    void store(Value index, Value value) {
      code.store(variable(value.kind), index, value);
    }

    private Variable variable(ValueKind kind) {
      return variables.computeIfAbsent(kind, key -> code.variable(kind, size, place));
    }
  }

  /** A draw's words. */
  static final class InWords extends PartStorage {
    private final int first;

    InWords(CodeBuilder code, int first, String name) {
      super(code, "the uniform '" + name + "'");
      this.first = first;
    }

    @Override
    Value load(Base base, Value index) {
      Value at = code.op(ShaderOp.INT_ADD, index, code.integer(first));
      return base == Base.BOOL
          ? code.op(ShaderOp.INT_EQUAL, code.uniform(ValueKind.INT, at), code.integer(1))
          : code.uniform(base.kind(), at);
    }
  }

  /** Values that never change. Only an index that is computed needs them in memory. */
  static final class Fixed extends PartStorage {
    private final TypedValue value;
    private final boolean constant;
    private final SourcePlace place;
    private final Map<ValueKind, Variable> tables = new EnumMap<>(ValueKind.class);

    Fixed(CodeBuilder code, TypedValue value, SourcePlace place, String refusal) {
      super(code, refusal);
      this.value = value;
      this.place = place;
      constant = value.isConstant();
    }

    @Override
    PartStorage indexable() {
      if (constant) {
        return this;
      }
      var copy = new InMemory(code, value.type.size, place, refusal());
      for (int i = 0; i < value.type.size; i++) {
        copy.store(code.integer(i), value.at(i));
      }
      return copy;
    }

    @Override
    Value load(Base base, Value index) {
      return index.isConstant()
          ? value.at(index.immediate)
          : code.load(tables.computeIfAbsent(base.kind(), this::table), index);
    }

    private Variable table(ValueKind kind) {
      int[] bits = new int[value.type.size];
      for (int i = 0; i < bits.length; i++) {
        bits[i] = value.at(i).kind == kind ? value.at(i).immediate : 0;
      }
      return code.table(kind, bits, place);
    }
  }
}
