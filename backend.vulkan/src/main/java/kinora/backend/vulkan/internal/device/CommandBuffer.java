package kinora.backend.vulkan.internal.device;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkSubmitInfo;

/** A command buffer that is recorded again once the device has finished with it. */
public final class CommandBuffer {
  public final VkCommandBuffer buffer;
  private final Gpu gpu;
  private final long pool;
  private final long fence;
  private final Closer retired;
  private boolean submitted;

  public CommandBuffer(Gpu gpu, Closer owner) {
    this.gpu = gpu;
    retired = owner.add(new Closer());
    try (MemoryStack stack = stackPush()) {
      VkCommandPoolCreateInfo poolInfo =
          VkCommandPoolCreateInfo.calloc(stack)
              .sType$Default()
              .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
              .queueFamilyIndex(gpu.adapter().queueFamily());
      pool =
          gpu.create(
              owner,
              "a command pool",
              poolInfo,
              VK10::vkCreateCommandPool,
              VK10::vkDestroyCommandPool);
      VkFenceCreateInfo fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
      fence = gpu.create(owner, "a fence", fenceInfo, VK10::vkCreateFence, VK10::vkDestroyFence);
      VkCommandBufferAllocateInfo info =
          VkCommandBufferAllocateInfo.calloc(stack)
              .sType$Default()
              .commandPool(pool)
              .commandBufferCount(1);
      PointerBuffer out = stack.mallocPointer(1);
      check(vkAllocateCommandBuffers(gpu.device(), info, out), "create a command buffer");
      buffer = new VkCommandBuffer(out.get(0), gpu.device());
    }
  }

  /** Waits for the last submission, and closes what was retired with it. */
  public void await() {
    if (submitted) {
      check(vkWaitForFences(gpu.device(), fence, true, Long.MAX_VALUE), "finish a frame");
      check(vkResetFences(gpu.device(), fence), "reset a fence");
      submitted = false;
      retired.close();
    }
  }

  /** Waits for the last submission, and starts to record the next. */
  public void begin() {
    await();
    try (MemoryStack stack = stackPush()) {
      check(vkResetCommandPool(gpu.device(), pool, 0), "reset a command pool");
      VkCommandBufferBeginInfo info =
          VkCommandBufferBeginInfo.calloc(stack)
              .sType$Default()
              .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
      check(vkBeginCommandBuffer(buffer, info), "record commands");
    }
  }

  /** Closes a resource once the commands being recorded, and so all earlier ones, have run. */
  public void retire(AutoCloseable resource) {
    retired.add(resource);
  }

  /** Makes the transfers so far visible to later reads. */
  public void publishTransfers(int readStages, int readAccess) {
    try (MemoryStack stack = stackPush()) {
      VkMemoryBarrier.Buffer barrier =
          VkMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
              .dstAccessMask(readAccess);
      vkCmdPipelineBarrier(
          buffer, VK_PIPELINE_STAGE_TRANSFER_BIT, readStages, 0, barrier, null, null);
    }
  }

  public void submit() {
    submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
  }

  /** Submits commands whose transfers wait for one semaphore, and whose end signals another. */
  public void submit(long wait, long signal) {
    try (MemoryStack stack = stackPush()) {
      check(vkEndCommandBuffer(buffer), "record commands");
      VkSubmitInfo info =
          VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(buffer));
      if (wait != VK_NULL_HANDLE) {
        info.waitSemaphoreCount(1)
            .pWaitSemaphores(stack.longs(wait))
            .pWaitDstStageMask(stack.ints(VK_PIPELINE_STAGE_TRANSFER_BIT))
            .pSignalSemaphores(stack.longs(signal));
      }
      check(vkQueueSubmit(gpu.queue(), info, fence), "submit a frame");
      submitted = true;
    }
  }
}
