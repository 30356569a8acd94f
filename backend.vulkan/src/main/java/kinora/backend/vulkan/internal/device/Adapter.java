package kinora.backend.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.IntBuffer;
import kinora.engine.api.backend.Device;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * A physical device, and what the renderer needs to know of it.
 *
 * @param type a {@code VkPhysicalDeviceType}
 * @param queueFamily the family to draw and present on, or -1 if the device cannot serve
 * @param maxImageSize the most texels along a side of an image or a frame
 * @param maxBufferBytes the most bytes that a shader can read from one buffer
 */
public record Adapter(
    VkPhysicalDevice handle,
    String name,
    int type,
    int queueFamily,
    int maxImageSize,
    long maxBufferBytes) {

  static Adapter inspect(VkPhysicalDevice device, long surface) {
    try (MemoryStack stack = stackPush()) {
      VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
      vkGetPhysicalDeviceProperties(device, properties);
      boolean recent = properties.apiVersion() >= VK_MAKE_API_VERSION(0, 1, 1, 0);
      return new Adapter(
          device,
          properties.deviceNameString(),
          properties.deviceType(),
          recent ? findQueueFamily(device, surface, stack) : -1,
          properties.limits().maxImageDimension2D(),
          Integer.toUnsignedLong(properties.limits().maxStorageBufferRange()));
    }
  }

  /** Describes the device for the choice between backends. */
  public Device describe() {
    return Device.of(
        name, type == VK_PHYSICAL_DEVICE_TYPE_CPU ? Device.Kind.EMULATED_GPU : Device.Kind.GPU);
  }

  boolean isUsable() {
    return queueFamily >= 0;
  }

  boolean sharesHostMemory() {
    return type == VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU || type == VK_PHYSICAL_DEVICE_TYPE_CPU;
  }

  /** Returns the place in the order of preference, with the best lowest. */
  int rank() {
    return switch (type) {
      case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> 0;
      case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> 1;
      case VK_PHYSICAL_DEVICE_TYPE_CPU -> 3;
      default -> 2;
    };
  }

  private static int findQueueFamily(VkPhysicalDevice device, long surface, MemoryStack stack) {
    IntBuffer count = stack.ints(0);
    vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
    VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.malloc(count.get(0), stack);
    vkGetPhysicalDeviceQueueFamilyProperties(device, count, families);
    for (int family = 0; family < count.get(0); family++) {
      int[] presents = {surface == VK_NULL_HANDLE ? VK_TRUE : VK_FALSE};
      if (surface != VK_NULL_HANDLE) {
        vkGetPhysicalDeviceSurfaceSupportKHR(device, family, surface, presents);
      }
      if (presents[0] == VK_TRUE
          && (families.get(family).queueFlags() & VK_QUEUE_GRAPHICS_BIT) != 0) {
        return family;
      }
    }
    return -1;
  }
}
