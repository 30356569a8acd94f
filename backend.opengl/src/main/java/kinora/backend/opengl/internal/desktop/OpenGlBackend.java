package kinora.backend.opengl.internal.desktop;

import java.util.List;
import java.util.Objects;
import kinora.backend.glfw.internal.natives.LwjglNatives;
import kinora.backend.glfw.internal.window.GlfwSurface;
import kinora.backend.glfw.internal.window.GlfwWindow;
import kinora.backend.glfw.internal.window.WindowGraphics;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.opengl.internal.driver.GlContext;
import kinora.backend.opengl.internal.driver.GlDriver;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Renderer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Platform;

/** The backend named {@code opengl}. Making one loads no native code. */
public final class OpenGlBackend implements Backend {
  private static final String API = "OpenGL";

  /** Why the libraries did not load, which a class that failed to initialise says only once. */
  private static @Nullable String unloadable;

  @Override
  public String name() {
    return "opengl";
  }

  @Override
  public Device probe() {
    try (GlContext context = openContext()) {
      context.enter();
      return GlDriver.describe(context.renderer());
    }
  }

  @Override
  public Renderer openOffscreen() {
    return GpuRenderer.offscreen(API, () -> driver(openContext()));
  }

  @Override
  public NativeWindow openWindow() {
    loadNatives();
    NativeContext.releaseThread(); // GLFW makes a new context current for a moment.
    return GlfwWindow.open(new GlGraphics());
  }

  /** Opens a context that shows nothing, and needs no display if the system has a way. */
  public static GlContext openContext() {
    loadNatives();
    return switch (Platform.get()) {
      case MACOSX -> new CglContext();
      case WINDOWS -> HiddenContext.open();
      default -> UnixContexts.open();
    };
  }

  private static synchronized void loadNatives() {
    if (unloadable != null) {
      throw new BackendException(unloadable);
    }
    try {
      LwjglNatives.loadCore();
      LwjglNatives.load("OpenGL", OpenGlBackend::loadOpenGl);
    } catch (BackendException e) {
      unloadable = e.getMessage();
      throw e;
    }
  }

  private static void loadOpenGl() {
    try {
      Objects.requireNonNull(GL.getFunctionProvider());
    } catch (ExceptionInInitializerError e) {
      throw new BackendException("no OpenGL library was found; install the graphics driver", e);
    }
  }

  private static GpuDriver driver(GlContext context) {
    return new GlDriver(context, Boolean.getBoolean("kinora.opengl.validate"));
  }

  private static final class GlGraphics implements WindowGraphics {
    private @Nullable WindowContext last;

    /** Lasts from a loss until a context draws, as one opened during a reset may be emulated. */
    private boolean recovering;

    @Override
    public String api() {
      return API;
    }

    @Override
    public List<Runnable> hints() {
      return GlfwContext.HINTS;
    }

    @Override
    public GpuDriver open(GlfwSurface surface) {
      recovering = last != null && (last.wasLost() || (recovering && !last.wasUsed()));
      if (recovering) {
        NativeContext.releaseThread();
        surface.replace();
      }
      last = new WindowContext(surface);
      return driver(last);
    }
  }
}
