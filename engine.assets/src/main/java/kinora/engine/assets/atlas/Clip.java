package kinora.engine.assets.atlas;

import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.core.animation.FrameAnimation;
import kinora.engine.core.internal.animation.FrameTimes;
import kinora.engine.core.internal.animation.Nanos;

/**
 * An animation of an atlas: frames in the order of play, each with its time. It holds no state, so
 * one clip serves every actor, and each keeps only the seconds since its animation began.
 */
public final class Clip {
  private final List<Frame> frames;
  private final FrameTimes times;

  Clip(List<Frame> frames, FrameTimes times) {
    this.frames = List.copyOf(frames);
    this.times = times;
  }

  /** Returns the frames of one cycle, with a reverse or ping-pong direction written out. */
  public List<Frame> frames() {
    return frames;
  }

  /** Returns for how many seconds the frame at a position in {@link #frames} shows. */
  public double durationOf(int index) {
    return Nanos.toSeconds(times.nanosOf(index));
  }

  /** Returns the length of one cycle in seconds. */
  public double duration() {
    return Nanos.toSeconds(times.cycle());
  }

  /** Returns this clip playing one cycle and then holding its last frame. */
  public Clip once() {
    return new Clip(frames, times.withRepeats(1));
  }

  /** Returns this clip repeating without end. */
  public Clip looped() {
    return new Clip(frames, times.withRepeats(FrameTimes.ENDLESS));
  }

  /** Returns whether the clip has ended, some seconds after it began. */
  public boolean hasEnded(double seconds) {
    return times.hasEnded(Nanos.ofMoment(seconds));
  }

  /** Returns the frame that shows some seconds after the clip began. Earlier, it is the first. */
  public Frame frameAt(double seconds) {
    return frames.get(times.indexAt(Math.max(0, Nanos.ofMoment(seconds))));
  }

  /**
   * Returns a new animation with this clip's times and repeats, to tick or to add to a sequence.
   * Its frames are numbered within the atlas, and {@link Atlas#frame(FrameAnimation)} gives the one
   * to draw.
   */
  public FrameAnimation animation() {
    int[] order = frames.stream().mapToInt(frame -> frame.index).toArray();
    double[] seconds = IntStream.range(0, order.length).mapToDouble(this::durationOf).toArray();
    var endless = FrameAnimation.timed(order, seconds, FrameAnimation.Mode.REPEAT);
    return times.repeats() == FrameTimes.ENDLESS ? endless : endless.withRepeats(times.repeats());
  }
}
