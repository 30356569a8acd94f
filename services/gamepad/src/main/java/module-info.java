import org.jspecify.annotations.NullMarked;

/**
 * Gamepads and their rumble, through SDL, whichever backend draws. A game reads them from its
 * input, and so imports nothing from here.
 *
 * @provides kinora.engine.api.backend.Service
 */
@NullMarked
module kinora.services.gamepad {
  requires static transitive org.jspecify;
  requires kinora.engine.api;
  requires org.lwjgl;
  requires org.lwjgl.natives;
  requires org.lwjgl.sdl;
  requires org.lwjgl.sdl.natives;

  provides kinora.engine.api.backend.Service with
      kinora.services.gamepad.internal.SdlGamepads;
}
