package kinora.services.midi;

import kinora.services.midi.internal.song.SongCursor;

/**
 * One playing of a song. It goes by the frames' time, so game rules may depend on it. Pausing,
 * seeking, looping and stopping give a note-off for each note that is down.
 */
public sealed interface SongPlayer permits SongCursor {
  /** Returns the seconds from the song's start. */
  double position();

  /** Returns whether it has reached the end, or been stopped. It then does nothing more. */
  boolean hasEnded();

  /** Holds it where it is, or lets it go on, and returns this player. */
  SongPlayer setPaused(boolean paused);

  /** Sets whether it starts again at its end, and returns this player. */
  SongPlayer setLooping(boolean looping);

  /** Sets the factor on its tempo, from 0.01 to 100, and returns this player. */
  SongPlayer setSpeed(double factor);

  /** Jumps to a time, and gives again the last program and controller settings before it. */
  void seek(double seconds);

  /** Ends it. */
  void stop();
}
