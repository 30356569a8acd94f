package kinora.services.audio;

import kinora.services.audio.internal.mixer.MixBus;

/** A group of voices with one volume control, such as the music or the effects. */
public sealed interface Bus permits MixBus {
  /** Returns the gain that was last set or is being faded to, at first 1. */
  double gain();

  /** Sets the factor on the amplitude of every voice, from 0 to 16. */
  void setGain(double gain);

  /** Moves the gain evenly to a value over some seconds. */
  void fadeTo(double gain, double seconds);

  /** Returns whether the bus is muted. */
  boolean isMuted();

  /** Silences the voices, which go on, or lets them be heard. */
  void setMuted(boolean muted);

  /** Returns whether the bus is paused. */
  boolean isPaused();

  /** Holds the voices where they are, or lets them go on. A restart lets them go on. */
  void setPaused(boolean paused);

  /** Ends every voice that is on the bus now. */
  void stop();
}
