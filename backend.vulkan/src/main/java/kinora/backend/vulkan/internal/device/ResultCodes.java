package kinora.backend.vulkan.internal.device;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_EXTENSION_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INITIALIZATION_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_LAYER_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;

import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.engine.api.backend.BackendException;

/** Turns Vulkan's result codes into exceptions. */
public final class ResultCodes {
  private ResultCodes() {}

  /** Throws if the result is an error, saying that Vulkan could not do the action. */
  public static void check(int result, String action) {
    if (result >= 0) {
      return;
    }
    String message = "Vulkan could not " + action + ": " + describe(result);
    if (result == VK_ERROR_DEVICE_LOST || result == VK_ERROR_SURFACE_LOST_KHR) {
      throw new DeviceLostException(message);
    }
    throw new BackendException(message);
  }

  private static String describe(int result) {
    return switch (result) {
      case VK_ERROR_OUT_OF_HOST_MEMORY -> "the system is out of memory";
      case VK_ERROR_OUT_OF_DEVICE_MEMORY ->
          "the device is out of memory; use fewer or smaller images";
      case VK_ERROR_INITIALIZATION_FAILED ->
          "no driver could start; install or update the graphics driver";
      case VK_ERROR_INCOMPATIBLE_DRIVER ->
          "no driver for Vulkan 1.1 was found; install or update the graphics driver";
      case VK_ERROR_DEVICE_LOST -> "the device was lost";
      case VK_ERROR_SURFACE_LOST_KHR -> "the window's surface was lost";
      case VK_ERROR_EXTENSION_NOT_PRESENT -> "the driver lacks an extension";
      case VK_ERROR_LAYER_NOT_PRESENT ->
          "the validation layers are not installed; install them or unset kinora.vulkan.validate";
      default -> "error " + result;
    };
  }
}
