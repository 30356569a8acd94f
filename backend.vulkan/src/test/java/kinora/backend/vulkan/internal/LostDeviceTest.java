package kinora.backend.vulkan.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;

import java.lang.reflect.Field;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VKCapabilitiesDevice;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;

/** No driver loses a device on request, so these tests make one of its functions say so. */
class LostDeviceTest {
  private final GpuRenderer renderer = Scenes.open();
  private final Node scene =
      Node.image(Image.ofArgb(1, 1, new int[] {0xFF3366CC}), Point.ORIGIN)
          .scaled(20)
          .rotated(1)
          .faded(0.5);
  private int result = VK_ERROR_DEVICE_LOST;

  /** Any native function that returns an int will do, since it ignores its arguments. */
  private final VkDebugUtilsMessengerCallbackEXT failing =
      VkDebugUtilsMessengerCallbackEXT.create((a, b, c, d) -> result);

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
