package kinora.engine.shader.internal.library;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.engine.shader.internal.code.CodeBuilder;
import kinora.engine.shader.internal.code.DrawWords;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.Uniform;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.code.ValueKind;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.GlslType.Base;
import kinora.engine.shader.internal.type.TypedValue;
import org.jspecify.annotations.Nullable;

/** The built-in functions that read images. There are no mipmaps, so a level changes nothing. */
final class TextureFunctions {
  private static final Pattern NAMES =
      Pattern.compile(
          "texture(?:2D)?(Proj)?(Lod|Grad)?(Offset)?(?:EXT)?|texelFetch(?:Offset)?|textureSize");

  private static final GlslType VEC2 = GlslType.of(Base.FLOAT, 2);
  private static final GlslType VEC4 = GlslType.of(Base.FLOAT, 4);
  private static final GlslType IVEC2 = GlslType.of(Base.INT, 2);

  /** An alpha below this has no colour. */
  private static final double LEAST_ALPHA = 1e-6;

  private final ScalarMath m;
  private final CodeBuilder code;
  private final DrawFrame frame;

  TextureFunctions(ScalarMath math) {
    m = math;
    code = math.code;
    frame = new DrawFrame(math);
  }

  static boolean has(String name) {
    return name.startsWith("tex") && NAMES.matcher(name).matches();
  }

  /** Returns the types that a function takes, in the form that is nearest to some arguments. */
  static List<GlslType> parameters(String name, List<TypedValue> arguments) {
    Matcher parts = NAMES.matcher(name);
    if (!parts.matches() || name.equals("textureSize")) {
      return List.of(GlslType.SAMPLER, GlslType.INT);
    }
    List<GlslType> types = new ArrayList<>(List.of(GlslType.SAMPLER));
    boolean four = arguments.size() > 1 && arguments.get(1).type.size == 4;
    if (name.startsWith("texel")) {
      types.addAll(List.of(IVEC2, GlslType.INT));
    } else {
      types.add(parts.group(1) == null ? VEC2 : GlslType.of(Base.FLOAT, four ? 4 : 3));
      String level = parts.group(2);
      types.addAll(
          level == null
              ? List.of()
              : level.equals("Lod") ? List.of(GlslType.FLOAT) : List.of(VEC2, VEC2));
    }
    if (name.contains("Offset")) {
      types.add(IVEC2);
    }
    if (name.startsWith("texture") && parts.group(2) == null && arguments.size() > types.size()) {
      types.add(GlslType.FLOAT);
    }
    return types;
  }

  /**
   * Calls a function whose arguments have its types.
   *
   * @param samplers finds a sampler's uniform, or gives null where the code is only being checked
   */
  TypedValue call(
      String name, List<TypedValue> arguments, Function<TypedValue, @Nullable Uniform> samplers) {
    TypedValue size = arguments.get(0);
    Uniform sampler = samplers.apply(size);
    if (name.equals("textureSize")) {
      return TypedValue.of(IVEC2, i -> code.op(ShaderOp.TO_INT, size.at(i)));
    }
    TypedValue at = arguments.get(1);
    boolean whole = at.type.base == Base.INT;
    Value[] place = new Value[2];
    boolean source = sampler != null && sampler.name().equals(Uniform.SOURCE);
    for (int i = 0; i < 2; i++) {
      Value along = at.type.size > 2 ? m.divide(at.at(i), at.at(at.type.size - 1)) : at.at(i);
      Value texels = whole ? m.add(code.op(ShaderOp.TO_FLOAT, along), 0.5) : m.real(0);
      for (TypedValue offset : arguments.subList(2, arguments.size())) {
        texels =
            offset.type.is(IVEC2)
                ? m.add(texels, code.op(ShaderOp.TO_FLOAT, offset.at(i)))
                : texels;
      }
      Value part = whole ? m.real(0) : along;
      place[i] =
          source
              ? m.add(part, texels.is(0) ? texels : m.divide(texels, size.at(i)))
              : m.add(m.multiply(part, size.at(i)), texels);
    }
    int slot = sampler == null ? 0 : sampler.slot();
    return source
        ? sampleSource(slot, new TypedValue(VEC2, place))
        : sample(slot, place[0], m.subtract(size.at(1), place[1]));
  }

  private TypedValue sample(int slot, Value x, Value y) {
    Value texel = code.op(ShaderOp.SAMPLE, ValueKind.TEXEL, slot, x, y);
    TypedValue color =
        TypedValue.of(VEC4, i -> code.op(ShaderOp.CHANNEL, ValueKind.FLOAT, i, texel));
    Value scale = m.divide(m.real(1), m.max(color.at(3), m.real(LEAST_ALPHA)));
    return TypedValue.of(VEC4, i -> i == 3 ? color.at(3) : m.multiply(color.at(i), scale));
  }

  /** Reads an effect's node, which may be a sprite with a tint or a turned picture of a group. */
  private TypedValue sampleSource(int slot, TypedValue uv) {
    TypedValue texels = frame.map(DrawWords.SOURCE_MAP, uv.at(0), uv.at(1));
    TypedValue color = sample(slot, texels.at(0), texels.at(1));
    Value factor =
        m.multiply(frame.edge(DrawWords.SOURCE_EDGE, uv), frame.word(DrawWords.SOURCE_TINT + 3));
    Value alpha = m.multiply(color.at(3), factor);
    Value most = code.select(m.less(m.real(0), alpha), m.real(1), m.real(0));
    return TypedValue.of(
        VEC4,
        i -> {
          if (i == 3) {
            return alpha;
          }
          Value tinted = m.multiply(color.at(i), frame.word(DrawWords.SOURCE_TINT + i));
          return m.min(m.add(tinted, frame.word(DrawWords.SOURCE_ADDED + i)), most);
        });
  }
}
