package kinora.backend.vulkan.internal.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.engine.api.internal.hosting.Closer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;

/**
 * A texture that draws can sample or target. It is made when commands first need it, so its size
 * can still change while a frame is planned. One that is only sampled keeps its texels as it grows.
 */
public final class RenderTexture implements AutoCloseable {
  private final boolean drawable;
  private int width;
  private int height;
  private int pages;
  private @Nullable Backing backing;

  /** The objects on the device. The framebuffer is 0 unless the sheet is drawable. */
  public record Backing(
      DeviceTexture texture, DescriptorSet descriptors, long framebuffer, Closer owner) {}

  private RenderTexture(boolean drawable, int width, int height) {
    this.drawable = drawable;
    resize(width, height, 1);
  }

  public static RenderTexture sampled(int width, int height) {
    return new RenderTexture(false, width, height);
  }

  public static RenderTexture drawable() {
    return new RenderTexture(true, 1, 1);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public void resize(int newWidth, int newHeight, int newPages) {
    width = newWidth;
    height = newHeight;
    pages = newPages;
  }

  /** Returns the objects on the device, making them if need be. That must be outside a pass. */
  public Backing backing(PipelineLayouts layouts, CommandBuffer commands) {
    Backing old = backing;
    if (old != null
        && old.texture.width == width
        && old.texture.height == height
        && old.texture.pages == pages) {
      return old;
    }
    Backing made = create(layouts);
    backing = made;
    if (old != null) {
      commands.retire(old.owner);
      if (!drawable) {
        old.texture.copyTo(commands, made.texture, 0, 0, old.texture.width, old.texture.height);
      }
    }
    return made;
  }

  @Override
  public void close() {
    if (backing != null) {
      backing.owner.close();
      backing = null;
    }
  }

  private Backing create(PipelineLayouts layouts) {
    var owner = new Closer();
    try {
      var texture = new DeviceTexture(layouts.gpu, owner, width, height, pages, drawable);
      DescriptorSet descriptors = layouts.textureSet(owner);
      descriptors.set(0, texture);
      descriptors.set(1, texture);
      long framebuffer = drawable ? framebuffer(layouts, owner, texture) : VK_NULL_HANDLE;
      return new Backing(texture, descriptors, framebuffer, owner);
    } catch (RuntimeException e) {
      throw owner.closeAfter(e);
    }
  }

  private long framebuffer(PipelineLayouts layouts, Closer owner, DeviceTexture texture) {
    try (MemoryStack stack = stackPush()) {
      VkFramebufferCreateInfo info =
          VkFramebufferCreateInfo.calloc(stack)
              .sType$Default()
              .renderPass(layouts.pass(true))
              .pAttachments(stack.longs(texture.view))
              .width(width)
              .height(height)
              .layers(1);
      return layouts.gpu.create(
          owner, "a framebuffer", info, VK10::vkCreateFramebuffer, VK10::vkDestroyFramebuffer);
    }
  }
}
