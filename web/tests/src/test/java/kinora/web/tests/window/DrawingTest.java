package kinora.web.tests.window;

import static kinora.conformance.scene.Difference.BETWEEN_BACKENDS;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import kinora.conformance.scene.Parity;
import kinora.conformance.scene.Stage;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/**
 * What the page shows, beside what the desktop's software backend draws. The classes of the
 * conformance suite are symbolic links to its sources.
 */
class DrawingTest {
  private static final int SCENES = 40;

  private static final String REFUSE_WEBGL =
      """
      const getContext = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === 'webgl2' && !this.hadContext ? null : getContext.call(this, kind, options);
      };
      """;

  private static final String LOSE =
      """
      () => new Promise(lost => {
        globalThis.canvas = document.querySelector('canvas');
        globalThis.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        canvas.addEventListener('webglcontextlost', () => setTimeout(lost), {once: true});
        loser.loseContext();
      })
      """;

  private static final String RESTORE =
      """
      () => new Promise(restored => {
        canvas.addEventListener('webglcontextrestored', () => restored(), {once: true});
        loser.restoreContext();
      })
      """;

  @AutoClose private static final Stage STAGE = new Stage(EchoWorld.WIDTH, EchoWorld.HEIGHT);
  private static final Parity PARITY = new Parity(STAGE);

  @AutoClose private final Echo echo = new Echo();

  @Test
  void webGlIsChosenAndDrawsWhatSoftwareDraws() {
    echo.rationFrames();
    echo.play();
    assertEquals("webgl", echo.tab.awaitLine("backend "));
    PARITY.compare("webgl", SCENES, BETWEEN_BACKENDS, this::draw);
    PARITY.check("webgl offscreen", 7, BETWEEN_BACKENDS, echo.pixelsAfter("offscreen 7"));
    echo.assertNoErrorOfWebGl();
  }

  @Test
  void withoutWebGlTheCanvasShowsWhatSoftwareDrawsEvenIfVulkanWasNamed() {
    echo.page.addInitScript(REFUSE_WEBGL);
    echo.rationFrames();
    echo.play("--backend", "vulkan");
    assertEquals("software", echo.tab.awaitLine("backend "));
    PARITY.compare("the canvas", SCENES, BETWEEN_BACKENDS, this::draw);
    assertEquals(1, echo.page.locator("canvas").count());
  }

  @Test
  void aLostContextIsRestoredWithItsImagesHoweverOften() {
    echo.play("--backend", "opengl").order("scene 3");
    for (int loss = 0; loss < 5; loss++) {
      // Every other loss is over before a frame can see it, as in a hidden tab.
      String between = loss % 2 == 0 ? "" : "await new Promise(requestAnimationFrame);";
      echo.page.evaluate(
          "async () => { await (%s)(); %s await (%s)(); }".formatted(LOSE, between, RESTORE));
      echo.order("catch up");
    }
    assertShows(3);
    assertEquals(true, echo.page.evaluate("canvas.isConnected"));
    echo.assertNoErrorOfWebGl();
  }

  @Test
  void aContextThatStaysLostGivesWayToANewOneOrElseToSoftware() {
    echo.play().order("scene 3");
    for (String kind : List.of("webgl2", "2d")) {
      echo.page.evaluate(LOSE);
      echo.page.waitForFunction("!canvas.isConnected");
      assertShows(3);
      assertEquals(
          true,
          echo.page.evaluate("kind => !!document.querySelector('canvas').getContext(kind)", kind));
      echo.page.evaluate(
          "() => { document.querySelector('canvas').hadContext = true; %s }"
              .formatted(REFUSE_WEBGL));
    }
    echo.order("offscreen 5");
    assertShows(5);
  }

  @Test
  void aLargeImageIsUploadedWholeAndAgainAfterACollection() {
    echo.play();
    for (int color : List.of(0xFF3060C0, 0xFFC06030)) {
      echo.order("large " + color);
      assertEquals(List.of(color), Arrays.stream(echo.pixels()).distinct().boxed().toList());
      echo.send("HeapProfiler.collectGarbage", "{}");
    }
    echo.assertNoErrorOfWebGl();
  }

  private int[] draw(int seed) {
    return echo.pixelsAfter("scene " + seed);
  }

  private void assertShows(int seed) {
    echo.order("catch up");
    PARITY.check("the page", seed, BETWEEN_BACKENDS, echo.pixels());
  }
}
