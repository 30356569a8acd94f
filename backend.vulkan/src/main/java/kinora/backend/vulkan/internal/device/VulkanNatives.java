package kinora.backend.vulkan.internal.device;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import kinora.backend.glfw.internal.natives.LwjglNatives;
import kinora.engine.api.backend.BackendException;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.vulkan.VK;

/** Loads the system's Vulkan loader and the allocator, once for the process. */
public final class VulkanNatives {
  private static boolean loaderIsOpen;

  private VulkanNatives() {}

  public static synchronized void loadVulkan() {
    if (loaderIsOpen) {
      return;
    }
    LwjglNatives.loadCore();
    Configuration.VULKAN_EXPLICIT_INIT.set(true);
    try {
      openLoader();
    } catch (LinkageError | IOException e) {
      String fix =
          Platform.get() == Platform.MACOSX
              ? "add MoltenVK, which is the module " + MoltenVk.MODULE
              : "install the graphics driver's Vulkan support";
      throw new BackendException(
          "no Vulkan loader was found; " + fix + " (" + e.getMessage() + ")", e);
    }
    loaderIsOpen = true;
  }

  private static void openLoader() throws IOException {
    String modulePath = System.getProperty("jdk.module.path");
    boolean unread =
        Platform.get() == Platform.MACOSX
            && Configuration.VULKAN_LIBRARY_NAME.get() == null
            && ModuleLayer.boot().findModule(MoltenVk.MODULE).isEmpty();
    Optional<Path> copy =
        unread && modulePath != null ? MoltenVk.extract(modulePath) : Optional.empty();
    if (copy.isEmpty()) {
      VK.create();
      return;
    }
    try {
      VK.create(copy.get().toAbsolutePath().toString());
    } finally {
      Files.delete(copy.get()); // A library that is loaded needs its file no longer.
    }
  }

  /** Links the memory allocator, so that a probe finds out what opening a device would. */
  static void loadAllocator() {
    LwjglNatives.load(
        "VMA",
        () -> {
          try {
            MethodHandles.lookup().ensureInitialized(Vma.class);
          } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
          }
        });
  }
}
