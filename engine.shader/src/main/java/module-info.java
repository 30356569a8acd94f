import org.jspecify.annotations.NullMarked;

/** Compiles a game's GLSL to the one form that every backend runs. It exports nothing to games. */
@NullMarked
module kinora.engine.shader {
  requires static transitive org.jspecify;

  exports kinora.engine.shader.internal to
      kinora.backend.software,
      kinora.engine.api;
  exports kinora.engine.shader.internal.code to
      kinora.backend.gpu,
      kinora.backend.software,
      kinora.backend.vulkan,
      kinora.engine.api;
  exports kinora.engine.shader.internal.pass to
      kinora.backend.software,
      kinora.engine.api;
}
