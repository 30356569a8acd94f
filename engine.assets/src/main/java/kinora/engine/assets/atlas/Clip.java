package kinora.engine.assets.atlas;

import java.util.Arrays;
import java.util.List;

/**
 * An animation of an atlas: frames in the order of play, each with its time. It holds no state, so
 * one clip serves every actor, and each keeps only the seconds since its animation began.
 */
public final class Clip {
  private static final double NANOS = 1e9;

  private final List<Frame> frames;
  private final long[] ends;
  private final int repeats;

  /** A clip with 0 {@code repeats} never ends. */
  Clip(List<Frame> frames, int[] millis, int repeats) {
    this.frames = List.copyOf(frames);
    this.ends = Arrays.stream(millis).mapToLong(each -> each * 1_000_000L).toArray();
    for (int i = 1; i < ends.length; i++) {
      ends[i] += ends[i - 1];
    }
    this.repeats = repeats;
  }

  private Clip(Clip clip, int repeats) {
    this.frames = clip.frames;
    this.ends = clip.ends;
    this.repeats = repeats;
  }

  /** Returns the frames of one cycle, with a reverse or ping-pong direction written out. */
  public List<Frame> frames() {
    return frames;
  }

  /** Returns for how many seconds the frame at a position in {@link #frames} shows. */
  public double durationOf(int index) {
    return (ends[index] - (index == 0 ? 0 : ends[index - 1])) / NANOS;
  }

  /** Returns the length of one cycle in seconds. */
  public double duration() {
    return cycle() / NANOS;
  }

  /** Returns this clip playing one cycle and then holding its last frame. */
  public Clip once() {
    return new Clip(this, 1);
  }

  /** Returns this clip repeating without end. */
  public Clip looped() {
    return new Clip(this, 0);
  }

  /** Returns whether the clip has ended, some seconds after it began. */
  public boolean hasEnded(double seconds) {
    return repeats > 0 && nanos(seconds) / cycle() >= repeats;
  }

  /** Returns the frame that shows some seconds after the clip began. Earlier, it is the first. */
  public Frame frameAt(double seconds) {
    if (hasEnded(seconds)) {
      return frames.get(frames.size() - 1);
    }
    int found = Arrays.binarySearch(ends, nanos(seconds) % cycle());
    return frames.get(found >= 0 ? found + 1 : -found - 1);
  }

  private long cycle() {
    return ends[ends.length - 1];
  }

  private static long nanos(double seconds) {
    if (!Double.isFinite(seconds)) {
      throw new IllegalArgumentException("seconds must be finite, but is " + seconds);
    }
    return Math.max(0, Math.round(seconds * NANOS));
  }
}
