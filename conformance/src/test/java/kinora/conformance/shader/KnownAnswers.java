package kinora.conformance.shader;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.shape.Rect;

/**
 * Claims about the language, each of which must be true. One that starts with a brace is the body
 * of a function. {@code F}, {@code I}, {@code U} and {@code B} hide a number from the compiler.
 */
public enum KnownAnswers {
  OPERATORS(
      """
      F(1.) + F(2.) * F(3.) == 7. && (F(1.) + 2.) * 3. == 9. && F(8.) - 2. - 1. == 5.
      F(8.) / 2. / 4. == 1. && near(F(1.) / F(3.), .333333) && -F(2.) == 0. - 2. && +F(2.) == 2.
      I(7) / I(2) == 3 && I(-7) / I(2) == -3 && I(7) / -2 == -3 && I(-8) / 4 == -2 && I(-9) / I(-3) == 3
      I(7) % I(3) == 1 && I(-7) % 3 == -1 && U(4000000000u) % U(7u) == 3u && U(4000000000u) / 3u == 1333333333u
      I(5) / I(0) == 5 && I(5) % I(0) == 0 && U(5u) / U(0u) == 5u && I(-2147483648) / I(-1) == -2147483648
      I(2147483647) + I(1) == -2147483648 && U(65537u) * U(65537u) == 131073u && -U(1u) == 0xFFFFFFFFu
      (I(12) & 10) == 8 && (I(12) | 10) == 14 && (I(12) ^ 10) == 6 && ~I(5) == -6
      I(1) << I(4) == 16 && I(-16) >> I(2) == -4 && U(0x80000000u) >> I(31) == 1u && I(1) << I(33) == 2
      I(1) + 2 << 1 == 6 && (I(1) | 2 ^ 3 & 4) == 3 && I(1) < 2 == true
      U(0x80000000u) > U(1u) && I(-1) < I(1) && I(2) <= 2 && I(2) >= 2 && !(F(2.) < 2.) && F(2.) <= 2. && F(3.) != 2.
      (B(true) ^^ B(false)) && !(B(true) ^^ B(true)) && (B(false) || B(true)) && B(false) == false
      (B(false) ? 1 : B(true) ? 2 : 3) == 2 && (B(true) ? 1 : 2.5) == 1. && (I(1), I(2)) == 2
      { int n = 0; bool x = B(false) && ++n > 0; x = B(true) || ++n > 0; x = B(true) && ++n > 0; return n == 1; }
      { int a = 0, b = 0; int c = B(true) ? ++a : ++b; return a == 1 && b == 0 && c == 1; }
      { int a = I(5); int b = a++; int c = ++a; int d = a--; return a == 6 && b == 5 && c == 7 && d == 7; }
      { int a = I(6); a += 2; a -= 1; a *= 3; a /= 2; a %= 7; a <<= 3; a >>= 1; a |= 1; a &= 13; a ^= 4; return a == 9; }
      { float a, b; a = b = F(2.); vec2 v = vec2(a, b); v++; v *= 2; return v == vec2(6); }
      010 == I(8) && 0x1F == I(31) && 1e2 == F(100.) && .5f == F(.5) && 25E-2 == F(.25) && 1.e+1 == F(10.)
      I(1) / 2 + .5 == .5 && I(3) * F(.5) == 1.5 && vec2(F(1.)) * 2 == ivec2(2) && U(3u) + 1 == 4u
      int(F(2.9)) == 2 && int(F(-2.9)) == -2 && uint(F(3e9)) == 3000000000u && float(U(4000000000u)) == 4e9
      int(F(1e20)) == 2147483520 && int(F(-1e20)) == -2147483648 && uint(F(-1.)) == 0xFFFFFFFFu
      bool(F(.1)) && !bool(I(0)) && float(B(true)) == 1. && int(B(false)) == 0 && int(U(0xFFFFFFFFu)) == -1
      """),
  VECTORS(
      """
      vec4(vec2(F(1.), 2), ivec2(3, 4)).wzyx == vec4(4, 3, 2, 1) && vec2(vec4(F(1.), 2, 3, 4)) == vec2(1, 2)
      vec3(F(1.), 2, 3).bgr.st == vec2(3, 2) && vec2(F(1.), 2).yyxx == vec4(2, 2, 1, 1) && float(vec2(F(7.), 8)) == 7.
      { vec4 v = vec4(F(0.)); v.zx = vec2(1, 2); v.wy.x = 3.; v.xz = v.zx; return v == vec4(1, 0, 2, 3); }
      { vec3 v = vec3(1, 2, 3); v[I(1)] = 5.; v.zyx[I(0)] += 1.; return v == vec3(1, 5, 4) && v[I(2)] == 4.; }
      vec3(1, 2, 3)[I(7)] == 3. && vec3(1, 2, 3)[I(-7)] == 1. && vec3(1, 2, 3)[U(0x80000000u)] == 3.
      mat2(F(1.), 2, 3, 4) * vec2(5, 6) == vec2(23, 34) && vec2(5, 6) * mat2(F(1.), 2, 3, 4) == vec2(17, 39)
      mat2(F(1.), 2, 3, 4) * mat2(5, 6, 7, 8) == mat2(23, 34, 31, 46) && mat2(F(2.)) + 1. == mat2(3, 1, 1, 3)
      mat2x3(F(1.), 2, 3, 4, 5, 6) * mat3x2(1, 0, 0, 1, 1, 1) == mat3(1, 2, 3, 4, 5, 6, 5, 7, 9)
      mat3(mat2(F(1.), 2, 3, 4)) == mat3(1, 2, 0, 3, 4, 0, 0, 0, 1) && mat2(mat3(F(5.))) == mat2(5.)
      { mat3 m = mat3(F(1.)); m[I(1)] = vec3(4, 5, 6); m[2][I(0)] = 9.; return m[1].y == 5. && m[I(2)][0] == 9.; }
      { vec2 v = vec2(F(1.), 0); v *= mat2(0, -1, 1, 0); return v == vec2(0, 1); }
      transpose(mat2x3(F(1.), 2, 3, 4, 5, 6)) == mat3x2(1, 4, 2, 5, 3, 6)
      outerProduct(vec3(F(1.), 2, 3), vec2(4, 5)) == mat2x3(4, 8, 12, 5, 10, 15)
      matrixCompMult(mat2(F(1.), 2, 3, 4), mat2(2, 3, 4, 5)) == mat2(2, 6, 12, 20)
      determinant(mat2(F(1.), 2, 3, 4)) == -2. && determinant(mat3(F(2.), 0, 1, 1, 3, 2, 1, 1, 4)) == 18.
      inverse(mat2(F(1.), 2, 3, 4)) == mat2(-2, 1, 1.5, -.5)
      { mat4 m = mat4(F(2.), 1, 0, 3, 0, 1, 4, 1, 5, 2, 1, 0, 1, 0, 2, 7); vec4 v = vec4(1, 2, 3, 4); return distance(inverse(m) * (m * v), v) < 1e-4; }
      dot(vec3(F(1.), 2, 3), vec3(4, 5, 6)) == 32. && cross(vec3(F(1.), 2, 3), vec3(4, 5, 6)) == vec3(-3, 6, -3)
      near(length(vec2(F(3.), 4)), 5.) && near(distance(vec2(F(4.), 5), vec2(1)), 5.) && length(F(-2.)) == 2.
      near(normalize(vec2(F(3.), 4)).y, .8) && normalize(vec2(F(0.))) == vec2(0)
      reflect(vec2(F(1.), -1), vec2(0, 1)) == vec2(1) && faceforward(vec2(0, 1), vec2(F(0.), 1), vec2(0, 1)) == vec2(0, -1)
      near(refract(vec2(F(.6), -.8), vec2(0, 1), .5).y, -.953939) && refract(vec2(F(.8), -.6), vec2(0, 1), 2.) == vec2(0)
      lessThan(vec2(F(1.), 2), vec2(2)) == bvec2(true, false) && all(greaterThanEqual(ivec2(I(2), 3), ivec2(2)))
      any(notEqual(uvec2(U(1u), 2), uvec2(1))) && !any(not(equal(bvec2(B(true)), bvec2(true))))
      all(lessThanEqual(vec2(F(2.)), vec2(2))) && greaterThan(uvec2(U(0xF0000000u), 0), uvec2(1)) == bvec2(true, false)
      """),
  FUNCTIONS(
      """
      near(sin(F(.5)), .479426) && near(cos(F(2.)), -.416147) && near(tan(F(1.)), 1.557408) && near(sin(F(-100.)), .506366)
      near(asin(F(-.5)), -.523599) && near(acos(F(-.3)), 1.875489) && near(acos(F(2.)), 0.) && near(atan(F(-3.)), -1.249046)
      near(atan(F(1.), F(-2.)), 2.677945) && near(atan(F(-2.), F(-1.)), -2.034444) && atan(F(0.), F(0.)) == 0. && near(atan(F(0.), -1.), 3.141593)
      near(sinh(F(1.)), 1.175201) && near(cosh(F(-1.)), 1.543081) && near(tanh(F(.5)), .462117) && near(tanh(F(500.)), 1.)
      near(asinh(F(-2.)), -1.443635) && near(acosh(F(2.)), 1.316958) && near(atanh(F(.5)), .549306)
      near(radians(F(90.)), 1.570796) && near(degrees(F(1.)), 57.29578)
      near(exp(F(1.)), 2.718282) && near(log(F(10.)), 2.302585) && near(exp2(F(-3.)), .125) && near(log2(F(1024.)), 10.)
      near(pow(F(2.), F(.5)), 1.414214) && pow(F(3.), 5.) == 243. && near(pow(F(2.), -2.), .25) && near(pow(F(-2.), F(3.)), 8.)
      pow(F(0.), F(2.2)) == 0. && pow(F(0.), F(0.)) == 1. && exp(F(-200.)) == 0. && isinf(exp(F(200.))) && log(F(-1.)) < -1e30
      near(sqrt(F(2.)), 1.414214) && sqrt(F(-1.)) == 0. && near(inversesqrt(F(4.)), .5)
      abs(F(-2.)) == 2. && abs(I(-2)) == 2 && sign(vec3(F(-2.), 0, 3)) == vec3(-1, 0, 1) && sign(ivec3(I(-2), 0, 3)) == ivec3(-1, 0, 1)
      floor(F(-1.5)) == -2. && ceil(F(-1.5)) == -1. && trunc(F(-1.5)) == -1. && fract(F(-1.25)) == .75 && floor(F(1e20)) == 1e20
      round(vec4(F(.5), 1.5, -2.5, 2.6)) == vec4(0, 2, -2, 3) && roundEven(F(.49999997)) == 0. && round(F(8388609.)) == 8388609.
      mod(F(5.5), 2.) == 1.5 && mod(F(-1.), F(3.)) == 2. && mod(vec2(F(5.), 7), 4.) == vec2(1, 3) && mod(F(6.), F(3.)) == 0.
      { vec2 whole; return modf(vec2(F(-2.25), 3.5), whole) == vec2(-.25, .5) && whole == vec2(-2, 3); }
      min(F(1.), 2.) == 1. && max(vec2(F(1.), 3), 2.) == vec2(2, 3) && min(I(-1), 2) == -1 && max(U(0xF0000000u), 1u) > 9u
      clamp(vec3(F(-1.), .5, 2), 0, 1) == vec3(0, .5, 1) && clamp(I(9), 1, 5) == 5 && max(F(.5), 0) == .5
      mix(F(2.), 6., .25) == 3. && mix(vec2(F(1.)), vec2(2), bvec2(true, false)) == vec2(2, 1) && mix(F(1e9), .1, F(1.)) == .1
      step(1., vec3(F(0.), 1, 2)) == vec3(0, 1, 1) && smoothstep(0., 2., F(.5)) == .15625 && smoothstep(1., 0., F(2.)) == 0.
      isnan(uintBitsToFloat(U(0x7FC00000u))) && !isnan(F(1.)) && isinf(F(-1.) / F(0.)) && !isinf(F(1e38))
      floatBitsToInt(F(-2.)) == -1073741824 && floatBitsToUint(F(1.)) == 0x3F800000u && intBitsToFloat(I(0x40400000)) == 3.
      packUnorm2x16(vec2(F(1.), .25)) == 0x4000FFFFu && near(unpackUnorm2x16(U(0x4000FFFFu)).y, .250004)
      packSnorm2x16(vec2(F(-2.), .5)) == 0x40008001u && distance(unpackSnorm2x16(U(0x7FFF8000u)), vec2(-1, 1)) < 1e-6
      packHalf2x16(vec2(F(1.), -2.5)) == 0xC1003C00u && packHalf2x16(vec2(F(1e6), 5.9604645e-8)) == 0x00017C00u
      unpackHalf2x16(U(0xC1003555u)) == vec2(.333251953125, -2.5) && unpackHalf2x16(U(1u)).x == 5.9604645e-8 && isinf(unpackHalf2x16(U(0x7C00u)).x)
      cellHash(I(0)) == float(0x92CA2Fu) / 16777216. && cellHash(vec2(F(3.7), -.2)) == cellHash(ivec2(3, -1)) && cellHash(ivec2(I(1), 2)) != cellHash(ivec2(2, 1))
      near(dFdx(gl_FragCoord.x * 3.), 3.) && near(dFdy(gl_FragCoord.y), 1.) && dFdx(gl_FragCoord.y) == 0. && dFdx(F(2.)) == 0.
      { float s = 0.; for (int i = 0; i < I(3); i++) s += gl_FragCoord.x - gl_FragCoord.y; return near(fwidth(s), 6.); }
      """),
  CONTROL(
      """
      { int s = 0; for (int i = 0; i < I(5); i++) s += i; return s == 10; }
      { int s = 0; for (int i = 0; i < 100; i++) { if (i % 2 == I(1)) continue; if (i > I(8)) break; s += i; } return s == 20; }
      { int n = I(27), steps = 0; while (n != 1) { n = n % 2 == 0 ? n / 2 : 3 * n + 1; steps++; } return steps == 111; }
      { int n = I(9); do n++; while (n < 3); return n == 10; }
      { int n = 0, s = 0; do { if (++n == I(2)) continue; s += n; } while (n < 4); return s == 8; }
      { int s = 0; for (int y = 0; y < I(4); y++) for (int x = 0; ; x++) { if (x > y) break; s++; } return s == 10; }
      { for (int y = 0; y < 50; y++) for (int x = 0; x < 50; x++) if (x * y == I(391)) return x == 23 && y == 17; return false; }
      { float s = 0.; for (float x = 0., d = .25; x < 1.; x += d, s++); return s == F(4.); }
      { int s = 0; for (int i = 0; i < I(3); i++) { int fresh; fresh += 2; s += fresh; } return s == 6; }
      { int n = I(3), s = 0; while (bool more = n-- > 0) s += int(more); for (; bool on = s < 5;) s++; return s == 5; }
      { int a = 0, b = 0; for (; a < 100 && a != I(70); a++); for (;; b++) if (b == I(70) || b > 49) break; return a == 70 && b == 50; }
      { int n = 0; for (float x = F(0.) * 0.; x < 9.95; x += .1) n++; return n == 100; }
      { int s = 0; for (int i = 0; i < I(16000); i++) s++; return s == 16000; }
      grade(I(0)) == 11 && grade(I(1)) == 10 && grade(I(2)) == 100 && grade(I(3)) == 100 && grade(I(9)) == 1005 && grade(I(4)) == 5
      { int s = 0; for (int i = 0; i < I(5); i++) { switch (i) { case 1: continue; case 3: break; default: s += 10; } s++; } return s == 34; }
      { switch (I(1)) { case 0: int x = 4; case 1: x += 1; return x == 1; } return false; }
      band(I(0)) == 0 && band(I(35)) == 3 && band(I(75)) == 7 && band(I(99)) == 9
      { int x = 1; { int x = x + I(1); if (x != 2) return false; } return x == 1; }
      { float a = F(1.), b = 2., c = 3.; exchange(a, b, c); return a == 1. && b == 4. && c == 2.; }
      { vec3 v = vec3(F(1.), 2, 3); exchange(v.x, v.z, v[I(1)]); return v == vec3(1, 3, 5); }
      kind(F(1.)) == 1 && kind(I(1)) == 2 && kind(vec2(1)) == 3 && kind(ivec2(1)) == 3 && later(I(4)) == 16.
      { counter = 0; return next() + 10 * next() == 21 && counter == 2; }
      { float a[4]; for (int i = 0; i < a.length(); i++) a[i] = float(i * i); return a[I(3)] == 9. && a[I(99)] == 9. && a[I(-1)] == 0.; }
      { int a[3] = int[](3, I(1), 2); a[I(99)] = 7; int[3] b = a; b[0]--; return a == int[3](3, 1, 7) && a != b; }
      { int a[5] = int[](4, 1, I(5), 2, 3); for (int i = 1; i < 5; i++) for (int j = i; j > 0 && a[j] < a[j - 1]; j--) { int k = a[j]; a[j] = a[j - 1]; a[j - 1] = k; } return a == int[](1, 2, 3, 4, 5); }
      PRIMES[I(3)] == 7 && PRIMES.length() == 5 && squares(F(2.))[I(1)] == 9. && sum(float[](F(1.), 2., 3.)) == 6.
      { Lamp lamps[2]; lamps[I(1)] = Lamp(vec2(1, 2), 3, true); lamps[I(1)].at.y += 1.; return lamps[1] == Lamp(vec2(1, 3), 3, true) && !lamps[I(0)].lit; }
      { struct Row { Lamp lamp; float w[2]; } row = Row(Lamp(vec2(0), I(4), false), float[2](5., 6.)); return row.w[I(1)] == 6. && row.lamp.count == 4; }
      """),
  UNIFORMS(
      """
      real == 2.5 && whole == -3 && big == 4000000000u && flag && flags == bvec2(false, true) && unset == vec3(0) && preset == 7.
      turn[0] == vec2(1, 2) && turn[I(1)].y == 4. && weights[I(2)] == 30. && weights[I(50)] == 30. && points[I(1)] == vec2(3, 4)
      lamps[I(1)].at == vec2(8, 9) && lamps[1].count == 6 && !lamps[I(0)].lit && derived == 5.
      distance(tint, vec4(1, .2, 0, .4)) < 1e-6 && nodeSize.y == 1. && near(gl_FragCoord.y, .5)
      textureSize(picture, 0) == ivec2(2) && textureSize(empty, 0) == ivec2(0) && texture(empty, vec2(F(.5))) == vec4(0)
      same(texelFetch(picture, ivec2(I(0), 0), 0), vec4(0, 0, 1, 1)) && same(texelFetch(picture, ivec2(I(0), 1), 0), vec4(1, 0, 0, 1))
      same(texture(picture, vec2(F(.5), .75)), vec4(.5, .5, 0, 1)) && same(texture2D(picture, vec2(F(.375), .75), 2.), vec4(.75, .25, 0, 1))
      same(texture(picture, vec2(F(.5), .25)), vec4(0, 0, 1, .5)) && same(texture(picture, vec2(F(-9.), 9)), vec4(1, 0, 0, 1))
      same(texture(tiles, vec2(F(-1.75), 5.75)), vec4(1, 0, 0, 1)) && same(texture(tiles, vec2(F(1.), .75)), vec4(.5, .5, 0, 1))
      same(texture(blocky, vec2(F(.49), .51)), vec4(1, 0, 0, 1)) && same(texture(blocky, vec2(F(.5), .5)), vec4(0, 1, 0, 1))
      same(textureOffset(picture, vec2(F(.25)), ivec2(1)), vec4(0, 1, 0, 1)) && same(texelFetchOffset(picture, ivec2(I(0)), 0, ivec2(1, 9)), vec4(0, 1, 0, 1))
      same(textureProj(picture, vec3(F(.5), 1.5, 2)), vec4(1, 0, 0, 1)) && same(textureLod(picture, vec2(F(.75)), 3.), textureGrad(picture, vec2(.75), vec2(1), vec2(1)))
      same(corner(picture), vec4(0, 0, 1, 1)) && same(texture(picture, vec2(F(1e30), F(1e30))), vec4(0, 1, 0, 1))
      """);

