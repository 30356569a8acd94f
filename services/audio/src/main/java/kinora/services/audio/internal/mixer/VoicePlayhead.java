package kinora.services.audio.internal.mixer;

import kinora.services.audio.internal.platform.SoundSource;
import org.jspecify.annotations.Nullable;

/** A voice's place in its recording. It moves with a source, or by the clock if there is none. */
abstract class VoicePlayhead implements AutoCloseable {
  @Nullable SoundSource source;

  /** Gives the source what it needs, and returns false once all has been heard. */
  abstract boolean feed(SoundSource source, boolean looping);

  /** Moves on unheard, and returns false at the end. */
  abstract boolean skip(double seconds, boolean looping);

  /** Goes to where playing for some seconds from the start leads, and gives up the source. */
  abstract void seek(double seconds, boolean looping);

  abstract double position();

  /** Gives up the source and keeps the place. */
  void detach() {
    if (source != null) {
      source.close();
      source = null;
    }
  }

  @Override
  public void close() {
    detach();
  }
}
