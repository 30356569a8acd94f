package kinora.backend.vulkan.internal.device;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.*;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.internal.hosting.Closer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaTotalStatistics;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkAllocationCallbacks;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkQueue;

/** An open device, with its one queue and its memory allocator. */
public record Gpu(
    DeviceSettings settings, Adapter adapter, VkDevice device, VkQueue queue, long allocator) {
  /** Small enough that freed memory goes back to the driver, where VMA's default is 256 MiB. */
  private static final long BLOCK_BYTES = 32 << 20;

  /** One of the {@code vkCreate} calls. */
  public interface Creator<I> {
    int create(VkDevice device, I info, @Nullable VkAllocationCallbacks callbacks, long[] out);
  }

  /** One of the {@code vkDestroy} calls. */
  public interface Destroyer {
    void destroy(VkDevice device, long handle, @Nullable VkAllocationCallbacks callbacks);
  }

  /** Opens the best device that can present to a surface, or the best of all if that is 0. */
  public static Gpu open(Instance instance, long surface, Closer owner) {
    Adapter adapter = instance.choose(surface);
    VkDevice device = createDevice(adapter, surface != VK_NULL_HANDLE);
    owner.add(() -> vkDestroyDevice(device, null));
    try (MemoryStack stack = stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      vkGetDeviceQueue(device, adapter.queueFamily(), 0, out);
      var queue = new VkQueue(out.get(0), device);
      VmaAllocatorCreateInfo info =
          VmaAllocatorCreateInfo.calloc(stack)
              .instance(instance.handle)
              .physicalDevice(adapter.handle())
              .device(device)
              .vulkanApiVersion(VK11.VK_API_VERSION_1_1)
              .preferredLargeHeapBlockSize(BLOCK_BYTES)
              .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance.handle, device));
      check(vmaCreateAllocator(info, out), "start its allocator");
      long allocator = out.get(0);
      owner.add(() -> vmaDestroyAllocator(allocator));
      return new Gpu(instance.settings, adapter, device, queue, allocator);
    }
  }

  /** Returns whether what shaders read from buffers is first copied to the device's own memory. */
  public boolean stagesBuffers() {
    return settings.alwaysStage() || !adapter.sharesHostMemory();
  }

  /** Creates an object that lasts until its owner is closed, and returns its handle. */
  public <I> long create(
      Closer owner, String what, I info, Creator<I> creator, Destroyer destroyer) {
    long[] out = {0};
    check(creator.create(device, info, null, out), "create " + what);
    owner.add(() -> destroyer.destroy(device, out[0], null));
    return out[0];
  }

  /** Returns the bytes that the driver has handed to the allocator. */
  public long reservedBytes() {
    try (MemoryStack stack = stackPush()) {
      VmaTotalStatistics statistics = VmaTotalStatistics.calloc(stack);
      vmaCalculateStatistics(allocator, statistics);
      return statistics.total().statistics().blockBytes();
    }
  }

  /** Waits until nothing is in use, which is also so once the device is lost. */
  public void waitIdle() {
    vkDeviceWaitIdle(device);
  }

  private static VkDevice createDevice(Adapter adapter, boolean presents) {
    List<String> extensions = new ArrayList<>();
    if (presents) {
      extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    }
    if (ExtensionNames.of(
            (count, into) ->
                vkEnumerateDeviceExtensionProperties(adapter.handle(), (String) null, count, into))
        .contains(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
      extensions.add(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
    }
    try (MemoryStack stack = stackPush()) {
      VkDeviceCreateInfo info =
          VkDeviceCreateInfo.calloc(stack)
              .sType$Default()
              .pQueueCreateInfos(
                  VkDeviceQueueCreateInfo.calloc(1, stack)
                      .sType$Default()
                      .queueFamilyIndex(adapter.queueFamily())
                      .pQueuePriorities(stack.floats(1)))
              .ppEnabledExtensionNames(ExtensionNames.encode(extensions, stack));
      PointerBuffer out = stack.mallocPointer(1);
      check(vkCreateDevice(adapter.handle(), info, null, out), "open " + adapter.name());
      return new VkDevice(out.get(0), adapter.handle(), info, VK11.VK_API_VERSION_1_1);
    }
  }
}
