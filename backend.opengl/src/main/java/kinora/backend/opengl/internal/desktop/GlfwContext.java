package kinora.backend.opengl.internal.desktop;

import static org.lwjgl.glfw.GLFW.GLFW_ALPHA_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_ROBUSTNESS;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_DEPTH_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_LOSE_CONTEXT_ON_RESET;
import static org.lwjgl.glfw.GLFW.GLFW_NO_ROBUSTNESS;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_STENCIL_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** The context of a GLFW window. */
abstract class GlfwContext extends NativeContext {
  /** A context that reports its loss, or else one that does not. */
  static final List<Runnable> HINTS =
      List.of(() -> hint(GLFW_LOSE_CONTEXT_ON_RESET), () -> hint(GLFW_NO_ROBUSTNESS));

  final long window;

  GlfwContext(long window) {
    this.window = window;
  }

  @Override
  final boolean attach() {
    glfwMakeContextCurrent(window);
    return glfwGetCurrentContext() == window;
  }

  @Override
  final void detach() {
    glfwMakeContextCurrent(MemoryUtil.NULL);
  }

  private static void hint(int robustness) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, robustness);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
  }
}
