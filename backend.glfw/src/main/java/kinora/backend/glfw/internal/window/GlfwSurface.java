package kinora.backend.glfw.internal.window;

/** A window, as a driver presents to it. */
public interface GlfwSurface {
  /** Returns GLFW's handle. */
  long handle();

  /** Returns its width in pixels. */
  int width();

  int height();

  /** Returns whether frames are to keep step with the display. */
  boolean vsync();

  /** Returns whether {@link #beforePresent} keeps that step, so that a driver must never wait. */
  boolean pacesItself();

  /** Called before each frame is presented. It may wait, and the size may change meanwhile. */
  void beforePresent();

  /**
   * Puts a new window of the system's in this one's place, since GLFW has no other way to replace
   * an OpenGL context. The handle changes, and the game sees only the keyboard go and come back.
   */
  void replace();
}
