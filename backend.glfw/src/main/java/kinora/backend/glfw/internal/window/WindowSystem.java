package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_COCOA;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WIN32;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;

import org.lwjgl.system.linux.X11;

/** The window systems behind GLFW, and what differs between them. */
enum WindowSystem {
  WINDOWS,
  MACOS,
  WAYLAND,
  X11;

  /** Returns the one that GLFW has started on. */
  static WindowSystem current() {
    return switch (glfwGetPlatform()) {
      case GLFW_PLATFORM_WIN32 -> WINDOWS;
      case GLFW_PLATFORM_COCOA -> MACOS;
      case GLFW_PLATFORM_WAYLAND -> WAYLAND;
      default -> X11;
    };
  }

  /** Returns whether a window's size and its pointer are in units of the scale, and not pixels. */
  boolean measuresInPoints() {
    return this == MACOS || this == WAYLAND;
  }

  /** Returns a length in the engine's units of window size as one in GLFW's coordinates. */
  int windowCoordinates(int units, double displayScale) {
    return measuresInPoints() ? units : (int) Math.max(1, Math.round(units * displayScale));
  }

  /** Returns the pixels along a side of a monitor. Only macOS gives video modes in points. */
  int monitorPixels(int videoModeSide, double contentScale) {
    return this == MACOS ? (int) Math.round(videoModeSide * contentScale) : videoModeSide;
  }

  /**
   * Returns whether GLFW holds a full-screen window above all others, so that it must be minimised
   * when the player turns to another.
   */
  boolean keepsFullScreenOnTop() {
    return this == WINDOWS || this == MACOS;
  }

  /** Returns whether a window can learn its position and choose it. */
  boolean hasPositions() {
    return this != WAYLAND;
  }
}
