package kinora.engine.shader.internal.library;

import java.util.List;
import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.DrawWords;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.ShaderStep;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.code.Variable;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.GlslType.Base;
import kinora.engine.shader.internal.type.TypedValue;

/**
 * What surrounds {@code shade}: its coordinates, the smoothing of edges, and premultiplying. As
 * part of the program, it is the same on every backend.
 */
public final class DrawFrame {
  private final ScalarMath m;
  private final CodeBuilder code;

  public DrawFrame(ScalarMath math) {
    m = math;
    code = math.code;
  }

  public TypedValue uv() {
    return map(DrawWords.UV, code.op(ShaderOp.PIXEL_X), code.op(ShaderOp.PIXEL_Y));
  }

  public TypedValue fragCoord() {
    TypedValue xy = map(DrawWords.FRAG_COORD, code.op(ShaderOp.PIXEL_X), code.op(ShaderOp.PIXEL_Y));
    return new TypedValue(GlslType.of(Base.FLOAT, 4), xy.at(0), xy.at(1), m.real(0.5), m.real(1));
  }

  public TypedValue nodeSize() {
    return TypedValue.of(GlslType.of(Base.FLOAT, 2), i -> word(DrawWords.NODE_SIZE + i));
  }

  /** Discards a pixel that the draw does not cover, and returns the factor on the others' alpha. */
  public Value cover(SourcePlace place) {
    Variable factor = code.variable(ValueKind.FLOAT, 1, place);
    code.store(factor, word(DrawWords.OPACITY));
    TypedValue uv = uv();
    code.open();
    Value cover = edge(DrawWords.EDGE, uv);
    code.branch(m.less(m.real(0), cover), List.of(), List.of(new ShaderStep.Discard(false, place)));
    code.store(factor, m.multiply(cover, word(DrawWords.OPACITY)));
    List<ShaderStep> smoothing = code.close();
    code.branch(m.less(m.real(0), word(DrawWords.SMOOTHED)), smoothing, List.of());
    return code.load(factor);
  }

  /** Returns the program's colour, given what {@code shade} returned. NaN counts as 0. */
  public List<Value> premultiply(TypedValue color, Value cover) {
    Value alpha = m.multiply(unit(color.at(3)), cover);
    return List.of(
        m.multiply(unit(color.at(0)), alpha),
        m.multiply(unit(color.at(1)), alpha),
        m.multiply(unit(color.at(2)), alpha),
        alpha);
  }

  private Value unit(Value x) {
    return m.clamp(x, 0, 1);
  }

  TypedValue map(int first, Value x, Value y) {
    return TypedValue.of(
        GlslType.of(Base.FLOAT, 2),
        i -> {
          Value down = m.add(m.multiply(word(first + 3 * i + 1), y), word(first + 3 * i + 2));
          return m.add(m.multiply(word(first + 3 * i), x), down);
        });
  }

  Value edge(int first, TypedValue uv) {
    Value cover = m.real(1);
    for (int i = 0; i < 2; i++) {
      Value out = m.multiply(word(first + 2 * i + 1), m.abs(m.add(uv.at(i), -0.5)));
      cover = m.multiply(cover, unit(m.subtract(word(first + 2 * i), out)));
    }
    return cover;
  }

  Value word(int index) {
    return code.uniform(ValueKind.FLOAT, code.integer(index));
  }
}
