package kinora.conformance.shader;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/**
 * A seeded program in plain GLSL ES 3.00, with nothing that the standard leaves undefined. Every
 * decision is made on ints, and floats stay between -1 and 1 and change smoothly, so rounding
 * cannot grow into a different picture.
 */
public final class RandomShader {
  private static final int FUNCTIONS = 3;

  private final Random random;
  private final List<String> counters = new ArrayList<>();
  private int functions;
  private int calls;
  private int names;
  private boolean inShade;

  private RandomShader(long seed) {
    random = new Random(seed * 7919);
  }

  /** Returns a source with the uniforms {@code vec4 knobs} and {@code int turns}, from 0 to 3. */
  public static String source(long seed) {
    return new RandomShader(seed).program();
  }

  /** Prints one, for the fuzzer to start from. */
  public static void main(String[] args) {
    System.out.print(source(1));
  }

  private String program() {
    var text =
        new StringBuilder(
            """
            uniform vec4 knobs;
            uniform int turns;
            struct Cell { vec2 p; int n; };
            const float TABLE[4] = float[](.1, -.7, .4, .9);
            float total = 0.;
            """);
    String locals =
        "  vec3 v = vec3(a, b, .5); int m = n + 1; float row[4] = TABLE; Cell cell = Cell(v.yx, n);\n";
    String all = "(a + b + v.x + v.y + v.z + row[m & 3] + cell.p.x + cell.p.y) / 8.";
    for (; functions < FUNCTIONS; functions++) {
      calls = 1;
      text.append("float f" + functions + "(float a, inout float b, int n) {\n" + locals);
      text.append(statements(4, 2, false) + "  return " + all + ";\n}\n");
    }
    inShade = true;
    calls = 3;
    text.append("vec4 shade(vec2 uv) {\n  float a = uv.x, b = uv.y;\n");
    text.append("  int n = int(gl_FragCoord.x) / 3 + 5 * (int(gl_FragCoord.y) / 2);\n" + locals);
    text.append(statements(8, 3, false));
    text.append(
        "  vec3 c = vec3(" + all + " * 3., total + v.y, float((m ^ cell.n) & 15) / 8. - 1.);\n");
    return text.append("  return vec4(.5 + .45 * c, 1);\n}\n").toString();
  }

  private String statements(int most, int depth, boolean inLoop) {
    var text = new StringBuilder();
    for (int i = random.nextInt(most / 2, most + 1); i > 0; i--) {
      text.append("  ")
          .append(depth > 0 && random.nextInt(5) < 2 ? control(depth - 1, inLoop) : simple(inLoop));
      text.append('\n');
    }
    return text.toString();
  }

  private String block(int depth, boolean inLoop) {
    return "{\n" + statements(3, depth, inLoop) + "  }";
  }

  private String control(int depth, boolean inLoop) {
    return switch (random.nextInt(7)) {
      case 0 -> "if (" + truth(2) + ") " + block(depth, inLoop);
      case 1, 2 -> {
        var text = new StringBuilder();
        for (int i = random.nextInt(8) == 0 ? 8 : 1; i > 0; i--) {
          text.append("if (" + truth(1) + ") " + block(i > 1 ? 0 : depth, inLoop) + " else ");
        }
        yield text + block(depth, inLoop);
      }
      case 3 -> {
        var text = new StringBuilder("switch (" + whole(1) + " & 3) {\n");
        int fallback = random.nextInt(4);
        for (int i = 0; i < 3; i++) {
          text.append(i == fallback ? "  default: " : "  case " + i + ": ")
              .append(block(depth, inLoop));
          text.append(random.nextBoolean() ? " break;\n" : "\n");
        }
        yield text + "  }";
      }
      default -> loop(depth);
    };
  }

  private String loop(int depth) {
    String i = "i" + names++;
    String end = pick(() -> "2", () -> "3", () -> "turns", () -> "(n & 3)");
    counters.add(i);
    String body = block(depth, true);
    counters.remove(i);
    return pick(
        () -> "for (int " + i + " = 0; " + i + " < " + end + "; " + i + "++) " + body,
        () ->
            "for (int "
                + i
                + " = "
                + end
                + "; "
                + i
                + " > 0 && "
                + truth(0)
                + "; --"
                + i
                + ") "
                + body,
        () -> "{ int " + i + " = 0; while (" + i + "++ < " + end + ") " + body + " }",
        () -> "{ int " + i + " = 0; do " + body + " while (++" + i + " < " + end + "); }");
  }

  private String simple(boolean inLoop) {
    int choice = random.nextInt(14);
    if (choice < 2 && inLoop) {
      return "if (" + truth(1) + ") " + (choice == 0 ? "break;" : "continue;");
    } else if (choice == 2 && !inShade) {
      return "if (" + truth(1) + ") return " + real(1) + ";";
    } else if (choice == 2 && random.nextInt(3) == 0) {
      return "if ((" + whole(1) + " + n & 15) == 3) discard;";
    } else if (choice < 6 && functions > 0 && calls > 0) {
      calls--;
      return "a = f"
          + random.nextInt(functions)
          + "("
          + real(1)
          + ", "
          + word("b", "v.z", "cell.p.x")
          + ", "
          + whole(1)
          + ");";
    }
    return pick(
        () -> word("a", "b", "v.x", "cell.p.y", "total") + " = " + real(3) + ";",
        () -> word("row[m & 3]", "row[2]", "v[n & 1]") + " = " + real(2) + ";",
        () -> "v = " + vector(2) + ";",
        () ->
            word("v.zx", "v.xy", "cell.p") + " = " + vector(1) + "." + word("yz", "xx", "zx") + ";",
        () -> word("m", "cell.n") + word(" = ", " += ", " ^= ") + whole(2) + ";",
        () -> "cell = Cell(" + vector(1) + ".xy, " + whole(1) + ");");
  }

