package kinora.backend.vulkan.internal.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import kinora.backend.gpu.internal.driver.DriverTexture;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;

/** A texture, with what lets pipelines sample it and, if it is drawable, draw to it. */
public final class VulkanTexture implements DriverTexture, AutoCloseable {
  public final DeviceTexture image;
  public final DescriptorSet descriptors;
  public final long framebuffer;

  private final Closer owner = new Closer();

  public VulkanTexture(
      PipelineLayouts layouts, int width, int height, int pages, boolean drawable) {
    try {
      image = new DeviceTexture(layouts.gpu, owner, width, height, pages, drawable);
      descriptors = layouts.textureSet(owner);
      descriptors.set(0, image);
      descriptors.set(1, image);
      framebuffer = drawable ? createFramebuffer(layouts) : VK_NULL_HANDLE;
    } catch (RuntimeException e) {
      throw owner.closeAfter(e);
    }
  }

  @Override
  public int width() {
    return image.width;
  }

  @Override
  public int height() {
    return image.height;
  }

  @Override
  public int pages() {
    return image.pages;
  }

  @Override
  public void close() {
    owner.close();
  }

  private long createFramebuffer(PipelineLayouts layouts) {
    try (MemoryStack stack = stackPush()) {
      VkFramebufferCreateInfo info =
          VkFramebufferCreateInfo.calloc(stack)
              .sType$Default()
              .renderPass(layouts.pass(true))
              .pAttachments(stack.longs(image.view))
              .width(image.width)
              .height(image.height)
              .layers(1);
      return layouts.gpu.create(
          owner, "a framebuffer", info, VK10::vkCreateFramebuffer, VK10::vkDestroyFramebuffer);
    }
  }
}