  private static final String COMMON =
      """
      bool near(float a, float b) { return abs(a - b) <= 2e-5 * max(1., abs(b)); }
      bool same(vec4 a, vec4 b) { return distance(a, b) < .004; }
      struct Lamp { vec2 at; int count; bool lit; };
      uniform float real, weights[3], preset = 7.;
      uniform int whole; uniform uint big; uniform bool flag; uniform bvec2 flags;
      uniform vec2 points[2]; uniform vec3 unset; uniform vec4 tint; uniform mat2 turn;
      uniform Lamp lamps[2];
      uniform sampler2D picture, tiles, blocky, empty;
      float derived = 2. * real;
      int counter;
      const int PRIMES[] = int[](2, 3, 5, 7, 11);
      int next() { return ++counter; }
      int kind(float x) { return 1; }
      int kind(int x) { return 2; }
      int kind(vec2 x) { return 3; }
      float later(float);
      void exchange(float a, inout float b, out float c) { a += 1.; c = b; b += a; }
      float[2] squares(float x) { return float[](x * x, (x + 1.) * (x + 1.)); }
      float sum(const float parts[3]) { return parts[0] + parts[1] + parts[2]; }
      vec4 corner(sampler2D image) { return texture(image, vec2(0)); }
      int grade(int n) {
        int s = 0;
        switch (n) {
          case 0: s += 1;
          case 1: s += 10; break;
          case 2: case 3: return 100;
          default: s += 1000;
          case 4: s += 5;
        }
        return s;
      }
      int band(int n) {
        int b;
        if (n < 10) b = 0; else if (n < 20) b = 1; else if (n < 30) b = 2; else if (n < 40) b = 3;
        else if (n < 50) b = 4; else if (n < 60) b = 5; else if (n < 70) b = 6; else if (n < 80) return 7;
        else b = 9;
        return b;
      }
      float later(float x) { return x * x; }
      """;

