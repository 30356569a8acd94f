package kinora.engine.shader.fuzz;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads bytes as choices in a grammar, nearly all of whose programs compile. */
final class GrammarShader {
  private static final int DEEPEST = 9;
  private static final int FUNCTIONS = 3;

  /**
   * Each rule is a letter and its choices, of which the first names no rule. In a choice, $ and a
   * letter is a rule, and # is the function above. L is a loop's body.
   */
  private static final Map<Character, List<String>> RULES =
      """
      f f | g | uv.x | uv.y | real | 0. | 1. | -2. | .1 | 7.5 | 1e30 | $F | ($f + $f) | ($f - $f) | ($f * $f) | ($f / $f) | -($f) | ($b ? $f : $f) | float($i) | float($u) | float($b) | $v.y | $v[$i] | $a[$i] | $t.x | dot($v, $v) | $1($f) | $2($f, $f) | mix($f, $f, $f) | modf($f, $F) | ($F = $f) | ($F += $f) | $F++ | #($f, $I, $V) | texture(picture, $v).g | TABLE[$i] | reals[$i] | ($i, $f) | determinant($m) | intBitsToFloat($i) | cellHash($v)
      i i | n | whole | 0 | 1 | 2 | -1 | 5 | 40 | 2147483647 | int(uv.x * 8.) | $I | ($i $o $i) | ($i $o $i) | -($i) | int($f) | int($u) | ($b ? $i : $i) | min($i, $i) | abs($i) | $t.k | $I++ | --$I | ($I $o= $i) | floatBitsToInt($f) | $a.length() | ivec2($v)[$i] | early($i)
      u 3u | 0u | 0xFFFFFFFFu | uint($i) | uint($f) | ($u $o $u) | packHalf2x16($v) | packSnorm2x16($v)
      b b | flag | true | false | (uv.x < .5) | ($i $c $i) | ($f $c $f) | ($u $c $u) | ($b && $b) | ($b || $b) | ($b ^^ $b) | !$b | ($b ? $b : $b) | (b = $b) | ($t == $t) | ($a != $a) | $t.on | any(lessThan($v, $v))
      v v | uv | gl_FragCoord.xy | vec2($f, $f) | $v.yx | ($v * $f) | ($m * $v) | $m[$i] | ($b ? $v : $v) | ($V = $v) | normalize($v) | unpackHalf2x16($u) | texelFetch(picture, ivec2($i), 0).ba
      m m | mat2($f) | mat2($v, $v) | ($m * $m) | inverse($m)
      a a | TABLE | reals | float[]($f, $f, $f) | ($b ? $a : $a) | (a = $a) | $t.row
      t s | things[$i] | T($f, $i, $b, $a) | T[2]($t, $t)[$i] | ($b ? $t : $t) | (s = $t)
      F f | g | v.x | v[$i] | v.yx[$i] | a[1] | a[$i] | s.x | things[$i].row[$i] | m[$i][$i] | one[$i]
      I i | n | s.k | things[$i].k
      V v | v.yx | uv | m[$i]
      o + | - | * | / | % | & | ^ | << | >>
      c < | <= | == | != | > | >=
      1 abs | floor | fract | sin | sqrt | exp2 | log | sign | round | acos | dFdx | fwidth
      2 min | max | mod | step | pow | atan
      n 3 | 0 | 1 | 33 | 200 | 20000 | whole | $i
      s f += uv.x; | $F = $f; | $I = $i; | $V = $v; | b = $b; | things[$i] = $t; | $s $s | $s $s $s | if ($b) { $s } | if ($b) { $s } else { $s } | if ($b) { $j } | $j | { float f = $f; int i = $i; $s g += f; } | { T s; float a[3] = $a; $s g += s.x + a[$i]; } | { const float k = $f; mat2 m = $m; $s g += k; } | for (int k = 0; k < $n; k++) { n += k; $L } | for (int i = $i; i $c $n; i += $i) { $L } | for (int k = 0; k < $n && $b; k++) { $L } | for (float x = $f; x $c $f; x += $f) { $L } | for (float x = 1.; x * $f $c $f; x *= 2.) { $L } | while ($b) { $L } | { int k = 0; do { $L } while (++k < $n); } | for (int k = 0; ; k++) { if (k > $n || $b) break; $L } | switch ($i) { case 0: $s case 1: float x = $f; $s break; default: $s case 5: g += x; $s } | if ($b) { $s } else if ($b) { $s } else if (i == 1) ; else if (i == 2) ; else if (n == 3) ; else if (n == 4) ; else if ($b) { $s } else { $s }
      j return $f; | discard; | break; | continue; | break;
      """
          .lines()
          .collect(
              Collectors.toMap(
                  rule -> rule.charAt(0), rule -> List.of(rule.substring(2).split(" \\| ", -1))));

  private static final String GLOBALS =
      """
      uniform float real, reals[3]; uniform int whole; uniform bool flag; uniform sampler2D picture;
      struct T { float x; int k; bool on; float row[3]; };
      const float TABLE[3] = float[](.25, 2., -1.);
      float g, one[1]; int n = 1; T things[2];
      int early(int k) { if (k < 0) return 1; if (k > 9) return 2; return k; }
      float f0(float f, inout int i, out vec2 uv) { uv = vec2(f, i++); return f; }
      """;

  private final StringBuilder text = new StringBuilder(GLOBALS);
  private final byte[] choices;
  private int used;
  private int function;

  private GrammarShader(byte[] choices) {
    this.choices = choices;
  }

  static String source(byte[] choices) {
    return new GrammarShader(choices).program();
  }

  private String program() {
    int functions = 1 + choose(FUNCTIONS);
    for (; function < functions; function++) {
      text.append("float f" + (function + 1) + "(float f, inout int i, inout vec2 uv) {\n");
      text.append("vec2 v = uv; bool b; mat2 m = mat2(1); float a[3]; T s;\n");
      write("$s\n$s\n$s\nreturn $f + f + v.x + s.x;\n}\n", 0, false);
    }
    write("vec4 shade(vec2 uv) { int i = 2; float f = #(.5, i, uv);\n", 0, false);
    return text + "return vec4(fract(vec3(f, g + uv.x, float(n + i) / 37.)), 1); }";
  }

  private void write(String choice, int depth, boolean inLoop) {
    for (int at = 0; at < choice.length(); at++) {
      char next = choice.charAt(at);
      if (next == '$') {
        rule(choice.charAt(++at), depth + 1, inLoop);
      } else {
        text.append(next == '#' ? "f" + function : next);
      }
    }
  }

  private void rule(char letter, int depth, boolean inLoop) {
    List<String> options = RULES.get(letter == 'L' ? 's' : letter);
    int open = depth > DEEPEST ? 1 : letter == 'j' && !inLoop ? 2 : options.size();
    write(options.get(choose(open)), depth, inLoop || letter == 'L');
  }

  private int choose(int count) {
    return used < choices.length ? (choices[used++] & 255) % count : 0;
  }
}
