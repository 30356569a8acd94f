package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_COCOA_CHDIR_RESOURCES;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_NO_ERROR;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDefaultWindowHints;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import kinora.backend.glfw.internal.natives.LwjglNatives;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.scene.Image;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.windows.WinBase;

/** A share in the one GLFW of the process, which starts with the first and ends with the last. */
public final class Glfw implements AutoCloseable {
  private static int shares;
  private static int windows;

  private final boolean forWindow;
  private boolean closed;

  private Glfw(boolean forWindow) {
    this.forWindow = forWindow;
  }

  /**
   * Returns a share for work that needs no window of the game's.
   *
   * @throws BackendException on macOS with no GLFW window, where GLFW would take AWT's events
   */
  public static synchronized Glfw open() {
    if (Platform.get() == Platform.MACOSX && windows == 0) {
      throw new BackendException("on macOS GLFW needs the vulkan or the opengl backend's window");
    }
    return open(false);
  }

  /** Returns a share whose holder polls for GLFW's events. */
  static Glfw openForWindow() {
    return open(true);
  }

  private static synchronized Glfw open(boolean forWindow) {
    if (shares == 0) {
      LwjglNatives.loadCore();
      LwjglNatives.load("GLFW", Glfw::start);
      MacWindows.glfwStarted();
    }
    shares++;
    windows += forWindow ? 1 : 0;
    return new Glfw(forWindow);
  }

  /** Returns an exception that says what could not be done, with GLFW's last error. */
  public static BackendException failure(String action) {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer description = stack.callocPointer(1);
      glfwGetError(description);
      String cause =
          Objects.requireNonNullElse(
              MemoryUtil.memUTF8Safe(description.get(0)), "no cause was given");
      return new BackendException("GLFW could not " + action + ": " + cause);
    }
  }

  /**
   * Makes a hidden window with the first set of hints that works, and returns its handle.
   *
   * @param shared sets the hints that all of those have
   */
  public static synchronized long createWindow(Runnable shared, List<Runnable> alternatives) {
    for (Runnable hints : alternatives) {
      glfwDefaultWindowHints();
      glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
      shared.run();
      hints.run();
      long window = glfwCreateWindow(640, 480, "", MemoryUtil.NULL, MemoryUtil.NULL);
      if (window != MemoryUtil.NULL) {
        return window;
      }
    }
    throw failure("open a window");
  }

  public static synchronized void destroyWindow(long window) {
    glfwDestroyWindow(window);
  }

  /** Makes calls to GLFW, and returns whether they all worked. */
  static boolean attempt(Runnable calls) {
    glfwGetError(null);
    calls.run();
    return glfwGetError(null) == GLFW_NO_ERROR;
  }

  /** Attempts calls that take text, which may be too long for LWJGL's stack. */
  static boolean withText(String text, Consumer<ByteBuffer> calls) {
    ByteBuffer bytes = MemoryUtil.memUTF8(text);
    try {
      return attempt(() -> calls.accept(bytes));
    } finally {
      MemoryUtil.memFree(bytes);
    }
  }

  /** Attempts calls that take an image, as RGBA bytes with straight alpha. */
  static boolean withImage(Image image, Consumer<GLFWImage> calls) {
    ByteBuffer bytes = MemoryUtil.memAlloc(Integer.BYTES * image.width() * image.height());
    try (MemoryStack stack = stackPush()) {
      IntBuffer rgba = bytes.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
      for (int argb : image.toArgb()) {
        rgba.put(Integer.rotateLeft(argb, 8));
      }
      return attempt(
          () -> calls.accept(GLFWImage.malloc(stack).set(image.width(), image.height(), bytes)));
    } finally {
      MemoryUtil.memFree(bytes);
    }
  }

  @Override
  public void close() {
    synchronized (Glfw.class) {
      if (closed) {
        return;
      }
      closed = true;
      windows -= forWindow ? 1 : 0;
      if (--shares == 0) {
        glfwTerminate();
        MacWindows.glfwEnded();
      }
    }
  }

  private static void start() {
    // Trying Wayland where there is none prints an error.
    if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
      glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (!glfwInit()) {
      throw failure("reach a display");
    }
    if (Platform.get() == Platform.WINDOWS) {
      keepGamepadLibraries();
    }
  }

  /**
   * Holds these for the life of the process. GLFW unloads them as it ends, and under Wine each has
   * a thread that may then still be running its code.
   */
  private static void keepGamepadLibraries() {
    WinBase.LoadLibrary(null, "xinput1_4.dll");
    WinBase.LoadLibrary(null, "dinput8.dll");
  }
}