  /** The pixels that the claims take, one each. */
  public static final int WIDTH = 32;

  private static final int TRUE = 0xFF00FF00;

  /** When the numbers become known. */
  public enum Known {
    WHEN_COMPILED("0"),
    FOR_EACH_DRAW("zero"),
    FOR_EACH_PIXEL("int(gl_FragCoord.x * .001)");

    private final String zero;

    Known(String zero) {
      this.zero = zero;
    }
  }

  private final String claims;

  KnownAnswers(String claims) {
    this.claims = claims;
  }

  /** Returns a row of pixels above the origin, which are green where a claim holds. */
  public Node scene(Known known) {
    var source = new StringBuilder("uniform int zero;\n#define ZERO " + known.zero + "\n");
    source.append(
        """
        #define F(x) intBitsToFloat(floatBitsToInt(x) + ZERO)
        #define I(x) ((x) + ZERO)
        #define U(x) ((x) + uint(ZERO))
        #define B(x) ((x) != bool(ZERO))
        """);
    source.append(COMMON);
    var cases = new StringBuilder();
    List<String> each = claims.lines().toList();
    for (int i = 0; i < each.size(); i++) {
      String body = each.get(i).startsWith("{") ? each.get(i) : "{ return " + each.get(i) + "; }";
      source.append("bool claim" + i + "() " + body + "\n");
      cases.append("case " + i + ": holds = claim" + i + "(); break;\n");
    }
    source.append("vec4 shade(vec2 uv) { bool holds = false; switch (int(gl_FragCoord.x)) {\n");
    source.append(cases).append("} return vec4(!holds, holds, 0, 1); }");
    return Node.shader(
        set(Shader.compile(source.toString())), Rect.of(-WIDTH / 2.0, 0, WIDTH / 2.0, 1));
  }

