package kinora.engine.shader.internal.library;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import kinora.engine.shader.internal.code.ShaderOp;
import kinora.engine.shader.internal.code.Uniform;
import kinora.engine.shader.internal.code.Value;
import kinora.engine.shader.internal.type.GlslType;
import kinora.engine.shader.internal.type.GlslType.Base;
import kinora.engine.shader.internal.type.TypedValue;
import org.jspecify.annotations.Nullable;

/** Finds the built-in function that some arguments call, and writes it out. */
public final class BuiltInFunctions {
  /**
   * Each function's forms, with a letter for each parameter and one for the result. F, I, U and B
   * are floats, ints, uints and bools, all of one size; in lower case they are scalars. 2 and 3 are
   * a vec2 and a vec3, V is any vec, M any matrix, and S a square one. A ? is worked out.
   */
  private static final Map<String, List<String>> FORMS = new HashMap<>();

  private static final Map<String, String> COMPARISONS =
      Map.of(
          "lessThan",
          "<",
          "lessThanEqual",
          "<=",
          "greaterThan",
          ">",
          "greaterThanEqual",
          ">=",
          "equal",
          "==",
          "notEqual",
          "!=");

  static {
    define(
        "FF",
        "radians degrees sin cos tan asin acos sinh cosh tanh asinh acosh atanh exp exp2 log log2"
            + " sqrt inversesqrt floor ceil trunc round roundEven fract dFdx dFdy fwidth normalize");
    define("II FF", "abs sign");
    define("FF FFF", "atan");
    define("FFF", "pow reflect modf");
    define("FFF FfF", "mod");
    define("III IiI UUU UuU FFF FfF", "min max");
    define("IIII IiiI UUUU UuuU FFFF FffF", "clamp");
    define("FFFF FFfF FFBF", "mix");
    define("FFF fFF", "step");
    define("FFFF ffFF", "smoothstep");
    define("FB", "isnan isinf");
    define("FI", "floatBitsToInt");
    define("FU", "floatBitsToUint");
    define("IF", "intBitsToFloat");
    define("UF", "uintBitsToFloat");
    define("2u", "packSnorm2x16 packUnorm2x16 packHalf2x16");
    define("u2", "unpackSnorm2x16 unpackUnorm2x16 unpackHalf2x16");
    define("Ff", "length");
    define("FFf", "distance dot");
    define("333", "cross");
    define("FFFF", "faceforward");
    define("FFfF", "refract");
    define("MMM", "matrixCompMult");
    define("VV?", "outerProduct");
    define("M?", "transpose");
    define("Sf", "determinant");
    define("SS", "inverse");
    define("IIB UUB FFB", "lessThan lessThanEqual greaterThan greaterThanEqual");
    define("IIB UUB FFB BBB", "equal notEqual");
    define("Bb", "any all");
    define("BB", "not");
    define("If Uf Ff", "cellHash");
  }

  private final ScalarMath m;
  private final RealFunctions reals;
  private final VectorFunctions vectors;
  private final GlslBitFunctions bits;
  private final TextureFunctions textures;
  private final Constructors constructors;

  public BuiltInFunctions(ScalarMath math) {
    m = math;
    reals = new RealFunctions(math);
    vectors = new VectorFunctions(math);
    bits = new GlslBitFunctions(math);
    textures = new TextureFunctions(math);
    constructors = new Constructors(math);
  }

  private static void define(String forms, String names) {
    List<String> each = List.of(forms.split(" ", -1));
    for (String name : names.split(" ", -1)) {
      FORMS.put(name, each);
    }
  }

  public static boolean has(String name) {
    return FORMS.containsKey(name) || TextureFunctions.has(name);
  }

  /** Describes a function's forms, if it is built in, in the sizes of some arguments. */
  public static List<String> nearestForms(String name, List<TypedValue> arguments) {
    if (TextureFunctions.has(name)) {
      return List.of(name + GlslType.list(TextureFunctions.parameters(name, arguments)));
    }
    return FORMS.getOrDefault(name, List.of()).stream()
        .sorted(Comparator.comparing(form -> !form.startsWith("F")))
        .map(form -> name + GlslType.list(types(form, arguments).subList(0, form.length() - 1)))
        .distinct()
        .toList();
  }

  /**
   * Returns the result, or null if no form takes the arguments. That of {@code modf} is the whole
   * part, which the caller stores and subtracts.
   */
  public @Nullable TypedValue call(
      String name, List<TypedValue> arguments, Function<TypedValue, @Nullable Uniform> samplers) {
    if (TextureFunctions.has(name)) {
      List<TypedValue> fitted = fit(arguments, TextureFunctions.parameters(name, arguments));
      return fitted == null ? null : textures.call(name, fitted, samplers);
    }
    for (String form : FORMS.getOrDefault(name, List.of())) {
      if (form.length() == arguments.size() + 1) {
        List<GlslType> types = types(form, arguments);
        List<TypedValue> fitted = fit(arguments, types.subList(0, arguments.size()));
        if (fitted != null) {
          return apply(name, fitted, types.get(arguments.size()));
        }
      }
    }
    return null;
  }

