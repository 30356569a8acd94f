package kinora.backend.opengl.internal.desktop;

import java.util.Objects;
import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.backend.opengl.internal.driver.Gl;
import kinora.backend.opengl.internal.driver.GlContext;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.ARBRobustness;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.opengl.KHRRobustness;

/**
 * A context of the system's. A window's stays current, since changing costs time on some drivers.
 * Any other is current only during a call, so that its renderer can move between threads.
 */
abstract class NativeContext implements GlContext {
  /** EGL and GLX each refuse a thread on which the other has a context. */
  private static final ThreadLocal<NativeContext> CURRENT = new ThreadLocal<>();

  private final Gl gl = new LwjglGl();
  private @Nullable GLCapabilities capabilities;
  private boolean lost;

  /** Makes the context current, and returns whether that worked. */
  abstract boolean attach();

  abstract void detach();

  abstract void destroy();

  @Override
  public final Gl gl() {
    return gl;
  }

  @Override
  public final String renderer() {
    return String.valueOf(GL33C.glGetString(GL33C.GL_RENDERER));
  }

  @Override
  public final void enter() {
    if (equals(CURRENT.get())) {
      return;
    }
    releaseThread();
    if (!attach()) {
      lost = true;
      throw new DeviceLostException("OpenGL could not make its context current");
    }
    CURRENT.set(this);
    if (capabilities != null) {
      GL.setCapabilities(capabilities);
      return;
    }
    try {
      capabilities = GL.createCapabilities();
    } catch (IllegalStateException e) { // It answers no question, as during a driver's reset.
      releaseThread();
      lost = true;
      throw new DeviceLostException("OpenGL could not use its context: " + e.getMessage());
    }
  }

  @Override
  public void leave() {
    if (equals(CURRENT.get())) {
      releaseThread();
    }
  }

  /** Only a driver with one of the extensions for robustness can tell. */
  @Override
  public final boolean isLost() {
    GLCapabilities offered = Objects.requireNonNull(capabilities);
    if (offered.GL_ARB_robustness) {
      lost |= ARBRobustness.glGetGraphicsResetStatusARB() != Gl.NO_ERROR;
    } else if (offered.GL_KHR_robustness) {
      lost |= KHRRobustness.glGetGraphicsResetStatus() != Gl.NO_ERROR;
    }
    return lost;
  }

  /** Returns whether a loss has been seen, with no need to be current. */
  final boolean wasLost() {
    return lost;
  }

  @Override
  public final void close() {
    if (equals(CURRENT.get())) {
      releaseThread();
    }
    destroy();
  }

  /** Leaves this thread with no context. */
  static void releaseThread() {
    NativeContext current = CURRENT.get();
    if (current != null) {
      CURRENT.remove();
      current.detach();
      GL.setCapabilities(null);
    }
  }
}
