package kinora.conformance.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.regex.Pattern;
import kinora.conformance.process.Child;
import kinora.conformance.process.Desktop;
import kinora.conformance.process.Jvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays the packaged Breakout with real events, and finds its paddle on the real screen. */
class BreakoutIT {
  /** A pixel of the paddle's color, give or take rounding, as ImageMagick lists it. */
  private static final Pattern PADDLE = Pattern.compile("([0-9]+),0:.*#(6[EF]|70)E[678]F[EF]");

  /** The row of the paddle's lower half, and its farthest position, in model units. */
  private static final double PADDLE_Y = -307;

  private static final int REACH = 370;

  @TempDir Path home;

  @Test
  void keysAndTheMouseMoveThePaddleAlsoAfterAResize() {
    playOn("software");
  }

  @ParameterizedTest
  @MethodSource("kinora.conformance.scene.Stage#gpuBackends")
  @Tag("soak")
  void soTheyDoOnAGpu(String backend) {
    String backends = Child.start(Map.of(), Jvm.example("--list-backends")).awaitSuccess();
    assumeFalse(backends.contains(backend + ": cannot run"), backends);
    playOn(backend);
  }

  private void playOn(String backend) {
    try (Desktop desktop = Desktop.start(home)) {
      Child game =
          desktop.launch(
              Map.of(), Jvm.example("breakout", "--backend", backend, "--size", "640x360"));
      String window = desktop.window("^Breakout$");
      desktop.xdotool("windowmove %s 40 40 windowactivate --sync %s", window, window);

      new Player(desktop, window, 640, 360).play();
      // Wider than the game, so that there are bars to left and right.
      desktop.xdotool("windowsize --sync %s 1100 450", window);
      new Player(desktop, window, 1100, 450).play();

      desktop.xdotool("key q");
      assertEquals("", game.awaitSuccess());
    }
  }

  private record Player(Desktop desktop, String window, int width, int height) {
    void play() {
      point(200);
      hold("Left", -REACH);
      point(-120);
      hold("d", REACH);
    }

    private void point(int x) {
      Desktop.eventually(
          x,
          () -> {
            desktop.xdotool(
                "mousemove --window %s %d %d",
                window, Math.round(width / 2.0 + x * scale()), height / 2);
            return paddleX();
          });
    }

    private void hold(String key, int expected) {
      desktop.xdotool("keydown %s", key);
      Desktop.eventually(expected, this::paddleX);
      desktop.xdotool("keyup %s", key);
    }

    /** Returns the middle of the paddle to the nearest ten model units. */
    private int paddleX() {
      String row = width + "x1+0+" + (int) (height / 2.0 - PADDLE_Y * scale());
      String pixels =
          desktop.run("import", "-silent", "-window", window, "-crop", row, "-depth", "8", "txt:-");
      IntSummaryStatistics columns =
          PADDLE
              .matcher(pixels)
              .results()
              .mapToInt(pixel -> Integer.parseInt(pixel.group(1)))
              .summaryStatistics();
      if (columns.getCount() == 0) {
        return Integer.MIN_VALUE;
      }
      return 10
          * (int) Math.round((columns.getMin() + columns.getMax() + 1 - width) / (20 * scale()));
    }

    private double scale() {
      return height / 720.0;
    }
  }
}
