package kinora.web.tests.window;

import static kinora.conformance.scene.Difference.BETWEEN_BACKENDS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import kinora.conformance.scene.Difference;
import kinora.conformance.scene.Stage;
import kinora.conformance.shader.HostileShaders;
import kinora.conformance.shader.KnownAnswers;
import kinora.web.tests.Desktop;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shaders that the page compiles and draws, beside the desktop's. */
class ShadingTest {
  private static final int BLACK = 0xFF000000;
  @AutoClose private static final Stage STAGE = new Stage(EchoWorld.WIDTH, EchoWorld.HEIGHT);

  @AutoClose private final Echo echo = new Echo();

  @ParameterizedTest
  @ValueSource(strings = {"webgl", "software"})
  void everyClaimAboutTheLanguageHolds(String backend) {
    play(backend);
    for (KnownAnswers.Known known : KnownAnswers.Known.values()) {
      int[] pixels = echo.pixelsAfter("claims " + known);
      int row = 0;
      for (KnownAnswers claims : KnownAnswers.values()) {
        int[] answers = Arrays.copyOfRange(pixels, EchoWorld.WIDTH * row, EchoWorld.WIDTH * ++row);
        assertEquals(List.of(), claims.failures(answers), known::toString);
      }
    }
  }

  @Test
  void webGlDrawsWhatSoftwareDraws() {
    play("webgl");
    for (ShadedScene each : ShadedScene.values()) {
      Difference difference =
          Difference.of(onTheDesktop(each), echo.pixelsAfter("shaded " + each), BLACK);
      System.out.println("WebGL against software, " + each + ": " + difference);
      difference.assertWithin(BETWEEN_BACKENDS, each.toString());
    }
    echo.assertNoErrorOfWebGl();
  }

  @Test
  void softwareComputesTheDesktopsBits() {
    play("software");
    for (ShadedScene each : ShadedScene.values()) {
      assertArrayEquals(onTheDesktop(each), echo.pixelsAfter("shaded " + each), each::toString);
    }
  }

  /** A browser's stack is small, and its overflow cannot be caught. */
  @Test
  void aSourceThatAsksTooMuchIsToldWhatTheDesktopTellsIt() {
    List<String> expected = Desktop.java(HostileShaders.class).lines().toList();
    assertEquals(HostileShaders.values().length, expected.size(), expected::toString);
    echo.play("--backend", "software");
    String[] names = expected.stream().map(line -> line.split(" ", 2)[0]).toArray(String[]::new);
    assertEquals(expected, echo.heard(() -> echo.order("hostile"), names));
  }

  @Test
  void aMistakeInAFileIsNamedWithItsLine() {
    String message = echo.play("--backend", "software").order("load mistaken.glsl");
    assertTrue(
        message.matches(".*mistaken.glsl.*line 2, column 19: 'tme' is not declared"), message);
  }

  private void play(String backend) {
    echo.rationFrames();
    echo.play("--backend", backend);
    assertEquals(backend, echo.tab.awaitLine("backend "));
  }

  private static int[] onTheDesktop(ShadedScene scene) {
    return STAGE.draw("software", scene.scene()).toArgb();
  }
}
