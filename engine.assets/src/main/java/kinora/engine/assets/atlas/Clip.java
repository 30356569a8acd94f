package kinora.engine.assets.atlas;

import java.util.List;
import kinora.engine.assets.internal.atlas.AtlasClip;
import kinora.engine.core.animation.FrameAnimation;

/**
 * An animation of an atlas: frames in the order of play, each with its time. It holds no state, so
 * one clip serves every actor, and each keeps only the seconds since its animation began.
 */
public sealed interface Clip permits AtlasClip {
  /** Returns the frames of one cycle, with a reverse or ping-pong direction written out. */
  List<Frame> frames();

  /** Returns for how many seconds the frame at a position in {@link #frames} shows. */
  double durationOf(int index);

  /** Returns the length of one cycle in seconds. */
  double duration();

  /** Returns this clip playing one cycle and then holding its last frame. */
  Clip once();

  /** Returns this clip repeating without end. */
  Clip looped();

  /** Returns whether the clip has ended, some seconds after it began. */
  boolean hasEnded(double seconds);

  /** Returns the frame that shows some seconds after the clip began. Earlier, it is the first. */
  Frame frameAt(double seconds);

  /**
   * Returns a new animation with this clip's times and repeats, to tick or to add to a sequence.
   * Its frames are numbered within the atlas, and {@link Atlas#frame(FrameAnimation)} gives the one
   * to draw.
   */
  FrameAnimation animation();
}
