import org.jspecify.annotations.NullMarked;

/**
 * The game loop, in a window or headless.
 *
 * @uses kinora.engine.api.backend.Backend
 * @uses kinora.engine.api.backend.Service
 */
@NullMarked
module kinora.engine.loop {
  requires static transitive org.jspecify;
  requires java.desktop;
  requires transitive kinora.engine.api;
  requires transitive kinora.engine.assets;
  requires transitive kinora.engine.core;

  exports kinora.engine.loop;
  exports kinora.engine.loop.internal.hook to
      kinora.engine.debug;

  uses kinora.engine.api.backend.Backend;
  uses kinora.engine.api.backend.Service;
  uses kinora.engine.loop.internal.hook.FrameHook;
}
