package kinora.backend.vulkan.internal.render;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_A2R10G10B10_UNORM_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;

import java.util.Arrays;
import java.util.List;
import kinora.backend.vulkan.internal.device.CommandBuffer;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.backend.vulkan.internal.device.ImageUse;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.internal.hosting.Closer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A window's images at one size. */
final class Swapchain implements AutoCloseable {
  /** A covered window may never release an image, and the game must go on. */
  private static final long ACQUIRE_NANOS = 100_000_000;

  private final Closer owner = new Closer();
  private final Gpu gpu;
  private final int screenWidth;
  private final int screenHeight;
  private final int wantedMode;
  private final int width;
  private final int height;
  private final long handle;
  private final int[] acquired = {0};
  private final long[] images;

  /** One for each image: nothing else says when the display has finished waiting on one. */
  private final long[] ready;

  private boolean outOfDate;

  private Swapchain(Gpu gpu, PresentTarget screen, VkSwapchainCreateInfoKHR info) {
    this.gpu = gpu;
    screenWidth = screen.window().width();
    screenHeight = screen.window().height();
    wantedMode = screen.presentMode();
    width = info.imageExtent().width();
    height = info.imageExtent().height();
    try {
      handle =
          gpu.create(
              owner,
              "a swapchain",
              info,
              KHRSwapchain::vkCreateSwapchainKHR,
              KHRSwapchain::vkDestroySwapchainKHR);
      int[] count = {0};
      check(vkGetSwapchainImagesKHR(gpu.device(), handle, count, null), "list a window's images");
      images = new long[count[0]];
      check(vkGetSwapchainImagesKHR(gpu.device(), handle, count, images), "list a window's images");
      ready = new long[images.length];
      Arrays.setAll(ready, i -> semaphore(gpu, owner));
    } catch (RuntimeException e) {
      throw owner.closeAfter(e);
    }
  }

