package kinora.engine.api.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What compiles, and what a mistake is told. Pictures are tested on every backend elsewhere. */
class ShaderTest {
  private static final String SHADE = "vec4 shade(vec2 uv) { return vec4(uv, 0, 1); }";

  /** A source's lines are parted by ~. The last column is where the message must point. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '`',
      textBlock =
          """
          float x = y; ==> line 1, column 11: 'y' is not declared
          float x = 1.~float y; ==> line 1, column 13: expected ';' after '1.'
          ~~  vec2 v = vec3(1); ==> line 3, column 8: the value of 'v' must be a vec2, but is a vec3
          int n = 1.5; ==> line 1, column 5: the value of 'n' must be an int, but is a float; write int(...) around it
          float x = 5. % 2.; ==> line 1, column 14: '%' cannot take a float and a float; use mod(x, y)
          vec2 v = vec2(1) + vec3(1); ==> line 1, column 18: '+' cannot take a vec2 and a vec3
          vec3 v = mat2(1) * vec3(1); ==> line 1, column 18: '*' cannot take a mat2 and a vec3
          bool b = vec2(1) < vec2(2); ==> line 1, column 18: '<' cannot take a vec2 and a vec2
          float x = vec2(1).z; ==> line 1, column 19: a vec2 has no 'z'
          vec4 v = vec4(1, 2); ==> line 1, column 10: a vec4, which has 4 numbers, cannot be made from (int, int)
          vec2 v = vec2(1, 2, 3); ==> line 1, column 10: a vec2, which has 2 numbers, cannot be made from (int, int, int)
          float x = pow(vec2(1), 2.); ==> line 1, column 11: 'pow' cannot take (vec2, float); there is pow(vec2, vec2)
          float x = lerp(1., 2., .5); ==> line 1, column 11: no function 'lerp' is declared above this
          float f(int n) { return 1.; } float x = f(1.); ==> line 1, column 41: 'f' cannot take (float); there is f(int)
          float2 p; ==> line 1, column 1: 'float2' is not a type
          uniform samplerCube sky; ==> line 1, column 9: 'samplerCube' is not a type; the only sampler is sampler2D
          uniform float t; void f() { t = 1.; } ==> line 1, column 31: the uniform 't' cannot be changed
          const int N = 1; void f() { N++; } ==> line 1, column 30: the constant 'N' cannot be changed
          void f(vec2 v) { v.xx = v; } ==> line 1, column 23: a swizzle that names a part twice cannot be changed
          void f(out float x) {} void g() { f(1.); } ==> line 1, column 37: the result of an expression cannot be changed
          void f() { if (1) {} } ==> line 1, column 16: a condition must be a bool, but is an int; write bool(...) around it
          void f() { break; } ==> line 1, column 12: this 'break' is in no loop or switch
          void f() { switch (1) { case 1: continue; } } ==> line 1, column 33: this 'continue' is in no loop
          void f() { switch (1) { case 1: case 1: break; } } ==> line 1, column 33: the switch already has this case
          float f() { } ==> line 1, column 7: 'f' must return a float
          float f() { return; } ==> line 1, column 13: what 'f' returns must be a float, but is a void
          float x; int x; ==> line 1, column 14: 'x' is already declared
          void f() {}~void f() {} ==> line 2, column 6: f() is already declared, on line 1
          void g(); void f() { g(); }~void g() { f(); } ==> line 1, column 22: this call of g() is recursion, which GLSL does not allow
          float f(); float x = f(); ==> line 1, column 22: f() is declared, but has no body
          uniform int n; float a[n]; ==> line 1, column 24: an array's length must be a constant int
          float a[0]; ==> line 1, column 9: an array's length must be at least 1, but is 0
          float a[2] = float[](1., 2., 3.); ==> line 1, column 7: the value of 'a' must be a float[2], but is a float[3]
          float a[2]; float x = a[1.]; ==> line 1, column 24: an index must be an int, but is a float
          uniform sampler2D s[2]; uniform int n; vec4 c = texture(s[n], vec2(0)); ==> line 1, column 49: a sampler cannot be chosen as the shader runs; use an if, or a constant index
          int n = 4294967296; ==> line 1, column 9: '4294967296' does not fit in 32 bits
          float x = 1.2.3; ==> line 1, column 11: '1.2.3' is not a number
          float x = 1. − 2.; ==> line 1, column 14: expected ';', but found the character U+2212, which GLSL allows only in comments
          float x = 1.~； ==> line 2, column 1: expected ';', but found the character U+FF1B, which GLSL allows only in comments
          float größe; ==> line 1, column 9: expected ';', but found the character U+00F6, which GLSL allows only in comments
          float x = max(1., vec2(1)); ==> line 1, column 11: 'max' cannot take (float, vec2); there is max(vec2, vec2), max(vec2, float), max(ivec2, ivec2), max(ivec2, int), max(uvec2, uvec2), max(uvec2, uint)
          vec4 c = texture(); ==> line 1, column 10: 'texture' cannot take (); there is texture(sampler2D, vec2)
          float x = 2. ^ 2.; ==> line 1, column 14: '^' cannot take a float and a float; use pow(x, y)
          float a[2] = {1., 2.}; ==> line 1, column 14: expected a value, such as float[](1., 2.), but found '{'
          float a[2][3] = 1.; ==> line 1, column 7: the value of 'a' must be a float[2][3], but is a float
          void f() { float in = 1.; } ==> line 1, column 18: expected a name, but found the keyword 'in'
          struct A { float x; }~float y; ==> line 1, column 22: expected ';' after '}'
          struct A { float x; }~f() {} ==> line 1, column 22: expected ';' after '}'
          void f(struct A { float x; } a) {} ==> line 1, column 8: expected a type, but found the keyword 'struct'
          float f() { }~return 1.; } ==> line 2, column 1: 'return' is outside every function; is there a '}' too many?
          void f() { } } ==> line 1, column 14: '}' is outside every function; is there a '}' too many?
          f(float x) { } ==> line 1, column 1: 'f' is outside every function; is its type missing, or is there a '}' too many?
          float f(); float x = f(), y; float f() { return y; } ==> line 1, column 22: a global's value cannot call f(), since other globals come before its body
          ~ /* never ==> line 2, column 2: this comment is never closed; end it with */
          void f() { ==> line 1, column 10: this '{' is never closed
          `#if 1` ==> line 1, column 2: this #if has no #endif
          `#else` ==> line 1, column 2: this #else has no #if to go with
          `#if 1 / 0~#endif` ==> line 1, column 7: this divides by zero
          `#include "noise.glsl"` ==> line 1, column 2: a shader is one text; put the file in place of this #include
          `#ifndef GL_ES~#else~#error too old~#endif` ==> line 3, column 2: #error too old
          `#define HALF(x) x / nothing~~float h = HALF(1.);` ==> line 3, column 11: 'nothing' is not declared
          `#define F(a, b) a~float h = F(1.);` ==> line 2, column 11: the macro 'F' takes 2 arguments, but is given 1
          `#line 40~float x = y;` ==> line 40, column 11: 'y' is not declared
          `#line 0~float x = y;` ==> line 1, column 11: 'y' is not declared
          `#define A 1 \\~ + 2~float x = y;` ==> line 3, column 11: 'y' is not declared
          """)
  void aMistakeIsNamedWithItsPlace(String source, String message) {
    assertRefused(message, () -> Shader.compile(source.replace('~', '\n') + "\n" + SHADE));
  }

  @Test
  void theEntryPointIsAskedFor() {
    String cause = ": a shader needs the function vec4 shade(vec2 uv)";
    assertRefused("line 1, column 1" + cause, () -> Shader.compile(""));
    assertRefused("line 1, column 8" + cause, () -> Shader.compile("#line 0"));
    assertRefused(
        "line 2, column 6" + cause,
        () -> Shader.compile("\nvec3 shade(vec2 p) { return vec3(1); }"));
  }

  @Test
  void aPastedShaderIsToldOfItsAdapter() {
    assertRefused(
        "line 2, column 6: a shader needs the function vec4 shade(vec2 uv); add one that calls mainImage, as the manual's page on shaders shows",
        () -> Shader.compile("\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(iTime); }"));
  }

  @Test
  void linesAreCountedHoweverTheFileWasSaved() {
    for (String end : List.of("\n", "\r\n", "\r")) {
      String source = "\uFEFF#define A // \u6C34~/* \uD83C\uDF0A~*/~float x = y;".replace("~", end);
      assertRefused("line 4, column 11: 'y' is not declared", () -> Shader.compile(source));
    }
  }

  @Test
  void whatIsWrittenOutOftenButKeptOnceIsWithinTheLimits() {
    String table = "const int T[256] = int[](" + "1, ".repeat(255) + "2); return T[n];";
    String unreached = "return n; " + "n = n * n + 1; ".repeat(1000);
    for (String body : List.of(table, unreached)) {
      String calls = "ok = f(ok) + 1; ".repeat(100);
      String source =
          "uniform int start; int f(int n) { %s } vec4 shade(vec2 uv) { int ok = start; %s return vec4(ok); }"
              .formatted(body, calls);
      assertTrue(Shader.compile(source).has("start"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x += texture(p, uv + x).a;",
        "while (x > uv.x) x *= .5;",
        "if (x == uv.x) discard; x += uv.y;"
      })
  void unrollingTakesNoShaderPastALimit(String statement) {
    String loops = ("for (int i = 0; i < 8; i++) {" + statement.repeat(8) + "}").repeat(6);
    String source =
        "uniform sampler2D p; vec4 shade(vec2 uv) { float x = uv.y;" + loops + "return vec4(x); }";
    assertTrue(Shader.compile(source).has("p"));
  }

  @Test
  void anElementOfAnArrayOfNumbersIsNotSetAlone() {
    Shader shader = Shader.compile("uniform vec2 p[8]; vec4 shade(vec2 uv) { return p[1].xyxy; }");
    assertRefused(
        "an array of numbers is set whole, so \"p[1]\" cannot be set by itself",
        () -> shader.with("p[1]", 0, 0));
  }

  /** Each declares {@code ok}, through what pasted shaders hold. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "#version 300 es\n#extension GL_OES_standard_derivatives : enable\n#pragma optimize(on)\nuniform float ok;",
        "#ifdef GL_ES\nprecision mediump float;\nuniform lowp float ok;\n#endif",
        "\uFEFF// caf\u00E9 \uD83C\uDF0A\r\nuniform\u00A0float ok;\r",
        "varying vec2 vUv; layout(location = 0) out vec4 color; flat in int id; uniform float ok;",
        "void main(void) { gl_FragColor = vec4(gl_FragCoord.xy, 0, 1); };; uniform float ok;",
        "in Inputs { smooth vec2 at; } given; uniform float ok; precise float x = given.at.x * ok;",
        "uniform float ok; float flat(float smooth) { float centroid = smooth; centroid++; return centroid; }",
        "uniform\u2003float\u202Fok;",
        "layout(std140) uniform Block { vec2 size; float ok; };",
        "uniform sampler2D texture; uniform float ok; vec4 c = texture2D(texture, vec2(ok));",
        "float round(float x) { return floor(x + .5); } float sample = round(1.); uniform float ok;",
        "#define JOIN(a, b) a ## b\n#define EMPTY\nuniform float JOIN(o, k) EMPTY JOIN(,);",
        "#define ok ok\n#define TWICE(f, x) f(f(x))\n#define ID(x) x\nuniform float TWICE(ID, ok);",
        "#define A(x) B\n#define B(x) x\nuniform float A(1)\n(ok);",
        "#define N 3\n#if defined N && (N << 1) == 6 && !defined(M) && !UNKNOWN\nuniform float ok;\n#endif",
        "#if 0\nit's $ not # GLSL\n#if 1/0\n#endif\n#elif __LINE__ == 5\nuniform float ok;\n#else\n#error\n#endif",
        "#define T int\n#undef T\n#define T float\nuniform T ok; const int N = 2 > 1 ? int(sqrt(9.)) : 1; T a[N];"
      })
  void pastedCodeCompiles(String source) {
    assertTrue(Shader.compile(source + "\n" + SHADE).has("ok"));
  }

  @Test
  void aUniformRefusesWhatDoesNotFit() {
    Shader shader =
        Shader.compile("uniform vec2 at; uniform uint n; uniform sampler2D map;" + SHADE);
    Image image = Image.ofArgb(1, 1, new int[1]);
    assertFalse(shader.has("a"));
    assertRefused("the shader has no uniform \"a\"; it has at, n, map", () -> shader.with("a", 1));
    assertRefused(
        "the uniform vec2 at takes 2 numbers, but was given 1 number", () -> shader.with("at", 1));
    assertRefused(
        "the uniform vec2 at takes 2 numbers, but was given an image",
        () -> shader.with("at", image));
    assertRefused(
        "the uniform vec2 at takes 2 numbers, but was given a colour",
        () -> shader.with("at", Color.WHITE));
    assertRefused(
        "the uniform sampler2D map takes an image, but was given 0 numbers",
        () -> shader.with("map"));
    assertRefused("the uniform vec2 at cannot hold NaN", () -> shader.with("at", 0, Double.NaN));
    assertRefused("the uniform uint n cannot hold 0.5", () -> shader.with("n", 0.5));
    assertRefused("the uniform uint n cannot hold -1.0", () -> shader.with("n", -1));
    assertRefused(
        "an effect's shader reads its node through \"uniform sampler2D source;\", which this one lacks",
        () -> Effect.shader(shader, 0));
  }

  private static void assertRefused(String message, Executable call) {
    assertEquals(message, assertThrows(IllegalArgumentException.class, call).getMessage());
  }
}
