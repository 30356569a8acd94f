package kinora.backend.vulkan.internal.gamepad;

import static org.lwjgl.glfw.GLFW.*;

import java.util.Objects;
import kinora.backend.vulkan.internal.window.Glfw;
import org.lwjgl.glfw.GLFWGamepadState;

/** Joysticks as GLFW finds them, mapped by the controller database that it carries. */
final class GlfwJoysticks implements Joysticks {
  private final Glfw glfw = Glfw.open();

  @Override
  public void refresh() {
    Glfw.pollUnlessAWindowDoes();
  }

  @Override
  public boolean read(int slot, GLFWGamepadState state) {
    return glfwGetGamepadState(slot, state);
  }

  @Override
  public String name(int slot) {
    return Objects.requireNonNullElse(glfwGetGamepadName(slot), "Gamepad");
  }

  @Override
  public void close() {
    glfw.close();
  }
}
