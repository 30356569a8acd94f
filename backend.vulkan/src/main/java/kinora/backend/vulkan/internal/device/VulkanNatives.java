package kinora.backend.vulkan.internal.device;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.jar.JarFile;
import kinora.engine.api.backend.BackendException;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;
import org.lwjgl.system.Platform;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.vulkan.VK;

/** Loads LWJGL's libraries and the system's Vulkan loader, once for the process. */
public final class VulkanNatives {
  private static boolean loaderIsOpen;

  private VulkanNatives() {}

  /** Must run before any other class of LWJGL is initialised. */
  public static synchronized void loadCore() {
    // From 25 on, the default backend makes the JVM warn about Unsafe.
    if (JarFile.runtimeVersion().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
      Configuration.MEMORY_BACKEND.set("ffm");
    }
    // LWJGL prints advice for its own users on each failed load, which a fallback makes routine.
    if (Configuration.DEBUG_STREAM.get() == null && !Configuration.DEBUG.get(false)) {
      Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream()));
      // Hashing each library could only lead to more of that advice.
      if (Configuration.DISABLE_HASH_CHECKS.get() == null) {
        Configuration.DISABLE_HASH_CHECKS.set(true);
      }
    }
    load("LWJGL", Library::initialize);
  }

  public static synchronized void loadVulkan() {
    if (loaderIsOpen) {
      return;
    }
    loadCore();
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
    load(
        "VMA",
        () -> {
          try {
            MethodHandles.lookup().ensureInitialized(Vma.class);
          } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
          }
        });
  }

  /** Runs the first call into a library, and explains a failure to link it. */
  public static void load(String library, Runnable firstCall) {
    try {
      firstCall.run();
    } catch (LinkageError e) {
      throw new BackendException(
          "the native library of %s cannot be loaded; it needs LWJGL's natives for %s on %s (%s)"
              .formatted(
                  library,
                  System.getProperty("os.name"),
                  System.getProperty("os.arch"),
                  e.getMessage()),
          e);
    }
  }
}
