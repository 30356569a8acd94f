package kinora.bench.gpu;

import static org.lwjgl.egl.EGL10.EGL_ALPHA_SIZE;
import static org.lwjgl.egl.EGL10.EGL_DEPTH_SIZE;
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
import static org.lwjgl.egl.EXTPlatformBase.eglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;
import static org.lwjgl.glfw.GLFW.GLFW_DEPTH_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_STENCIL_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;

/**
 * Starts libGDX's desktop OpenGL binding on this thread, without its application class, which would
 * need a display and would take over the thread.
 */
public final class GdxContext {
  /** What libGDX asks for by default. */
  private static final int DEPTH_BITS = 16;

  private GdxContext() {}

  @SuppressWarnings("ReferenceEquality") // A proxy is equal only to itself.
  static void start(int width, int height) {
    if (Platform.get() == Platform.LINUX) {
      openWithoutDisplay(width, height);
    } else {
      openHiddenWindow(width, height);
    }
    GL.createCapabilities();
    GdxNativesLoader.load();
    InvocationHandler answers =
        (proxy, method, arguments) ->
            switch (method.getName()) {
              case "getWidth" -> width;
              case "getHeight" -> height;
              case "hashCode" -> 0;
              case "equals" -> proxy == arguments[0];
              case "supportsExtension" -> false;
              case "getType" -> Application.ApplicationType.Desktop;
              default -> throw new UnsupportedOperationException(method.toString());
            };
    Gdx.app = stand(Application.class, answers);
    Gdx.graphics = stand(Graphics.class, answers);
    Gdx.gl20 = binding();
    Gdx.gl = Gdx.gl20;
  }

  private static void openHiddenWindow(int width, int height) {
    glfwInit();
    glfwWindowHint(GLFW_VISIBLE, 0);
    glfwWindowHint(GLFW_DEPTH_BITS, DEPTH_BITS);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    long window = glfwCreateWindow(width, height, "", 0, 0);
    check(window != 0);
    glfwMakeContextCurrent(window);
  }

  /** Asks EGL for its first device, since GLFW's way without a display finds only Mesa's. */
  private static void openWithoutDisplay(int width, int height) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer count = stack.callocInt(1);
      PointerBuffer found = stack.callocPointer(1);
      check(eglQueryDevicesEXT(found, count) && count.get(0) > 0);
      long display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, found.get(0), (int[]) null);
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
              DEPTH_BITS,
              EGL_NONE);
      check(eglChooseConfig(display, wanted, found, count) && count.get(0) > 0);
      check(eglBindAPI(EGL_OPENGL_API));
      int[] size = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
      long surface = eglCreatePbufferSurface(display, found.get(0), size);
      long context = eglCreateContext(display, found.get(0), 0, new int[] {EGL_NONE});
      check(eglMakeCurrent(display, surface, surface, context));
    }
  }

  private static void check(boolean worked) {
    if (!worked) {
      throw new IllegalStateException(
          "No OpenGL context; on Debian, install libegl1 and libgl1-mesa-dri");
    }
  }

  /** Drops draw calls from now on, so that only libGDX's own work and its uploads remain. */
  public static void dropDrawCalls() {
    GL20 real = Gdx.gl20;
    InvocationHandler filter =
        (proxy, method, arguments) ->
            method.getName().equals("glDrawElements") ? null : method.invoke(real, arguments);
    Gdx.gl20 = stand(GL20.class, filter);
  }

  private static <T> T stand(Class<T> type, InvocationHandler answers) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, answers));
  }

  private static GL20 binding() {
    try {
      Constructor<?> constructor =
          Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL20").getDeclaredConstructor();
      constructor.setAccessible(true);
      return (GL20) constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("libGDX's binding has moved", e);
    }
  }
}
