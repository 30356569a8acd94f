package kinora.engine.core.animation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import kinora.engine.api.internal.check.Require;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.core.internal.animation.FlipBook;
import kinora.engine.core.internal.animation.Nanos;
import kinora.engine.core.internal.animation.SequenceBeat;
import kinora.engine.core.internal.animation.UnrolledSequence;
import org.jspecify.annotations.Nullable;

/**
 * Plays a script of frames, pauses and actions, such as an idle pose that blinks now and then.
 *
 * <pre>{@code
 * AnimationSequence<Sound> idle = AnimationSequence.<Sound>builder()
 *     .frames(10, 0).randomPause(1, 4).action(Sound.BLINK).frames(10, 1, 2, 1)
 *     .build(Mode.REPEAT);
 * idle.tick(dt, rng);
 * idle.actions().forEach(this::play);
 * }</pre>
 *
 * <p>Time is kept in whole nanoseconds. A cycle that takes no time plays once a tick. After 1,000
 * cycles in one tick, further whole cycles are skipped, actions and all. Not thread-safe.
 *
 * @param <A> the game's type for actions
 */
public final class AnimationSequence<A> implements CanonicalWrite {
  private static final int MAX_CYCLES_PER_TICK = 1_000;
  private static final long NOT_BEGUN = -1;

  /**
   * How the steps are played. Ping-pong does not play the same thing twice at a turn: where there
   * is one step of frames it turns one frame inside each end, and it skips any other step that it
   * turns on.
   */
  public enum Mode {
    /** Forwards, then complete. */
    ONCE,
    /** Forwards for ever. */
    REPEAT,
    /** Forwards, backwards, then complete. */
    PING_PONG_ONCE,
    /** Forwards and backwards for ever. */
    PING_PONG_REPEAT
  }

  private final UnrolledSequence script;
  private final List<A> scriptActions;
  private final long cycleNanos;
  private final boolean needsRandom;
  private final List<A> queued = new ArrayList<>();

  private int position;
  private long nanosLeftInBeat;
  private int frame;
  private boolean complete;
  private boolean justCompleted;

  private AnimationSequence(UnrolledSequence script, List<A> scriptActions) {
    this.script = script;
    this.scriptActions = scriptActions;
    cycleNanos = script.cycle().stream().mapToLong(SequenceBeat::maxNanos).sum();
    needsRandom = script.beats().stream().anyMatch(SequenceBeat.RandomPause.class::isInstance);
    reset();
  }

  /** Returns a builder with no steps. */
  public static <A> Builder<A> builder() {
    return new Builder<>();
  }

  /**
   * Advances by {@code dt} seconds, drawing one {@code long} on reaching each random pause. Every
   * tick clears {@link #actions()} and {@link #justCompleted()}; a zero, negative or non-finite
   * {@code dt} does nothing else.
   *
   * @return {@link #justCompleted()}
   */
  public boolean tick(double dt, RandomGenerator random) {
    return advance(dt, Objects.requireNonNull(random, "random"));
  }

  /**
   * As {@link #tick(double, RandomGenerator)}, for a sequence that has no random pause.
   *
   * @throws IllegalStateException if it has one
   */
  public boolean tick(double dt) {
    if (needsRandom) {
      throw new IllegalStateException("this sequence has a random pause: call tick(dt, random)");
    }
    return advance(dt, null);
  }

  /**
   * Returns the frame to show now. A pause holds the frame before it. Until a frame is reached this
   * is the script's first, or 0 if it has none.
   */
  public int frame() {
    return frame;
  }

  /** Returns the actions that the latest tick reached, in order. */
  public List<A> actions() {
    return List.copyOf(queued);
  }

  /** Returns whether the last step has had its time. Never true in a mode that repeats. */
  public boolean isComplete() {
    return complete;
  }

  /** Returns whether the latest tick was the one that completed the sequence. */
  public boolean justCompleted() {
    return justCompleted;
  }

  /** Goes back to before the first step. */
  public void reset() {
    position = 0;
    nanosLeftInBeat = NOT_BEGUN;
    frame = script.firstFrame();
    complete = false;
    justCompleted = false;
    queued.clear();
  }

  /** Writes how far the sequence has played, and not its steps. */
  @Override
  public void writeTo(StateHasher hasher) {
    hasher.i32(position).i64(nanosLeftInBeat).i32(frame).bool(complete).bool(justCompleted);
  }

  private boolean advance(double dt, @Nullable RandomGenerator random) {
    queued.clear();
    justCompleted = false;
    long nanos = Nanos.ofTick(dt);
    if (nanos > 0 && !complete) {
      play(nanos, random);
      justCompleted = complete;
    }
    return justCompleted;
  }

