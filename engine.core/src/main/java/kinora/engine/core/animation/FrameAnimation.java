package kinora.engine.core.animation;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.core.internal.animation.FlipBook;
import kinora.engine.core.internal.animation.Nanos;

/**
 * Plays a list of frame numbers, once, several times or for ever. Time is kept in whole
 * nanoseconds, so the frame depends on how much time has passed and not on how it was cut into
 * ticks. Not thread-safe.
 */
public final class FrameAnimation implements CanonicalWrite {
  /** What happens after the last frame has had its time. */
  public enum Mode {
    /** The animation is complete, and holds its last frame. */
    ONCE,
    /** The first frame follows. */
    REPEAT
  }

  final int[] order;
  final FlipBook times;

  private long elapsed;
  private boolean justCompleted;

  private FrameAnimation(int[] order, FlipBook times) {
    this.order = order;
    this.times = times;
  }

  /**
   * Returns an animation that shows these frames, {@code fps} of them a second.
   *
   * @throws IllegalArgumentException if there is no frame, or the rate is not finite and above 0
   */
  public static FrameAnimation of(int[] order, double fps, Mode mode) {
    double[] seconds = new double[order.length];
    Arrays.fill(seconds, 1 / Require.positive("fps", fps));
    return timed(order, seconds, mode);
  }

  /**
   * Returns an animation in which each frame has a time of its own.
   *
   * @throws IllegalArgumentException unless there are frames, each with one time of a nanosecond or
   *     more
   */
  public static FrameAnimation timed(int[] order, double[] seconds, Mode mode) {
    if (order.length == 0) {
      throw new IllegalArgumentException("an animation needs at least one frame");
    }
    if (seconds.length != order.length) {
      String counts = order.length + " frames and " + seconds.length + " times";
      throw new IllegalArgumentException("each frame needs one time, but there are " + counts);
    }
    long[] nanos = new long[order.length];
    long total = 0;
    for (int i = 0; i < nanos.length; i++) {
      nanos[i] = Nanos.ofFrame("the frame at index " + i, seconds[i]);
      total = Nanos.sum(total, nanos[i]);
    }
    int repeats = Objects.requireNonNull(mode, "mode") == Mode.ONCE ? 1 : FlipBook.ENDLESS;
    return new FrameAnimation(order.clone(), FlipBook.of(nanos, repeats));
  }

  /**
   * Returns a new animation, at its start, that plays these frames {@code count} times and is then
   * complete.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public FrameAnimation withRepeats(int count) {
    Require.between("count", count, 1, Integer.MAX_VALUE);
    Nanos.ofPause("the whole animation", count * duration());
    return new FrameAnimation(order, times.withRepeats(count));
  }

  /**
   * Advances by {@code dt} seconds, across several frames if need be. A zero, negative or
   * non-finite {@code dt} moves nothing.
   *
   * @return {@link #justCompleted()}
   */
  public boolean tick(double dt) {
    boolean wasComplete = isComplete();
    long nanos = Nanos.ofTick(dt);
    elapsed =
        times.repeats == FlipBook.ENDLESS
            ? (elapsed + nanos % times.cycle()) % times.cycle()
            : elapsed + Math.min(nanos, times.repeats * times.cycle() - elapsed);
    justCompleted = isComplete() && !wasComplete;
    return justCompleted;
  }

  /** Returns the frame to show now. */
  public int frame() {
    return order[position()];
  }

  /** Returns the index of the current frame within the order. */
  public int position() {
    return times.indexAt(elapsed);
  }

  /**
   * Returns the frame that shows this long after the start, and changes nothing. One animation can
   * so serve any number of tiles or sprites.
   */
  public int frameAt(double seconds) {
    return order[times.indexAt(Nanos.ofTick(seconds))];
  }

  /** Returns whether the last frame has had its time. Never true of an endless animation. */
  public boolean isComplete() {
    return times.hasEnded(elapsed);
  }

  /** Returns whether the latest tick was the one that completed the animation. */
  public boolean justCompleted() {
    return justCompleted;
  }

  /** Returns the seconds that one pass through the frames takes. */
  public double duration() {
    return Nanos.toSeconds(times.cycle());
  }

  /** Goes back to the start of the first frame. */
  public void reset() {
    elapsed = 0;
    justCompleted = false;
  }

  /** Returns a separate animation of the same frames, at the same moment. */
  public FrameAnimation copy() {
    FrameAnimation copy = new FrameAnimation(order, times);
    copy.elapsed = elapsed;
    copy.justCompleted = justCompleted;
    return copy;
  }

  /** Writes how far the animation has played, and not its frames. */
  @Override
  public void writeTo(StateHasher hasher) {
    hasher.i64(elapsed).bool(justCompleted);
  }
}
