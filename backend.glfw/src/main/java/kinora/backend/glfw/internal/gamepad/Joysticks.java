package kinora.backend.glfw.internal.gamepad;

import org.lwjgl.glfw.GLFWGamepadState;

/** The system's joystick slots, in GLFW's numbering. */
interface Joysticks extends AutoCloseable {
  /** Notices what was plugged in or out. */
  void refresh();

  /** Reads a slot, and returns false if it holds nothing that has the standard layout. */
  boolean read(int slot, GLFWGamepadState state);

  String name(int slot);

  @Override
  void close();
}
