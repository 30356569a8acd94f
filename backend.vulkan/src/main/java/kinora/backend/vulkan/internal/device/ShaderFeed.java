package kinora.backend.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_INDEX_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_VERTEX_INPUT_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_VERTEX_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;

import kinora.backend.gpu.internal.driver.IntSource;
import kinora.backend.vulkan.internal.device.DeviceBuffer.Access;
import kinora.engine.api.internal.hosting.Closer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;

/**
 * Ints that the host writes and shaders read. A device with memory of its own gets a copy there, so
 * that no shader reads across the bus.
 */
public final class ShaderFeed {
  private final DeviceBuffer written;
  private final @Nullable DeviceBuffer copy;

  public ShaderFeed(Gpu gpu, Closer owner, int usage) {
    boolean staged = gpu.stagesBuffers();
    int writtenUsage = staged ? VK_BUFFER_USAGE_TRANSFER_SRC_BIT : usage;
    int copyUsage = usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    written = owner.add(new DeviceBuffer(gpu, writtenUsage, Access.HOST_WRITES));
    copy = staged ? owner.add(new DeviceBuffer(gpu, copyUsage, Access.DEVICE_ONLY)) : null;
  }

  /** Returns the buffer for shaders to read. */
  public DeviceBuffer buffer() {
    return copy == null ? written : copy;
  }

  /** Replaces the content of an idle feed. Returns whether its buffer has a new handle. */
  public boolean send(CommandBuffer commands, IntSource values) {
    long bytes = (long) Integer.BYTES * values.size();
    boolean replaced = written.write(values);
    if (copy == null) {
      return replaced;
    }
    replaced = copy.fit(bytes);
    if (bytes > 0) {
      try (MemoryStack stack = stackPush()) {
        VkBufferCopy.Buffer region = VkBufferCopy.calloc(1, stack).size(bytes);
        vkCmdCopyBuffer(commands.buffer, written.handle(), copy.handle(), region);
      }
      commands.publishTransfers(
          VK_PIPELINE_STAGE_VERTEX_INPUT_BIT
              | VK_PIPELINE_STAGE_VERTEX_SHADER_BIT
              | VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
          VK_ACCESS_INDEX_READ_BIT | VK_ACCESS_SHADER_READ_BIT);
    }
    return replaced;
  }
}
