package kinora.backend.glfw.internal.natives;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.jar.JarFile;
import kinora.engine.api.backend.BackendException;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;
import org.lwjgl.system.Platform;

/** Loads the native libraries of LWJGL, and explains a failure. */
public final class LwjglNatives {
  private LwjglNatives() {}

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
    if (Platform.get() == Platform.LINUX) {
      NvidiaThreads.turnOff();
    }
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
