import org.jspecify.annotations.NullMarked;

/** The backend that draws with Vulkan. */
@NullMarked
module kinora.backend.vulkan {
  requires static transitive org.jspecify;
  requires kinora.backend.glfw;
  requires kinora.backend.gpu;
  requires kinora.engine.api;
  requires kinora.engine.shader;
  requires org.lwjgl;
  requires org.lwjgl.glfw;
  requires org.lwjgl.vma;
  requires org.lwjgl.vma.natives;
  requires org.lwjgl.vulkan;

  provides kinora.engine.api.backend.Backend with
      kinora.backend.vulkan.internal.VulkanBackend;
}