  /**
   * Returns the types that a form's letters stand for. Where none can, it is one that fits nothing.
   */
  private static List<GlslType> types(String form, List<TypedValue> arguments) {
    int size = 1;
    for (TypedValue argument : arguments) {
      size = Math.max(size, argument.type.isScalarOrVector() ? argument.type.size : 1);
    }
    GlslType first = arguments.isEmpty() ? GlslType.VOID : arguments.get(0).type;
    List<GlslType> types = new ArrayList<>();
    for (int i = 0; i < form.length(); i++) {
      char letter = form.charAt(i);
      int own = i < arguments.size() ? arguments.get(i).type.size : 0;
      types.add(
          switch (letter) {
            case '2', '3' -> GlslType.of(Base.FLOAT, letter - '0');
            case 'V' -> GlslType.of(Base.FLOAT, Math.max(2, Math.min(4, own)));
            case 'M' -> first.isMatrix() ? first : GlslType.matrix(2, 2);
            case 'S' ->
                first.isMatrix() ? GlslType.matrix(first.rows, first.rows) : GlslType.matrix(2, 2);
            case '?' -> GlslType.VOID;
            default -> {
              Base base = Base.values()["fuib".indexOf(Character.toLowerCase(letter))];
              yield GlslType.of(base, Character.isUpperCase(letter) ? size : 1);
            }
          });
    }
    return types;
  }

  private @Nullable List<TypedValue> fit(List<TypedValue> arguments, List<GlslType> types) {
    List<TypedValue> fitted = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      if (arguments.size() != types.size() || !arguments.get(i).type.convertsTo(types.get(i))) {
        return null;
      }
      fitted.add(constructors.convert(arguments.get(i), types.get(i)));
    }
    return fitted;
  }

  private TypedValue apply(String name, List<TypedValue> arguments, GlslType result) {
    TypedValue a = arguments.get(0);
    TypedValue b = arguments.get(Math.min(1, arguments.size() - 1));
    TypedValue c = arguments.get(arguments.size() - 1);
    return switch (name) {
      case "length" -> new TypedValue(result, vectors.length(a));
      case "distance" -> new TypedValue(result, vectors.distance(a, b));
      case "dot" -> new TypedValue(result, vectors.dot(a, b));
      case "cross" -> vectors.cross(a, b);
      case "normalize" -> vectors.normalize(a);
      case "faceforward" -> vectors.faceforward(a, b, c);
      case "reflect" -> vectors.reflect(a, b);
      case "refract" -> vectors.refract(a, b, c.at(0));
      case "outerProduct" -> vectors.outerProduct(a, b);
      case "transpose" -> vectors.transpose(a);
      case "determinant" -> new TypedValue(result, vectors.determinant(a));
      case "inverse" -> vectors.inverse(a);
      case "any", "all" -> {
        Value truth = a.at(0);
        for (int i = 1; i < a.type.size; i++) {
          truth = m.code.op(name.equals("any") ? ShaderOp.OR : ShaderOp.AND, truth, a.at(i));
        }
        yield new TypedValue(result, truth);
      }
      case "packSnorm2x16", "packUnorm2x16", "packHalf2x16" ->
          new TypedValue(result, bits.pack(name, a));
      case "unpackSnorm2x16", "unpackUnorm2x16", "unpackHalf2x16" ->
          TypedValue.of(result, i -> bits.unpack(name, a.at(0), i));
      case "cellHash" -> new TypedValue(result, bits.hash(a));
      default ->
          TypedValue.of(
              result, i -> part(name, c.type.base, arguments.size(), a.at(i), b.at(i), c.at(i)));
    };
  }

  /** Applies a function that works on each part alone, given what its last argument is. */
  private Value part(String name, Base base, int count, Value a, Value b, Value c) {
    String comparison = COMPARISONS.get(name);
    if (comparison != null) {
      return m.compare(comparison, base, a, b);
    }
    return switch (name) {
      case "min" -> m.min(base, a, b);
      case "max" -> m.max(base, a, b);
      case "clamp" -> m.min(base, m.max(base, b, a), c);
      case "mix" -> base == Base.BOOL ? m.code.select(c, b, a) : reals.mix(a, b, c);
      case "smoothstep" -> reals.smoothstep(a, b, c);
      case "modf" -> reals.apply("trunc", a);
      case "not" -> m.not(a);
      case "floatBitsToInt", "floatBitsToUint" -> m.code.op(ShaderOp.FLOAT_TO_BITS, a);
      case "intBitsToFloat", "uintBitsToFloat" -> m.code.op(ShaderOp.BITS_TO_FLOAT, a);
      default -> {
        if (base == Base.INT) {
          yield name.equals("abs")
              ? m.magnitude(a)
              : m.min(base, m.max(base, a, m.code.integer(-1)), m.code.integer(1));
        }
        yield count == 1 ? reals.apply(name, a) : reals.apply(name, a, b);
      }
    };
  }
}
