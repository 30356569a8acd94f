package kinora.backend.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkImageMemoryBarrier;

/** What an image is being used for: its layout, and the stage and access that touch it. */
public enum ImageUse {
  /** Holds nothing. The stage is the one that waits for a swapchain image. */
  NONE(VK_IMAGE_LAYOUT_UNDEFINED, VK_PIPELINE_STAGE_TRANSFER_BIT, 0),
  SAMPLED(
      VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
      VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
      VK_ACCESS_SHADER_READ_BIT),
  DRAWN_TO(
      VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
      VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
      VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT),
  COPIED_FROM(
      VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
      VK_PIPELINE_STAGE_TRANSFER_BIT,
      VK_ACCESS_TRANSFER_READ_BIT),
  COPIED_TO(
      VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
      VK_PIPELINE_STAGE_TRANSFER_BIT,
      VK_ACCESS_TRANSFER_WRITE_BIT),
  PRESENTED(VK_IMAGE_LAYOUT_PRESENT_SRC_KHR, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, 0);

  public final int layout;
  private final int stage;
  private final int access;

  ImageUse(int layout, int stage, int access) {
    this.layout = layout;
    this.stage = stage;
    this.access = access;
  }

  /** Records the barrier between this use of an image and the next, unless both only read it. */
  public void changeTo(ImageUse next, CommandBuffer commands, long image) {
    if (next == this && (this == SAMPLED || this == COPIED_FROM)) {
      return;
    }
    try (MemoryStack stack = stackPush()) {
      VkImageMemoryBarrier.Buffer barrier =
          VkImageMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .srcAccessMask(access)
              .dstAccessMask(next.access)
              .oldLayout(layout)
              .newLayout(next.layout)
              .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
              .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
              .image(image);
      barrier.subresourceRange().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, VK_REMAINING_ARRAY_LAYERS);
      vkCmdPipelineBarrier(commands.buffer, stage, next.stage, 0, null, null, barrier);
    }
  }
}
