import org.jspecify.annotations.NullMarked;

/** Worlds, input, shapes and scenes, and the interfaces that backends provide. */
@NullMarked
module kinora.engine.api {
  requires static transitive org.jspecify;
  requires transitive org.joml;
  requires kinora.engine.shader;

  exports kinora.engine.api;
  exports kinora.engine.api.input;
  exports kinora.engine.api.backend;
  exports kinora.engine.api.scene;
  exports kinora.engine.api.shape;
  exports kinora.engine.api.window;
  exports kinora.engine.api.internal.check to
      kinora.backend.glfw,
      kinora.backend.software,
      kinora.engine.app,
      kinora.engine.assets,
      kinora.engine.core,
      kinora.engine.debug,
      kinora.engine.ecs,
      kinora.engine.loop,
      kinora.services.audio,
      kinora.services.dialogs,
      kinora.services.http,
      kinora.services.lua,
      kinora.services.midi,
      kinora.services.physics,
      kinora.services.video;
  exports kinora.engine.api.internal.desktop to
      kinora.backend.glfw,
      kinora.backend.software,
      kinora.engine.app,
      kinora.engine.assets,
      kinora.engine.debug,
      kinora.engine.ecs,
      kinora.engine.loop,
      kinora.services.audio,
      kinora.services.dialogs,
      kinora.services.gamepad,
      kinora.services.midi,
      kinora.services.video;
  exports kinora.engine.api.internal.filekind to
      kinora.engine.app,
      kinora.engine.assets,
      kinora.services.audio,
      kinora.services.midi;
  exports kinora.engine.api.internal.geometry to
      kinora.backend.gpu,
      kinora.backend.opengl,
      kinora.backend.vulkan,
      kinora.engine.app,
      kinora.engine.core,
      kinora.services.physics;
  exports kinora.engine.api.internal.drawlist to
      kinora.backend.gpu,
      kinora.backend.software,
      kinora.engine.debug,
      kinora.engine.loop;
  exports kinora.engine.api.internal.node to
      kinora.engine.assets,
      kinora.engine.debug;
  exports kinora.engine.api.internal.platform to
      kinora.engine.assets,
      kinora.engine.ecs;
  exports kinora.engine.api.internal.record to
      kinora.engine.app,
      kinora.engine.assets,
      kinora.engine.ecs;
  exports kinora.engine.api.internal.hosting to
      kinora.backend.glfw,
      kinora.backend.opengl,
      kinora.backend.vulkan,
      kinora.engine.app,
      kinora.engine.assets,
      kinora.engine.debug,
      kinora.engine.ecs,
      kinora.engine.loop,
      kinora.services.audio,
      kinora.services.dialogs,
      kinora.services.gamepad,
      kinora.services.http,
      kinora.services.lua,
      kinora.services.midi,
      kinora.services.physics,
      kinora.services.video;
  exports kinora.engine.api.internal.lowering to
      kinora.engine.ecs,
      kinora.engine.loop;
  exports kinora.engine.api.internal.image to
      kinora.backend.gpu,
      kinora.engine.app,
      kinora.engine.assets;
  exports kinora.engine.api.internal.tessellation to
      kinora.engine.assets;
  exports kinora.engine.api.internal.text to
      kinora.engine.app,
      kinora.engine.assets;
  exports kinora.engine.api.internal.unicode to
      kinora.engine.app,
      kinora.engine.assets,
      kinora.engine.debug;
}
