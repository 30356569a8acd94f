package kinora.backend.vulkan.internal.device;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;

/** Lists of extension names, as Vulkan gives and takes them. */
final class ExtensionNames {
  /** One of the calls that list extensions. */
  interface Enumeration {
    int list(int[] count, VkExtensionProperties.@Nullable Buffer into);
  }

  private ExtensionNames() {}

  static List<String> of(Enumeration extensions) {
    int[] count = {0};
    check(extensions.list(count, null), "list its extensions");
    // Some drivers have more than fit on LWJGL's stack.
    try (VkExtensionProperties.Buffer all = VkExtensionProperties.calloc(count[0])) {
      check(extensions.list(count, all), "list its extensions");
      return all.stream().map(VkExtensionProperties::extensionNameString).toList();
    }
  }

  static PointerBuffer encode(List<String> names, MemoryStack stack) {
    PointerBuffer pointers = stack.mallocPointer(names.size());
    names.forEach(name -> pointers.put(stack.UTF8(name)));
    return pointers.flip();
  }
}
