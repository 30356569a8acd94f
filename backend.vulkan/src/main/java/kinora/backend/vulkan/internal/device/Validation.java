package kinora.backend.vulkan.internal.device;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;
import static org.lwjgl.vulkan.VK10.*;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** Collects what the validation layers say, from any thread, to throw it on the caller's. */
final class Validation implements AutoCloseable {
  static final String LAYER = "VK_LAYER_KHRONOS_validation";
  static final List<String> EXTENSIONS =
      List.of(VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);

  private final Queue<String> messages = new ConcurrentLinkedQueue<>();
  private final VkDebugUtilsMessengerCallbackEXT callback =
      VkDebugUtilsMessengerCallbackEXT.create(
          (severity, types, data, user) -> {
            messages.add(
                String.valueOf(VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString()));
            return VK_FALSE;
          });

  /** Asks for synchronisation checks, and for messages while the instance is made and destroyed. */
  void request(VkInstanceCreateInfo info, MemoryStack stack) {
    info.ppEnabledLayerNames(stack.pointers(stack.UTF8(LAYER)))
        .pNext(messengerInfo(stack))
        .pNext(
            VkValidationFeaturesEXT.calloc(stack)
                .sType$Default()
                .pEnabledValidationFeatures(
                    stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
  }

  void attach(VkInstance instance, Closer owner) {
    try (MemoryStack stack = stackPush()) {
      long[] out = {0};
      check(
          vkCreateDebugUtilsMessengerEXT(instance, messengerInfo(stack), null, out),
          "listen to the validation layers");
      owner.add(() -> vkDestroyDebugUtilsMessengerEXT(instance, out[0], null));
    }
  }

  void throwMessages() {
    if (!messages.isEmpty()) {
      String all = String.join("\n", messages);
      messages.clear();
      throw new IllegalStateException("Vulkan validation failed:\n" + all);
    }
  }

  /** Comes after the instance is destroyed, which is when the layers report leaks. */
  @Override
  public void close() {
    callback.free();
    throwMessages();
  }

  private VkDebugUtilsMessengerCreateInfoEXT messengerInfo(MemoryStack stack) {
    return VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
        .sType$Default()
        .messageSeverity(
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
        .messageType(
            VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
        .pfnUserCallback(callback);
  }
}
