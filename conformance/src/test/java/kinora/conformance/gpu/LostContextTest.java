package kinora.conformance.gpu;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.opengl.internal.driver.Gl;
import kinora.backend.opengl.internal.driver.GlDriver;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No driver loses a context on request, so one is made to ignore its calls from some point on. */
class LostContextTest {
  private final List<WatchedContext> contexts = new ArrayList<>();
  private final Node dot = Node.image(Scenes.plain(20, 20, 0xFF3366CC), Point.at(5, 5)).rotated(1);

  /** It needs a program, textures and a copy that {@link #dot} did not. */
  private final Node scene =
      Node.group(dot.withEffect(Effect.blur(2)), Node.image(Scenes.plain(9, 9, -1), Point.ORIGIN))
          .clipped(Circle.of(Point.ORIGIN, 12));

  @AutoClose private GpuRenderer renderer;

  @BeforeEach
  void open() {
    Drivers.assume("opengl");
    renderer =
        GpuRenderer.offscreen(
            "OpenGL",
            () -> {
              contexts.add(new WatchedContext(false));
              return new GlDriver(contexts.get(contexts.size() - 1), false);
            });
    Scenes.submit(renderer, dot);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bufferInts",
        "bufferTexels",
        "createTexture",
        "compileShader",
        "drawElements",
        "flush"
      })
  void theFrameIsDrawnInANewContextWithItsImages(String call) {
    contexts.get(0).failingCall = call;
    int[] after = Scenes.draw(renderer, scene).toArgb();
    assertEquals(2, contexts.size());
    try (GpuRenderer untroubled = Drivers.OPENGL.open()) {
      assertArrayEquals(Scenes.draw(untroubled, scene).toArgb(), after);
    }
  }

  @Test
  void aScreenshotOfALostFrameSaysToRenderAgain() {
    int[] before = renderer.screenshot().toArgb();
    contexts.get(0).failingCall = "readPixels";
    for (int attempt = 0; attempt < 2; attempt++) {
      String message = assertThrows(BackendException.class, renderer::screenshot).getMessage();
      assertTrue(message.endsWith("render it again"), message);
    }
    assertArrayEquals(before, Scenes.draw(renderer, dot).toArgb());
  }

  @Test
  void aCallerThatCannotWaitDropsFramesUntilItCan() {
    int[] before = renderer.screenshot().toArgb();
    contexts.get(0).failingCall = "flush";
    for (int frame = 0; frame < 5; frame++) {
      renderer.renderUnlessLost(DrawList.of(dot, Scenes.SIZE, Scenes.SIZE));
    }
    assertEquals(1, contexts.size());
    assertArrayEquals(before, Scenes.draw(renderer, dot).toArgb());
  }

  @ParameterizedTest
  @ValueSource(strings = {"bufferInts", "bufferTexels"})
  void aFrameWhoseBufferWasNotFilledIsDrawnAgain(String call) {
    contexts.get(0).answers.put(call, false);
    Scenes.submit(renderer, scene);
    assertEquals(2, contexts.size());
  }

  @Test
  void aDriverThatFailedToReadIsNotUsedAgain() {
    int[] before = renderer.screenshot().toArgb();
    contexts.get(0).answers.put("getError", Gl.OUT_OF_MEMORY);
    assertThrows(BackendException.class, renderer::screenshot);
    assertTrue(contexts.get(0).closed);
    assertArrayEquals(before, Scenes.draw(renderer, dot).toArgb());
  }

  @Test
  void anErrorLeftByPresentingDoesNotStopTheGame() {
    contexts.get(0).presents = true;
    Scenes.submit(renderer, dot);
    int[] after = Scenes.draw(renderer, scene).toArgb();
    assertEquals(1, contexts.size());
    try (GpuRenderer untroubled = Drivers.OPENGL.open()) {
      assertArrayEquals(Scenes.draw(untroubled, scene).toArgb(), after);
    }
  }

  @Test
  void aRealGpuThatRefusesTheShadersDoesNotOpen() {
    var context = new WatchedContext(false);
    context.alias = "Radeon";
    context.answers.put("isLinked", false);
    BackendException refusal =
        assertThrows(
            BackendException.class,
            () -> GpuRenderer.offscreen("OpenGL", () -> new GlDriver(context, false)));
    assertTrue(refusal.getMessage().contains("could not compile"), refusal::getMessage);
    assertTrue(context.closed);
  }

  @Test
  void runningOutOfMemoryIsExplainedAndTheNextFrameDraws() {
    int[] before = renderer.screenshot().toArgb();
    contexts.get(0).failingCall = "allocatePages";
    contexts.get(0).outOfMemory = true;
    String message =
        assertThrows(BackendException.class, () -> Scenes.submit(renderer, scene)).getMessage();
    assertTrue(message.endsWith("use fewer or smaller images"), message);
    assertArrayEquals(before, Scenes.draw(renderer, dot).toArgb());
  }
}
