import org.jspecify.annotations.NullMarked;

/** What the GPU backends share: a frame's plan, the atlases and the shaders. It is plain Java. */
@NullMarked
module kinora.backend.gpu {
  requires static transitive org.jspecify;
  requires kinora.engine.api;
  requires kinora.engine.shader;

  exports kinora.backend.gpu.internal.atlas to
      kinora.backend.glfw;
  exports kinora.backend.gpu.internal.driver to
      kinora.backend.glfw,
      kinora.backend.opengl,
      kinora.backend.vulkan;
  exports kinora.backend.gpu.internal.render to
      kinora.backend.glfw,
      kinora.backend.opengl,
      kinora.backend.vulkan;
  exports kinora.backend.gpu.internal.shader to
      kinora.backend.vulkan;
}
