package kinora.engine.shader.internal.translation;

import java.util.Arrays;
import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.TypedValue;
import org.jspecify.annotations.Nullable;

/** Some of the parts of a variable or a value, chosen but not yet read or written. */
final class Access {
  final GlslType type;
  final PartStorage storage;

  /** The part of the first index that is not known yet, and the rest of it. */
  private final Value offset;

  private final int start;

  /** The order of a vector's parts, or empty if they are as stored. */
  private final int[] swizzle;

  Access(GlslType type, PartStorage storage, CodeBuilder code) {
    this(type, storage, code.integer(0), 0, new int[0]);
  }

  private Access(GlslType type, PartStorage storage, Value offset, int start, int[] swizzle) {
    this.type = type;
    this.storage = storage;
    this.offset = offset;
    this.start = start;
    this.swizzle = swizzle;
  }

  Access field(GlslType.Field field) {
    return new Access(field.type(), storage, offset, start + field.start(), swizzle);
  }

  Access swizzle(int[] parts) {
    int[] chosen = Arrays.stream(parts).map(this::stored).toArray();
    return new Access(GlslType.of(type.base, parts.length), storage, offset, start, chosen);
  }

  /** Chooses an element by an index that is within it. */
  Access element(Value index, CodeBuilder code) {
    GlslType element = type.element();
    if (index.isConstant()) {
      return new Access(
          element, storage, offset, start + stored(index.immediate * element.size), new int[0]);
    }
    Value shift = code.op(ShaderOp.INT_MULTIPLY, index, code.integer(element.size));
    for (int i = 0; i < swizzle.length; i++) {
      shift =
          code.select(
              code.op(ShaderOp.INT_EQUAL, index, code.integer(i)), code.integer(swizzle[i]), shift);
    }
    return new Access(
        element, storage.indexable(), code.op(ShaderOp.INT_ADD, offset, shift), start, new int[0]);
  }

  TypedValue read(CodeBuilder code) {
    return TypedValue.of(type, i -> storage.load(type.baseAt(i), index(i, code)));
  }

  /** Returns why this cannot be assigned to, or null if it can. */
  @Nullable String refusal() {
    return Arrays.stream(swizzle).distinct().count() < swizzle.length
        ? "a swizzle that names a part twice"
        : storage.refusal();
  }

  void requireWritable(SourcePlace place) {
    String refusal = refusal();
    if (refusal != null) {
      throw place.error(refusal + " cannot be changed");
    }
  }

  void write(TypedValue value, CodeBuilder code) {
    for (int i = 0; i < type.size; i++) {
      storage.store(index(i, code), value.at(i));
    }
  }

  private Value index(int part, CodeBuilder code) {
    return code.op(ShaderOp.INT_ADD, offset, code.integer(start + stored(part)));
  }

  private int stored(int part) {
    return swizzle.length == 0 ? part : swizzle[part];
  }
}
