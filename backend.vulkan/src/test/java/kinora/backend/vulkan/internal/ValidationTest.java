package kinora.backend.vulkan.internal;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;

import java.util.function.ObjLongConsumer;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceBuffer;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.engine.api.internal.hosting.Closer;
import kinora.engine.api.scene.Node;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The silence of the layers in the other tests means something, since they do speak up. */
class ValidationTest {
  @Test
  void aBadArgumentFailsTheNextFrame() {
    assertReported(
        "VUID-vkCmdFillBuffer-dstOffset",
        (commands, buffer) -> vkCmdFillBuffer(commands, buffer, 1, 4, 0));
  }

  @Test
  void aMissingBarrierFailsTheNextFrame() {
    assertReported(
        "SYNC-HAZARD-WRITE-AFTER-WRITE",
        (commands, buffer) -> {
          vkCmdFillBuffer(commands, buffer, 0, 4, 1);
          vkCmdFillBuffer(commands, buffer, 0, 4, 2);
        });
  }

  /** Records a misuse of a buffer, which is never submitted. */
  private static void assertReported(String code, ObjLongConsumer<VkCommandBuffer> misuse) {
    try (GpuRenderer renderer = Scenes.open();
        var owner = new Closer()) {
      Gpu gpu = Scenes.gpuOf(renderer);
      DeviceBuffer buffer =
          owner.add(
              new DeviceBuffer(
                  gpu, VK_BUFFER_USAGE_TRANSFER_DST_BIT, DeviceBuffer.Access.DEVICE_ONLY));
      buffer.fit(16);
      var commands = new CommandBuffer(gpu, owner);
      commands.begin();
      misuse.accept(commands.buffer, buffer.handle());
      owner.close(); // The failure closes the device.

      String message =
          assertThrows(IllegalStateException.class, () -> Scenes.submit(renderer, Node.empty()))
              .getMessage();
      assertTrue(message.contains(code), message);
    }
  }
}
