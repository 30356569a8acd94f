package kinora.backend.vulkan.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_UNKNOWN;

import java.lang.reflect.Field;
import java.util.stream.IntStream;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VKCapabilitiesDevice;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;

/** No driver loses a device on request, so these tests replace one of its functions. */
class LostDeviceTest {
  private static final Shader FADE =
      Shader.compile(
          "uniform sampler2D source; uniform float f; vec4 shade(vec2 uv) { return f * texture(source, uv); }");

  private final GpuRenderer renderer = Scenes.open();
  private final Node dot = Node.image(Image.ofArgb(1, 1, new int[] {0xFF3366CC}), Point.ORIGIN);
  private final Node scene = Node.group(dot.scaled(20).rotated(1).faded(0.5), faded(0.5).scaled(8));
  private int result = VK_ERROR_DEVICE_LOST;
  private int calls;

  /** Any native function that returns an int will do, since it ignores its arguments. */
  private final VkDebugUtilsMessengerCallbackEXT failing =
      VkDebugUtilsMessengerCallbackEXT.create(
          (a, b, c, d) -> {
            calls++;
            return result;
          });

  @AfterEach
  void close() {
    renderer.close();
    failing.free();
  }

  @ParameterizedTest
  @ValueSource(strings = {"vkQueueSubmit", "vkWaitForFences"})
  void theFrameIsDrawnOnANewDeviceWithItsImages(String function) throws Exception {
    Scenes.submit(renderer, scene);
    int[] before = Scenes.draw(renderer, scene).toArgb();
    Gpu lost = breakFunction(function);

    assertArrayEquals(before, Scenes.draw(renderer, scene).toArgb());
    assertNotSame(lost, Scenes.gpuOf(renderer));
  }

  @Test
  void aDeviceThatKeepsGettingLostEndsInAnErrorThatNamesTheWayOut() throws Exception {
    for (int loss = 0; loss < 3; loss++) {
      breakFunction("vkQueueSubmit");
      Scenes.submit(renderer, Node.empty());
    }
    breakFunction("vkQueueSubmit");

    assertFails("4 times in a row; update the graphics driver, or run with --backend software");
  }

  @Test
  void aScreenshotOfALostFrameSaysToRenderAgain() throws Exception {
    int[] before = Scenes.draw(renderer, scene).toArgb();
    breakFunction("vkQueueSubmit");

    String message = assertThrows(BackendException.class, renderer::screenshot).getMessage();
    assertTrue(message.endsWith("render it again"), message);
    assertArrayEquals(before, Scenes.draw(renderer, scene).toArgb());
  }

  @Test
  void runningOutOfMemoryIsExplainedAndTheNextFrameDraws() throws Exception {
    int[] before = Scenes.draw(renderer, scene).toArgb();
    result = VK_ERROR_OUT_OF_DEVICE_MEMORY;
    breakFunction("vkQueueSubmit");

    assertFails("use fewer or smaller images");
    assertArrayEquals(before, Scenes.draw(renderer, scene).toArgb());
  }

  @Test
  void aShaderWhosePipelineIsRefusedIsLeftOutAndNotTriedAgain() throws Exception {
    int[] without = Scenes.draw(renderer, dot).toArgb();
    result = VK_ERROR_UNKNOWN;
    breakFunction("vkCreateGraphicsPipelines");

    for (int frame = 0; frame < 2; frame++) {
      assertArrayEquals(
          without, Scenes.draw(renderer, Node.group(dot, faded(1).scaled(9))).toArgb());
    }
    assertEquals(1, calls);
  }

  @Test
  void aThousandShadedSpritesReachTheDeviceAsOneCommand() throws Exception {
    breakFunction("vkCmdDrawIndexed");
    Scenes.submit(
        renderer, Node.group(IntStream.range(0, 1000).mapToObj(i -> faded(i / 1000.0)).toList()));

    assertEquals(1, calls);
  }

  private Node faded(double factor) {
    return dot.withEffect(Effect.shader(FADE.with("f", factor), 0));
  }

  private void assertFails(String ending) {
    String message =
        assertThrows(BackendException.class, () -> Scenes.submit(renderer, scene)).getMessage();
    assertTrue(message.endsWith(ending), message);
  }

  private Gpu breakFunction(String name) throws ReflectiveOperationException {
    Gpu gpu = Scenes.gpuOf(renderer);
    Field address = VKCapabilitiesDevice.class.getField(name);
    address.setAccessible(true);
    address.setLong(gpu.device().getCapabilities(), failing.address());
    return gpu;
  }
}
