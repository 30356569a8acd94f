package kinora.backend.vulkan.internal.device;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.internal.hosting.Closer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** The connection to the system's Vulkan drivers. */
public final class Instance {
  public final VkInstance handle;
  final DeviceSettings settings;
  private final @Nullable Validation validation;

  /** Opens an instance with the given extensions, which a window needs, until its owner closes. */
  public Instance(DeviceSettings settings, List<String> extensions, Closer owner) {
    VulkanNatives.loadVulkan();
    VulkanNatives.loadAllocator();
    this.settings = settings;
    validation = settings.validate() ? owner.add(new Validation()) : null;
    handle = create(new ArrayList<>(extensions), validation);
    owner.add(() -> vkDestroyInstance(handle, null));
    if (validation != null) {
      validation.attach(handle, owner);
    }
  }

  /** Returns the best device that can draw, and present to the surface unless that is 0. */
  public Adapter choose(long surface) {
    List<Adapter> all = adapters(surface);
    if (all.isEmpty()) {
      throw new BackendException(
          "no Vulkan driver found a device; install or update the graphics driver");
    }
    String wanted = settings.device().toLowerCase(Locale.ROOT);
    Adapter best = null;
    for (Adapter adapter : all) {
      boolean fits = adapter.isUsable() && adapter.name().toLowerCase(Locale.ROOT).contains(wanted);
      if (fits && (best == null || adapter.rank() < best.rank())) {
        best = adapter;
      }
    }
    if (best == null) {
      throw new BackendException(
          "no device%s can draw%s with Vulkan 1.1; the devices are %s"
              .formatted(
                  wanted.isEmpty() ? "" : " that matches kinora.vulkan.device=" + settings.device(),
                  surface == VK_NULL_HANDLE ? "" : " to this display",
                  all.stream().map(Adapter::name).toList()));
    }
    return best;
  }

  /** Throws what the validation layers have said since the last call, if they are on. */
  public void throwMessages() {
    if (validation != null) {
      validation.throwMessages();
    }
  }

  private List<Adapter> adapters(long surface) {
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.ints(0);
      check(vkEnumeratePhysicalDevices(handle, count, null), "list the devices");
      PointerBuffer devices = stack.mallocPointer(count.get(0));
      check(vkEnumeratePhysicalDevices(handle, count, devices), "list the devices");
      List<Adapter> all = new ArrayList<>();
      for (int i = 0; i < count.get(0); i++) {
        all.add(Adapter.inspect(new VkPhysicalDevice(devices.get(i), handle), surface));
      }
      return all;
    }
  }

  private static VkInstance create(List<String> extensions, @Nullable Validation validation) {
    try (MemoryStack stack = stackPush()) {
      VkInstanceCreateInfo info =
          VkInstanceCreateInfo.calloc(stack)
              .sType$Default()
              .pApplicationInfo(
                  VkApplicationInfo.calloc(stack)
                      .sType$Default()
                      .pEngineName(stack.UTF8("Kinora"))
                      .apiVersion(VK_MAKE_API_VERSION(0, 1, 1, 0)));
      // The loader hides MoltenVK from a program that does not ask for it.
      if (ExtensionNames.of(
              (count, into) -> vkEnumerateInstanceExtensionProperties((String) null, count, into))
          .contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
        extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
        info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
      }
      if (validation != null) {
        extensions.addAll(Validation.EXTENSIONS);
        validation.request(info, stack);
      }
      info.ppEnabledExtensionNames(ExtensionNames.encode(extensions, stack));
      PointerBuffer out = stack.mallocPointer(1);
      check(vkCreateInstance(info, null, out), "start");
      return new VkInstance(out.get(0), info);
    }
  }
}
