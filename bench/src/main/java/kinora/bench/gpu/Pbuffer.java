package kinora.bench.gpu;

import static org.lwjgl.egl.EGL10.EGL_ALPHA_SIZE;
import static org.lwjgl.egl.EGL10.EGL_DEPTH_SIZE;
import static org.lwjgl.egl.EGL10.EGL_EXTENSIONS;
import static org.lwjgl.egl.EGL10.EGL_HEIGHT;
import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL10.EGL_RED_SIZE;
import static org.lwjgl.egl.EGL10.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL10.EGL_WIDTH;
import static org.lwjgl.egl.EGL10.eglChooseConfig;
import static org.lwjgl.egl.EGL10.eglCreateContext;
import static org.lwjgl.egl.EGL10.eglCreatePbufferSurface;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL12.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTDeviceQuery.eglQueryDeviceStringEXT;
import static org.lwjgl.egl.EXTPlatformBase.eglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** Opens OpenGL on this thread with no display. GLFW's way to do that finds only Mesa's devices. */
public final class Pbuffer {
  private static final int MOST_DEVICES = 16;

  private Pbuffer() {}

  /** Takes EGL's first device whose list of extensions holds some text. */
  public static void open(int width, int height, int depthBits, String extension) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer count = stack.callocInt(1);
      PointerBuffer found = stack.callocPointer(MOST_DEVICES);
      check(eglQueryDevicesEXT(found, count));
      int device = 0;
      while (device < count.get(0)
          && !String.valueOf(eglQueryDeviceStringEXT(found.get(device), EGL_EXTENSIONS))
              .contains(extension)) {
        device++;
      }
      check(device < count.get(0));
      long display =
          eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, found.get(device), (int[]) null);
      check(eglInitialize(display, stack.callocInt(1), stack.callocInt(1)));
      IntBuffer wanted =
          stack.ints(
              EGL_SURFACE_TYPE,
              EGL_PBUFFER_BIT,
              EGL_RENDERABLE_TYPE,
              EGL_OPENGL_BIT,
              EGL_RED_SIZE,
              8,
              EGL_ALPHA_SIZE,
              8,
              EGL_DEPTH_SIZE,
              depthBits,
              EGL_NONE);
      check(eglChooseConfig(display, wanted, found, count) && count.get(0) > 0);
      check(eglBindAPI(EGL_OPENGL_API));
      int[] size = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
      long surface = eglCreatePbufferSurface(display, found.get(0), size);
      long context = eglCreateContext(display, found.get(0), 0, new int[] {EGL_NONE});
      check(eglMakeCurrent(display, surface, surface, context));
    }
  }

  static void check(boolean worked) {
    if (!worked) {
      throw new IllegalStateException(
          "No OpenGL context; on Debian, install libegl1 and libgl1-mesa-dri");
    }
  }
}
