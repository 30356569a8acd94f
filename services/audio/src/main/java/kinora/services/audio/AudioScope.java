package kinora.services.audio;

import kinora.services.audio.internal.mixer.MixScope;

/**
 * The voices of one scene or level, from {@link Audio#child}. It has listeners and a range of its
 * own once they are set. The buses, their gains and the voice limit are the whole game's.
 */
public sealed interface AudioScope extends Audio, AutoCloseable permits MixScope {
  /**
   * Ends the voices that were played through this scope and its children, but lets one that is
   * {@linkplain Voice#fadeOut fading out} finish. None of them calls back afterwards, and a voice
   * that is played here later has already ended. Each pause, filter and reverb that was set on a
   * bus through them gives way to the latest that remains, a filter as slowly as it came.
   */
  @Override
  void close();
}
