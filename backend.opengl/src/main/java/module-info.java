import org.jspecify.annotations.NullMarked;

/**
 * The backend that draws with OpenGL. Outside its desktop package it needs only WebGL 2's calls.
 */
@NullMarked
module kinora.backend.opengl {
  requires static transitive org.jspecify;
  requires kinora.backend.glfw;
  requires kinora.backend.gpu;
  requires kinora.engine.api;
  requires org.lwjgl;
  requires org.lwjgl.egl;
  requires org.lwjgl.glfw;
  requires org.lwjgl.opengl;
  requires org.lwjgl.opengl.natives;

  provides kinora.engine.api.backend.Backend with
      kinora.backend.opengl.internal.desktop.OpenGlBackend;
}
