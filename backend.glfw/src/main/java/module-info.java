import org.jspecify.annotations.NullMarked;

/** The window of the Vulkan and OpenGL backends. It brings gamepads along. */
@NullMarked
module kinora.backend.glfw {
  requires static transitive org.jspecify;
  requires kinora.backend.gpu;
  requires kinora.engine.api;
  requires kinora.services.gamepad;
  requires org.lwjgl;
  requires org.lwjgl.glfw;
  requires org.lwjgl.glfw.natives;
  requires org.lwjgl.natives;

  exports kinora.backend.glfw.internal.natives to
      kinora.backend.opengl,
      kinora.backend.vulkan;
  exports kinora.backend.glfw.internal.window to
      kinora.backend.opengl,
      kinora.backend.vulkan;
}
