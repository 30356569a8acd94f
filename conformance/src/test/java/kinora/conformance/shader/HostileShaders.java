package kinora.conformance.shader;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Shader;

/** Sources that ask for too much. As a program, it prints what each is told. */
public enum HostileShaders {
  ENDLESS_WHILE(2, "runs too long", body("float x;\nwhile (true) x += uv.x;")),
  ENDLESS_FOR(2, "runs too long", body("float x;\nfor (int i = 0; i < 10;) x += uv.x;")),
  STALLED_FLOAT(2, "runs too long", body("\nfor (float x = 1e9; x < 2e9; x++) uv *= x;")),
  BILLION_TURNS(2, "runs too long", body("\nfor (int i = 0; i < 1000000000; i++) uv = sin(uv);")),
  NESTED_LOOPS(
      2, "runs too long", body("\n" + "for (int i = 0; i < 30; i++)".repeat(10) + "uv = sin(uv);")),
  DEEP_LOOPS(
      2, "in good time", body("\n" + "for (float x = 0.; x < uv.x; x++)".repeat(24) + "uv *= .5;")),
  MANY_SAMPLES(
      1,
      "reads of a texture",
      "uniform sampler2D p;" + body("uv += texture(p, uv).xy;".repeat(300))),
  MANY_BRANCHES(1, "branches", body(lines(2000, i -> "if (uv.x == " + i + ".) discard;"))),
  LOOPS_IN_A_ROW(
      1, "loops, switches", body("for (float x = 0.; x < uv.x; x++) uv *= .5;".repeat(200))),
  MANY_INDICES(
      1,
      "uses of arrays",
      body("float a[9]; int i = int(uv.x);" + "a[i] += uv.y;".repeat(1100) + "uv.x = a[1];")),
  HUGE_ARRAY(2, "may hold 4096", body("\nfloat a[2000000000];")),
  HUGE_ARRAY_OF_ARRAYS(2, "may hold 4096", body("\nmat4 a[200][4000][4000];")),
  DOUBLING_STRUCTS(
      13,
      "may hold 4096",
      "struct S0 { float a, b; };\n"
          + lines(60, i -> "struct S" + (i + 1) + " { S" + i + " a, b; };")),
  MANY_ARRAYS(0, "too large", lines(9000, i -> "float a" + i + "[4096];")),
  INDEXED_ARRAYS(
      2,
      "computed index",
      body(
          "float a[4000];\nfloat b[4000]; int i = int(uv.x); a[i] = 1.; b[i] = 2.; uv.x = a[i + 1] + b[i + 1];")),
  MANY_UNIFORMS(2, "uniforms hold more", "uniform vec4 a[1024];\nuniform float b;"),
  MANY_SAMPLERS(2, "8 samplers", "\nuniform sampler2D a[9];"),
  DEEP_BRACKETS(2, "nests more", body("\nuv = " + "(".repeat(100_000))),
  DEEP_BLOCKS(2, "nests more", body("\n" + "{".repeat(100_000))),
  DEEP_OPERATORS(2, "nests more", body("\n" + "1||1^^1&&1|1^1&1==1<1<<1+1*(".repeat(5000))),
  DEEP_ARGUMENTS(2, "nests more", body("\n" + "sin(".repeat(5000))),
  DEEP_SIGNS(2, "nests more", body("\nuv = " + "- ".repeat(100_000))),
  DEEP_SWIZZLES(2, "nests more", body("\nuv" + ".xy".repeat(50_000))),
  DEEP_CHOICES(2, "nests more", body("\nuv = " + "true?uv:".repeat(20_000))),
  DEEP_STRUCTS(2, "nests more", "\n" + "struct A{".repeat(20_000)),
  DEEP_TYPES(
      0,
      "nest more",
      "struct S0 { float a; };\n" + lines(5000, i -> "struct S" + (i + 1) + " { S" + i + " a; };")),
  DEEP_BRANCHES(2, "nest more", body("\n" + "if (uv.x > 0.) ".repeat(60) + "discard;")),
  DEEP_CALLS(0, "nests more", calls(3000, "return f#(x);")),
  DOUBLING_CALLS(0, "too large", calls(26, "return f#(x + 1.) * f#(x + 2.);")),
  DOUBLING_EMPTY_CALLS(0, "too large", calls(26, "f#(1.); f#(1.); return 1.;")),
  DOUBLING_MACROS(
      62,
      "macros here grow",
      "#define M0 x x\n" + lines(60, i -> "#define M" + (i + 1) + " M" + i + " M" + i) + "M60"),
  DOUBLING_EMPTY_MACROS(
      62,
      "macros here grow",
      "#define M0\n" + lines(60, i -> "#define M" + (i + 1) + " M" + i + " M" + i) + "M60"),
  DOUBLING_ARGUMENTS(
      2, "macros here grow", "#define T(x) x x x x\n" + "T(".repeat(50) + "1" + ")".repeat(50)),
  DOUBLING_NAMES(
      3,
      "cannot join",
      "#define J(x) x##x\n#define T(x) J(x)\n" + "T(".repeat(50) + "a" + ")".repeat(50)),
  DEEP_MACROS(2, "macros", "#define T(x) x\n" + "T(".repeat(50_000) + ")".repeat(50_000)),
  DEEP_CONDITION(2, "nests more", "\n#if " + "(".repeat(100_000)),
  LONG_NAME(2, "may have 1024", "\nfloat " + "a".repeat(50_000) + ";"),
  MANY_ARGUMENTS(
      2,
      "cannot take",
      "struct %1$s { float x; }; %1$s a;".formatted("A".repeat(1000))
          + body("\nsin(" + "a,".repeat(120_000) + "a);")),
  MANY_CASES(
      1,
      "too large",
      body("switch (int(uv.x)) {" + lines(9000, i -> "case " + i + ": uv.x++; break;") + "}")),
  MANY_LOOPS(1, "too large", body("for (int i = 0; i < 16000; i++) uv.x++;".repeat(2400))),
  MANY_OVERLOADS(257, "256 overloads", lines(300, i -> "void f(float[" + (i + 1) + "]);")),
  MANY_READS_OF_A_DEEP_TYPE(
      16,
      "too large",
      "struct S0 { float a[4000]; };\n"
          + lines(14, i -> "struct S" + (i + 1) + " { S" + i + " a; };")
          + "uniform S14 u;"
          + body("u;".repeat(5000))),
  INDEXED_RESULT(
      0,
      "computed index",
      "struct S { float a[2048]; }; S[2] f(float x) { S s[2]; s[0].a[0] = x; return s; }\n"
          + body("int i = int(uv.x); S s = f(uv.y)[i]; uv.x = s.a[i];")),
  LONG_SOURCE(2, "may have 262144", "\n" + " ".repeat(20_000_000));

  /** The line that must be named, or 0 if it depends on how much each step takes. */
  final int line;

  final String cause;
  private final String source;

  HostileShaders(int line, String cause, String source) {
    this.line = line;
    this.cause = cause;
    this.source = source;
  }

  public static void main(String[] args) {
    for (HostileShaders each : values()) {
      try {
        System.out.println(each + " compiles: " + Shader.compile(each.source));
      } catch (IllegalArgumentException e) {
        System.out.println(each + " " + e.getMessage());
      }
    }
  }

  private static String body(String statements) {
    return "vec4 shade(vec2 uv) { " + statements + " return uv.xyxy; }";
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count)
        .mapToObj(i -> line.apply(i) + "\n")
        .collect(Collectors.joining());
  }

  /** Returns a chain of functions, in whose body # stands for the number of the one before. */
  private static String calls(int count, String body) {
    return "float f0(float x) { return sin(x); }\n"
        + lines(count, i -> "float f" + (i + 1) + "(float x) { " + body.replace("#", "" + i) + " }")
        + body("uv.x = f" + count + "(uv.x);");
  }
}
