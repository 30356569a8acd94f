package kinora.engine.ecs.projection;

import kinora.engine.core.math.Easing;
import kinora.engine.ecs.internal.motion.TweenTrack;

/** The engine that moves tweens through time. One is built in; see {@link Extensions#setDriver}. */
public interface Driver {
  /** A tween that has been started on a view. Others may finish or cancel it at any time. */
  sealed interface Track extends Motion permits TweenTrack {
    /** What to play. */
    Tween tween();

    /** The entity that it moves. */
    long entity();

    /**
     * Writes the fields as they are at {@code progress}, from 0 to 1, with this easing between
     * keyframes. The first call reads the starting values. Does nothing once the track has ended.
     */
    void seek(double progress, Easing easing);
  }

  /** Takes on a track, to seek it until it is no longer active and to finish it in the end. */
  void start(Track track);

  /** Moves every track on. Called once in each live frame, after the reconcile. */
  void advance(double dt);
}