  private void play(long nanos, @Nullable RandomGenerator random) {
    int cycles = 0;
    while (true) {
      for (; position < script.beats().size(); position++) {
        if (nanosLeftInBeat == NOT_BEGUN) {
          nanosLeftInBeat = begin(script.beats().get(position), random);
        }
        if (nanos < nanosLeftInBeat) {
          nanosLeftInBeat -= nanos;
          return;
        }
        nanos -= nanosLeftInBeat;
        nanosLeftInBeat = NOT_BEGUN;
      }
      complete = script.loopStart() < 0;
      if (complete) {
        return;
      }
      position = script.loopStart();
      if (cycleNanos == 0) {
        return;
      }
      cycles++;
      if (cycles == MAX_CYCLES_PER_TICK) {
        nanos %= cycleNanos;
      } else if (cycles > MAX_CYCLES_PER_TICK) {
        return; // Only random pauses that came out short can lead here.
      }
    }
  }

  /** Does what a beat does on being reached, and returns how long it lasts. */
  private long begin(SequenceBeat beat, @Nullable RandomGenerator random) {
    if (beat instanceof SequenceBeat.Frame shown) {
      frame = shown.frame();
    } else if (beat instanceof SequenceBeat.Action action) {
      queued.add(scriptActions.get(action.index()));
    } else if (beat instanceof SequenceBeat.RandomPause pause) {
      double fraction = (Objects.requireNonNull(random).nextLong() >>> 11) * 0x1p-53;
      return pause.minNanos() + Math.round(fraction * (pause.maxNanos() - pause.minNanos()));
    }
    return beat.maxNanos();
  }

  /**
   * Collects a sequence's steps in order. A bad step is refused at once, with an {@link
   * IllegalArgumentException} that gives its index.
   *
   * @param <A> the game's type for actions
   */
  public static final class Builder<A> {
    /** Bounds the memory of a step, whose repeats are written out. */
    private static final long MAX_FRAMES = 10_000_000;

    private final List<List<SequenceBeat>> steps = new ArrayList<>();
    private final List<A> actions = new ArrayList<>();
    private long totalNanos;

    private Builder() {}

    /** Adds a step that shows one or more frames, {@code fps} of them a second. */
    public Builder<A> frames(double fps, int... order) {
      if (order.length == 0) {
        throw new IllegalArgumentException(stepName() + " needs at least one frame");
      }
      long nanos = Nanos.ofFrame("at " + fps + " fps, a frame of " + stepName(), 1 / fps);
      return add(
          Arrays.stream(order)
              .<SequenceBeat>mapToObj(n -> new SequenceBeat.Frame(n, nanos))
              .toList());
    }

    /**
     * Adds a step that shows an animation's frames from their start, each for its own time. They
     * repeat as often as in the animation, or play once if that is endless.
     */
    public Builder<A> frames(FrameAnimation animation) {
      FlipBook times = animation.times;
      int repeats = Math.max(1, times.repeats);
      long length = (long) repeats * animation.order.length;
      Require.between("the frames of " + stepName() + ", with repeats,", length, 1, MAX_FRAMES);
      List<SequenceBeat> pass = new ArrayList<>();
      for (int i = 0; i < animation.order.length; i++) {
        pass.add(new SequenceBeat.Frame(animation.order[i], times.nanosOf(i)));
      }
      return add(Collections.nCopies(repeats, pass).stream().flatMap(List::stream).toList());
    }

    /** Adds a step that holds the current frame for 0 seconds or more. */
    public Builder<A> pause(double seconds) {
      return add(List.of(new SequenceBeat.Pause(Nanos.ofPause(stepName(), seconds))));
    }

    /** Adds a pause whose length is drawn anew each time, from a range that includes both ends. */
    public Builder<A> randomPause(double minSeconds, double maxSeconds) {
      long min = Nanos.ofPause(stepName(), minSeconds);
      long max = Nanos.ofPause(stepName(), maxSeconds);
      if (minSeconds > maxSeconds) {
        throw new IllegalArgumentException(
            stepName() + " has a minimum of " + minSeconds + " above its maximum of " + maxSeconds);
      }
      return add(List.of(new SequenceBeat.RandomPause(min, max)));
    }

    /** Adds a step that takes no time and queues an action for the tick that reaches it. */
    public Builder<A> action(A action) {
      actions.add(Objects.requireNonNull(action, () -> "the action of " + stepName()));
      return add(List.of(new SequenceBeat.Action(actions.size() - 1)));
    }

    /**
     * Returns a new sequence of the steps so far. One builder can make any number.
     *
     * @throws IllegalStateException if there is no step
     */
    public AnimationSequence<A> build(Mode mode) {
      if (steps.isEmpty()) {
        throw new IllegalStateException("a sequence needs at least one step");
      }
      return new AnimationSequence<>(UnrolledSequence.unroll(steps, mode), List.copyOf(actions));
    }

    private Builder<A> add(List<SequenceBeat> step) {
      long total = totalNanos;
      for (SequenceBeat beat : step) {
        total = Nanos.sum(total, beat.maxNanos());
      }
      totalNanos = total;
      steps.add(step);
      return this;
    }

    private String stepName() {
      return "step " + steps.size();
    }
  }
}
