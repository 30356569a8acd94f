package kinora.backend.vulkan.internal.device;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;

import java.nio.LongBuffer;
import java.util.List;
import kinora.backend.gpu.internal.driver.TexelRegion;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** An array of premultiplied images on the device, which knows its last use and so its barriers. */
public final class DeviceTexture {
  /** The bytes of a little-endian {@code 0xAARRGGBB}. Every device can filter and blend it. */
  public static final int FORMAT = VK_FORMAT_B8G8R8A8_UNORM;

  public final int width;
  public final int height;
  public final int pages;
  public final long image;
  public final long view;
  private ImageUse use = ImageUse.NONE;

  public DeviceTexture(Gpu gpu, Closer owner, int width, int height, int pages, boolean drawable) {
    this.width = width;
    this.height = height;
    this.pages = pages;
    try (MemoryStack stack = stackPush()) {
      image = allocate(gpu, owner, drawable, stack);
      VkImageViewCreateInfo info =
          VkImageViewCreateInfo.calloc(stack)
              .sType$Default()
              .image(image)
              .viewType(VK_IMAGE_VIEW_TYPE_2D_ARRAY)
              .format(FORMAT);
      info.subresourceRange().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, pages);
      view =
          gpu.create(
              owner, "an image view", info, VK10::vkCreateImageView, VK10::vkDestroyImageView);
    }
  }

  /** Records whatever must come between the last use and the next. */
  public void use(CommandBuffer commands, ImageUse next) {
    use.changeTo(next, commands, image);
    use = next;
  }

  /** Copies a rectangle of each of this texture's pages to the top left corner of another's. */
  public void copyTo(CommandBuffer commands, PixelBox area, DeviceTexture target) {
    use(commands, ImageUse.COPIED_FROM);
    target.use(commands, ImageUse.COPIED_TO);
    try (MemoryStack stack = stackPush()) {
      VkImageCopy.Buffer region = VkImageCopy.calloc(1, stack);
      region.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, pages);
      region.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, pages);
      region.srcOffset().set(area.left, area.top, 0);
      region.extent().set(area.width(), area.height(), 1);
      vkCmdCopyImage(commands.buffer, image, use.layout, target.image, target.use.layout, region);
    }
  }

  /** Copies regions from a buffer. */
  public void upload(CommandBuffer commands, DeviceBuffer staging, List<TexelRegion> regions) {
    try (VkBufferImageCopy.Buffer copies = VkBufferImageCopy.calloc(regions.size())) {
      for (int i = 0; i < regions.size(); i++) {
        TexelRegion region = regions.get(i);
        VkBufferImageCopy copy = copies.get(i).bufferOffset(region.offset());
        copy.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, region.page(), 1);
        copy.imageOffset().set(region.x(), region.y(), 0);
        copy.imageExtent().set(region.width(), region.height(), 1);
      }
      use(commands, ImageUse.COPIED_TO);
      vkCmdCopyBufferToImage(commands.buffer, staging.handle(), image, use.layout, copies);
    }
  }

  /** Waits for the device and copies out the first page, by way of an idle buffer. */
  public void read(CommandBuffer commands, DeviceBuffer staging, int[] pixels) {
    try (MemoryStack stack = stackPush()) {
      staging.fit((long) Integer.BYTES * width * height);
      VkBufferImageCopy.Buffer region = VkBufferImageCopy.calloc(1, stack);
      region.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
      region.imageExtent().set(width, height, 1);
      commands.begin();
      use(commands, ImageUse.COPIED_FROM);
      vkCmdCopyImageToBuffer(commands.buffer, image, use.layout, staging.handle(), region);
      commands.publishTransfers(VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
      commands.submit();
      commands.await();
      staging.read(pixels, width * height);
    }
  }

  private long allocate(Gpu gpu, Closer owner, boolean drawable, MemoryStack stack) {
    VkImageCreateInfo info =
        VkImageCreateInfo.calloc(stack)
            .sType$Default()
            .imageType(VK_IMAGE_TYPE_2D)
            .format(FORMAT)
            .mipLevels(1)
            .arrayLayers(pages)
            .samples(VK_SAMPLE_COUNT_1_BIT)
            .usage(
                VK_IMAGE_USAGE_SAMPLED_BIT
                    | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                    | VK_IMAGE_USAGE_TRANSFER_DST_BIT
                    | (drawable ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT : 0));
    info.extent().set(width, height, 1);
    VmaAllocationCreateInfo memory =
        VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
    LongBuffer outImage = stack.mallocLong(1);
    PointerBuffer outAllocation = stack.mallocPointer(1);
    check(
        vmaCreateImage(gpu.allocator(), info, memory, outImage, outAllocation, null),
        "allocate an image of " + width + " x " + height + " x " + pages);
    long handle = outImage.get(0);
    long allocation = outAllocation.get(0);
    owner.add(() -> vmaDestroyImage(gpu.allocator(), handle, allocation));
    return handle;
  }
}
