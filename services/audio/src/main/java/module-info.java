import org.jspecify.annotations.NullMarked;

/**
 * Sounds and streamed music, through OpenAL Soft.
 *
 * @provides kinora.engine.api.backend.Service
 */
@NullMarked
module kinora.services.audio {
  requires static transitive org.jspecify;
  requires transitive kinora.engine.api;
  requires org.lwjgl;
  requires org.lwjgl.natives;
  requires org.lwjgl.openal;
  requires org.lwjgl.openal.natives;

  exports kinora.services.audio;

  provides kinora.engine.api.backend.Service with
      kinora.services.audio.internal.mixer.Mixer;
}
