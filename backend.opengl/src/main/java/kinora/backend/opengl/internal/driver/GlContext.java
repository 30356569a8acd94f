package kinora.backend.opengl.internal.driver;

import kinora.engine.api.internal.geometry.PixelBox;

/** An OpenGL context that one driver has to itself. */
public interface GlContext extends AutoCloseable {
  Gl gl();

  /** Returns the name of the device, as {@code GL_RENDERER} gives it. It must be current. */
  String renderer();

  /** Makes it current on this thread. */
  void enter();

  /** Lets another thread or context be next. */
  void leave();

  /** Returns whether it has been lost, which is for good. It must be current. */
  boolean isLost();

  /**
   * Readies the default framebuffer for a picture, and gives its pixels. It may wait.
   *
   * @return false if there is no window, or it has no pixels
   */
  default boolean beginPresent(PixelBox screen) {
    return false;
  }

  /** Shows the default framebuffer. */
  default void endPresent() {}

  @Override
  void close();
}
