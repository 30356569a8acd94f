package kinora.engine.app.choreography;

import java.util.Optional;
import kinora.engine.api.Registration;
import kinora.engine.app.internal.choreography.SceneChoreography;
import kinora.engine.app.message.Commands;

/**
 * Plays a scene's choreography while the scene is on top. Beats go to its {@link Commands}, and
 * each end is a {@link ChoreographyEnded} event.
 */
public sealed interface Director permits SceneChoreography {
  /** Plays a choreography whenever its trigger comes and it is not playing already. */
  Registration add(Choreography choreography);

  /** Plays a choreography from its start, even if it is playing. */
  default void play(Choreography choreography) {
    play(choreography, Playhead.START);
  }

  /** Plays a choreography on from a playhead, such as a saved one. */
  void play(Choreography choreography, Playhead from);

  /** Returns how far a choreography is, if it is playing. */
  Optional<Playhead> playhead(Choreography choreography);

  /** Returns whether a choreography is playing. */
  default boolean isPlaying(Choreography choreography) {
    return playhead(choreography).isPresent();
  }

  /** Ends a choreography that is playing, and submits all the beats that it had left. */
  void skip(Choreography choreography);

  /** Ends a choreography with no further beat and no event. */
  void stop(Choreography choreography);
}
