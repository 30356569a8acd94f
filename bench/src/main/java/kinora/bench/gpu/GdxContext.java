package kinora.bench.gpu;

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
import org.lwjgl.opengl.GL;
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
      Pbuffer.open(width, height, DEPTH_BITS, "");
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
    Pbuffer.check(window != 0);
    glfwMakeContextCurrent(window);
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
