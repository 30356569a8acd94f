package kinora.engine.shader.internal.type;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import kinora.engine.shader.internal.code.Value;

/** The result of an expression. */
public final class TypedValue {
  public static final TypedValue NOTHING = new TypedValue(GlslType.VOID);

  public final GlslType type;
  private final Value[] parts;

  public TypedValue(GlslType type, Value... parts) {
    this.type = type;
    this.parts = parts;
  }

  public static TypedValue of(GlslType type, IntFunction<Value> part) {
    var parts = new Value[type.size];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = part.apply(i);
    }
    return new TypedValue(type, parts);
  }

  /** Returns a part. A scalar stands for each of them. */
  public Value at(int part) {
    return parts[parts.length == 1 ? 0 : part];
  }

  public Value at(int column, int row) {
    return parts[column * type.rows + row];
  }

  public boolean isConstant() {
    return Arrays.stream(parts).allMatch(Value::isConstant);
  }

  /** Lists the types of arguments, in brackets. */
  public static String types(List<TypedValue> values) {
    return GlslType.list(values.stream().map(value -> value.type).toList());
  }
}
