import org.jspecify.annotations.NullMarked;

/** A Vulkan renderer in a GLFW window, and gamepads for any backend. */
@NullMarked
module kinora.backend.vulkan {
  requires static transitive org.jspecify;
  requires kinora.engine.api;
  requires org.lwjgl;
  requires org.lwjgl.glfw;
  requires org.lwjgl.glfw.natives;
  requires org.lwjgl.natives;
  requires org.lwjgl.vma;
  requires org.lwjgl.vma.natives;
  requires org.lwjgl.vulkan;

  provides kinora.engine.api.backend.Backend with
      kinora.backend.vulkan.internal.VulkanBackend;
  provides kinora.engine.api.backend.Service with
      kinora.backend.vulkan.internal.gamepad.GlfwGamepads;
}
