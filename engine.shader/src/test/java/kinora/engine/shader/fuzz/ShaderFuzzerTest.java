package kinora.engine.shader.fuzz;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import kinora.engine.shader.fuzz.ShaderFuzzer.Outcome;
import kinora.engine.shader.internal.ShaderCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fuzzer's checks, with no fuzzer. */
class ShaderFuzzerTest {
  @Test
  void randomProgramsKeepTheFormAndTheirColours() {
    var random = new Random(1);
    int programs = 100;
    int compared = 0;
    for (int i = 0; i < programs; i++) {
      byte[] choices = new byte[10 + 2 * i];
      random.nextBytes(choices);
      String source = GrammarShader.source(choices);
      compared +=
          assertDoesNotThrow(() -> ShaderFuzzer.check(source), source) == Outcome.COMPARED ? 1 : 0;
    }
    assertTrue(compared > programs / 3, compared + " were compared");
  }

  /** It ends when infinity times zero gives NaN, but that product is later taken for zero. */
  @Test
  void aLoopThatIsCountedInFloatsEnds() {
    String body = "float zero; zero = 0.; for (float x = 1.; x * zero == 0.; x *= 2.) uv.x++;";
    assertNotEquals(Outcome.REFUSED, ShaderFuzzer.check(shade(body)));
  }

  @Test
  void aLoopThatLeavesInItsFirstTurnIsPaidFor() {
    String inner = "do { " + "uv.y = uv.y * .5 + .1; ".repeat(500) + "} while (uv.y > 9.);";
    assertEquals(Outcome.RAN, ShaderFuzzer.check(shade("while (uv.x < 9.) { " + inner + " }")));
  }

  /** Each declares {@code f}, and then takes over a name that it uses. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "float f() { return nodeSize.y; } float nodeSize;",
        "float f() { return sin(1.); } struct sin { bool b; };"
      })
  void aLaterGlobalDoesNotChangeAFunction(String globals) {
    assertEquals(Outcome.COMPARED, ShaderFuzzer.check(globals + shade("uv.x = f();")));
  }

  @Test
  void aLoopIsCountedFromHalfOfItsCondition() {
    for (String test :
        List.of("if (i > 99 || uv.x > 9.) break;", "if (i < 99 && uv.x < 9.) ; else break;")) {
      String source = shade("for (int i = 0; ; i++) { " + test + " uv.x *= 2.; }");
      assertFalse(ShaderCompiler.compile(source).mayRunAway, test);
      assertEquals(Outcome.COMPARED, ShaderFuzzer.check(source));
    }
  }

  private static String shade(String body) {
    return "vec4 shade(vec2 uv) { " + body + " return uv.xyxy; }";
  }
}