  /** Returns a swapchain for the window as it is now, or null if that has no pixels. */
  static @Nullable Swapchain create(
      Gpu gpu, long surface, PresentTarget screen, @Nullable Swapchain old) {
    VkPhysicalDevice device = gpu.adapter().handle();
    try (MemoryStack stack = stackPush()) {
      VkSurfaceCapabilitiesKHR limits = VkSurfaceCapabilitiesKHR.malloc(stack);
      checkSurface(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(device, surface, limits));
      VkExtent2D size = limits.currentExtent();
      if (size.width() == -1) { // Wayland leaves the size to the swapchain.
        size.set(
            Math.min(screen.window().width(), limits.maxImageExtent().width()),
            Math.min(screen.window().height(), limits.maxImageExtent().height()));
      }
      if (size.width() == 0 || size.height() == 0) {
        return null;
      }
      if ((limits.supportedUsageFlags() & VK_IMAGE_USAGE_TRANSFER_DST_BIT) == 0) {
        throw new BackendException(gpu.adapter().name() + " cannot copy a frame to a window");
      }
      int most = limits.maxImageCount() == 0 ? Integer.MAX_VALUE : limits.maxImageCount();
      VkSwapchainCreateInfoKHR info =
          VkSwapchainCreateInfoKHR.calloc(stack)
              .sType$Default()
              .surface(surface)
              .minImageCount(Math.min(Math.max(3, limits.minImageCount()), most))
              .imageFormat(format(gpu, surface, stack))
              .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
              .imageExtent(size)
              .imageArrayLayers(1)
              .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT)
              .preTransform(limits.currentTransform())
              .compositeAlpha(
                  Integer.lowestOneBit(limits.supportedCompositeAlpha())) // Opaque first.
              .presentMode(presentMode(device, surface, screen.presentMode()))
              .clipped(true)
              .oldSwapchain(old == null ? VK_NULL_HANDLE : old.handle);
      return new Swapchain(gpu, screen, info);
    }
  }

  static long semaphore(Gpu gpu, Closer owner) {
    try (MemoryStack stack = stackPush()) {
      VkSemaphoreCreateInfo info = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
      return gpu.create(
          owner, "a semaphore", info, VK10::vkCreateSemaphore, VK10::vkDestroySemaphore);
    }
  }

  boolean fits(PresentTarget screen) {
    return !outOfDate
        && screen.window().width() == screenWidth
        && screen.window().height() == screenHeight
        && screen.presentMode() == wantedMode;
  }

  /** Returns the index of an image that will be free when the semaphore is signalled, or -1. */
  int acquire(long semaphore) {
    int result =
        vkAcquireNextImageKHR(
            gpu.device(), handle, ACQUIRE_NANOS, semaphore, VK_NULL_HANDLE, acquired);
    note(result, "get a window's image");
    return result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR ? acquired[0] : -1;
  }

  /** Copies a picture to an image once {@code free} is signalled, and then shows the image. */
  void present(DeviceTexture picture, int index, CommandBuffer commands, long free) {
    commands.begin();
    copy(picture, images[index], commands);
    commands.submit(free, ready[index]);
    try (MemoryStack stack = stackPush()) {
      VkPresentInfoKHR info =
          VkPresentInfoKHR.calloc(stack)
              .sType$Default()
              .pWaitSemaphores(stack.longs(ready[index]))
              .swapchainCount(1)
              .pSwapchains(stack.longs(handle))
              .pImageIndices(stack.ints(index));
      note(vkQueuePresentKHR(gpu.queue(), info), "present a frame");
    }
  }

  @Override
  public void close() {
    owner.close();
  }

  private void copy(DeviceTexture picture, long image, CommandBuffer commands) {
    picture.use(commands, ImageUse.COPIED_FROM);
    ImageUse.NONE.changeTo(ImageUse.COPIED_TO, commands, image);
    try (MemoryStack stack = stackPush()) {
      VkImageBlit.Buffer region = VkImageBlit.calloc(1, stack);
      region.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
      region.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
      region.srcOffsets(1).set(picture.width, picture.height, 1);
      region.dstOffsets(1).set(width, height, 1);
      vkCmdBlitImage(
          commands.buffer,
          picture.image,
          ImageUse.COPIED_FROM.layout,
          image,
          ImageUse.COPIED_TO.layout,
          region,
          VK_FILTER_NEAREST);
    }
    ImageUse.COPIED_TO.changeTo(ImageUse.PRESENTED, commands, image);
  }

  private void note(int result, String action) {
    if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) {
      outOfDate = true;
    } else {
      check(result, action);
    }
  }

  /** Frames are sRGB already, and a copy to an sRGB format would encode them again. */
  private static int format(Gpu gpu, long surface, MemoryStack stack) {
    VkPhysicalDevice device = gpu.adapter().handle();
    int[] count = {0};
    checkSurface(vkGetPhysicalDeviceSurfaceFormatsKHR(device, surface, count, null));
    VkSurfaceFormatKHR.Buffer formats = VkSurfaceFormatKHR.malloc(count[0], stack);
    checkSurface(vkGetPhysicalDeviceSurfaceFormatsKHR(device, surface, count, formats));
    for (int wanted :
        List.of(
            DeviceTexture.FORMAT, VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_A2R10G10B10_UNORM_PACK32)) {
      for (VkSurfaceFormatKHR offered : formats) {
        if (offered.format() == wanted
            && offered.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR) {
          return wanted;
        }
      }
    }
    throw new BackendException(
        gpu.adapter().name() + " offers no plain RGB format for this display");
  }

  private static int presentMode(VkPhysicalDevice device, long surface, int wanted) {
    int[] count = {0};
    checkSurface(vkGetPhysicalDeviceSurfacePresentModesKHR(device, surface, count, null));
    int[] modes = new int[count[0]];
    checkSurface(vkGetPhysicalDeviceSurfacePresentModesKHR(device, surface, count, modes));
    // The codes rise from immediate through mailbox to FIFO, which is always offered.
    return Arrays.stream(modes)
        .filter(mode -> mode >= wanted)
        .min()
        .orElse(VK_PRESENT_MODE_FIFO_KHR);
  }

  private static void checkSurface(int result) {
    check(result, "inspect the window");
  }
}