  private String real(int depth) {
    if (depth == 0) {
      return word(
          "a",
          "b",
          "v.y",
          "v.z",
          "cell.p.x",
          "knobs.x",
          "knobs.w",
          "total",
          "(" + random.nextInt(-9, 10) / 10.0 + ")");
    }
    Supplier<String> x = () -> real(random.nextInt(depth));
    return pick(
        () -> "((" + x.get() + word(" + ", " - ") + x.get() + ") * .5)",
        () -> "(" + x.get() + " * " + x.get() + ")",
        () -> "(" + x.get() + " / (2. + " + x.get() + "))",
        () -> word("sin", "cos", "tanh", "abs", "atan", "asinh", "-") + "(" + x.get() + ")",
        () -> word("asin", "tan", "sinh", "atanh") + "(.5 * " + x.get() + ")",
        () -> "(.5 * " + word("sqrt", "log", "log2", "inversesqrt") + "(2. + " + x.get() + "))",
        () -> word("exp", "exp2") + "(" + x.get() + " - 1.)",
        () -> "pow(.75 + .25 * " + x.get() + ", " + word("2.", "3.", "1.5", "1. + knobs.y") + ")",
        () -> word("min", "max") + "(" + x.get() + ", " + x.get() + ")",
        () -> "(atan(" + x.get() + ", 2. + " + x.get() + "))",
        () -> "mix(" + x.get() + ", " + x.get() + ", smoothstep(-1., 1., " + x.get() + "))",
        () ->
            "(" + word("dot", "distance") + "(" + vector(depth - 1) + ", " + vector(0) + ") / 4.)",
        () -> "(" + truth(depth - 1) + " ? " + x.get() + " : " + x.get() + ")",
        () -> word("row", "TABLE", "knobs") + "[" + whole(depth - 1) + " & 3]",
        () ->
            word("fract", "floor", "ceil", "trunc", "roundEven", "sign")
                + "(float("
                + whole(depth - 1)
                + " & 15) / 8. - 1.)");
  }

  private String vector(int depth) {
    if (depth == 0) {
      return word("v", "v.zxy", "knobs.wzy", "vec3(a)", "vec3(cell.p, b)");
    }
    Supplier<String> v = () -> vector(depth - 1);
    return pick(
        () -> "vec3(" + real(depth) + ", " + real(0) + ", " + real(depth - 1) + ")",
        () -> "(" + v.get() + " * " + pick(v, () -> real(depth)) + ")",
        () -> "(cross(" + v.get() + ", " + v.get() + ") * .5)",
        () -> "normalize(" + v.get() + " + vec3(0, 2, 0))",
        () -> "clamp(reflect(" + v.get() + ", vec3(.6, 0, .8)), -1., 1.)",
        () ->
            "("
                + word("", "transpose")
                + "(mat3("
                + v.get()
                + ", v, knobs.xyz)) * "
                + v.get()
                + " / 3.)",
        () -> "(" + v.get() + " * inverse(mat3(4.) + outerProduct(v, knobs.xyz) * .5))",
        () -> "mix(" + v.get() + ", " + v.get() + ", lessThan(ivec3(m, n, 3) & 7, ivec3(4)))");
  }

  private String whole(int depth) {
    if (depth == 0) {
      boolean counter = !counters.isEmpty() && random.nextBoolean();
      return counter
          ? counters.get(random.nextInt(counters.size()))
          : word("n", "n", "m", "cell.n", "turns", "" + random.nextInt(9));
    }
    Supplier<String> n = () -> whole(random.nextInt(depth));
    return pick(
        () -> "(" + n.get() + word(" + ", " - ", " * ", " & ", " | ", " ^ ") + n.get() + ")",
        () -> "(" + n.get() + word(" << ", " >> ") + "(" + n.get() + " & 3))",
        () -> "((" + n.get() + " & 1023)" + word(" / ", " % ") + "(1 + (" + n.get() + " & 7)))",
        () ->
            "int(uint("
                + n.get()
                + ") * 2654435761u "
                + word(">> 27", "% 13u", "/ 300000000u")
                + ")",
        () -> word("min", "max") + "(" + n.get() + ", " + n.get() + ")",
        () -> word("abs", "sign", "~", "-") + "(" + n.get() + ")",
        () -> "int(" + truth(depth - 1) + ")");
  }

  private String truth(int depth) {
    if (depth == 0 || random.nextBoolean()) {
      return "(("
          + whole(depth)
          + " & 3)"
          + word(" < ", " > ", " == ", " != ", " <= ", " >= ")
          + random.nextInt(1, 3)
          + ")";
    }
    return word("", "!")
        + "("
        + truth(depth - 1)
        + word(" && ", " || ", " ^^ ", " == ")
        + truth(depth - 1)
        + ")";
  }

  private String word(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  @SafeVarargs
  private String pick(Supplier<String>... choices) {
    return choices[random.nextInt(choices.length)].get();
  }
}
