package kinora.conformance.window;

import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.ARBRobustness;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;

/** Makes the OpenGL context that is current report a reset, which no driver does on request. */
final class ContextReset {
  private ContextReset() {}

  /** Returns whether the driver has a function that reports one. */
  static boolean simulate() {
    // Any native function that returns an int will do, since it ignores its arguments.
    long guilty =
        VkDebugUtilsMessengerCallbackEXT.create(
                (a, b, c, d) -> ARBRobustness.GL_GUILTY_CONTEXT_RESET_ARB)
            .address();
    GLCapabilities capabilities = GL.getCapabilities();
    PointerBuffer functions = capabilities.getAddressBuffer();
    for (int i = 0; i < functions.limit(); i++) {
      if (functions.get(i) == capabilities.glGetGraphicsResetStatusARB) {
        functions.put(i, guilty);
      }
    }
    return capabilities.GL_ARB_robustness;
  }
}