  private static Shader set(Shader shader) {
    int w = -1;
    int[] framed = {
      w, w, w, w, w, 0xFFFF0000, 0xFF00FF00, w, w, 0xFF0000FF, 0x00FFFFFF, w, w, w, w, w
    };
    Image picture = Image.ofArgb(4, 4, framed).region(1, 1, 2, 2);
    return shader
        .with("real", 2.5)
        .with("whole", -3)
        .with("big", 4e9)
        .with("flag", 1)
        .with("flags", 0, 5)
        .with("weights", 10, 20, 30)
        .with("points", 1, 2, 3, 4)
        .with("turn", 1, 2, 3, 4)
        .with("tint", Color.argb(0x66FF3300))
        .with("lamps[1].at", 8, 9)
        .with("lamps[1].count", 6)
        .with("picture", picture)
        .withRepeat("tiles")
        .with("tiles", picture)
        .with("blocky", picture)
        .withFilter("blocky", Filter.NEAREST);
  }

  /** Returns the claims that do not hold in a row of pixels. */
  public List<String> failures(int[] row) {
    List<String> each = claims.lines().toList();
    List<String> failed = new ArrayList<>();
    for (int i = 0; i < each.size(); i++) {
      if (row[i] != TRUE) {
        failed.add(each.get(i));
      }
    }
    return failed;
  }
}
