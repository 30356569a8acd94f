package kinora.engine.app.choreography;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.internal.check.Require;
import kinora.engine.app.internal.choreography.ChoreographyFile;
import kinora.engine.app.internal.clock.TimerQueue;
import org.jspecify.annotations.Nullable;

/**
 * A sequence of steps. A step gives all of its beats, which are commands, as it begins, and then
 * lasts a time or until an event. It is immutable and pure; a {@link Director} plays it.
 *
 * <pre>{@code
 * Choreography.of("boss").on(BossAppeared.class).inRealTime()
 *     .step(1.5, new Shake(8), new Roar())
 *     .until(DialogueClosed.class, new Say("Who wakes me?"))
 *     .step(0, new StartFight());
 * }</pre>
 */
public final class Choreography {
  /** Each step leads to the one before, so that a further one is added in constant time. */
  private record Step(
      double seconds,
      @Nullable Predicate<Object> until,
      List<Object> beats,
      @Nullable Step before) {}

  private final String name;
  private final Predicate<Object> trigger;
  private final boolean realTime;
  private final @Nullable Step last;
  private volatile @Nullable List<Step> laidOut;

  private Choreography(
      String name, Predicate<Object> trigger, boolean realTime, @Nullable Step last) {
    this.name = name;
    this.trigger = trigger;
    this.realTime = realTime;
    this.last = last;
  }

  /** Returns a choreography with no trigger and no step, which plays in simulated time. */
  public static Choreography of(String name) {
    return new Choreography(requireNonNull(name, "name"), event -> false, false, null);
  }

  /**
   * Returns a decoder of TOML files. Their events and beats are checked as they load.
   *
   * @param events the game's sealed interface of the events that a file may name
   * @param commands the game's sealed interface of the records that may be beats
   * @param lookup the game's own {@code MethodHandles.lookup()}, with which the beats are made
   */
  public static AssetDecoder<Choreography> toml(
      Class<?> events, Class<?> commands, MethodHandles.Lookup lookup) {
    return new ChoreographyFile(events, commands, lookup);
  }

  /** Returns this choreography, triggered by any event of a type. */
  public Choreography on(Class<?> event) {
    return on(event, any -> true);
  }

  /** Returns this choreography, triggered by the events of a type that pass a test. */
  public <E> Choreography on(Class<E> event, Predicate<? super E> test) {
    return new Choreography(name, matching(event, test), realTime, last);
  }

  /** Returns this choreography playing in real time and in every mode, as a cut-scene does. */
  public Choreography inRealTime() {
    return new Choreography(name, trigger, true, last);
  }

  /** Returns this choreography with a further step, which lasts 0 seconds or more. */
  public Choreography step(double seconds, Object... beats) {
    return then(new Step(Require.nonNegative("seconds", seconds), null, List.of(beats), last));
  }

  /** Returns this choreography with a further step, which lasts until an event of a type. */
  public Choreography until(Class<?> event, Object... beats) {
    return untilMatch(event, any -> true, beats);
  }

  /** Returns this choreography with a further step, which lasts until an event passes a test. */
  public <E> Choreography untilMatch(Class<E> event, Predicate<? super E> test, Object... beats) {
    return then(new Step(0, matching(event, test), List.of(beats), last));
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Returns whether it plays in real time. */
  public boolean isRealTime() {
    return realTime;
  }

  /** Returns whether an event starts it. */
  public boolean isTriggeredBy(Object event) {
    return trigger.test(event);
  }

  /** Returns whether a playhead waits for an event, and this is it. */
  public boolean awaits(Playhead at, Object event) {
    Predicate<Object> until =
        at.begun() == 0 || hasEnded(at) ? null : steps().get(at.begun() - 1).until;
    return until != null && until.test(event);
  }

  /** Returns whether a playhead is past the last step. */
  public boolean hasEnded(Playhead at) {
    return at.begun() > steps().size();
  }

  /**
   * Returns a playhead some seconds on, and gives the beats of the steps that begin on the way.
   * Time that a step does not need goes to the next.
   *
   * @param events what has happened; only a step that had begun before this call hears it
   */
  public Playhead advance(Playhead from, double dt, List<?> events, Consumer<Object> commands) {
    Require.nonNegative("dt", dt);
    boolean heard = events.stream().anyMatch(event -> awaits(from, event));
    List<Step> steps = steps();
    int begun = from.begun();
    double elapsed = heard ? 0 : from.elapsed() + dt;
    for (; begun <= steps.size(); begun++) {
      if (begun > 0) {
        Step step = steps.get(begun - 1);
        if (step.until == null ? elapsed + TimerQueue.SLACK < step.seconds : !heard) {
          return new Playhead(begun, elapsed);
        }
        elapsed = Math.max(0, elapsed - step.seconds);
      }
      heard = false;
      if (begun < steps.size()) {
        steps.get(begun).beats.forEach(commands);
      }
    }
    return new Playhead(begun, 0);
  }

  /** Gives the beats of every step that has not begun, and returns the playhead at the end. */
  public Playhead skip(Playhead from, Consumer<Object> commands) {
    steps().stream().skip(from.begun()).forEach(step -> step.beats.forEach(commands));
    return new Playhead(steps().size() + 1, 0);
  }

  private Choreography then(Step step) {
    return new Choreography(name, trigger, realTime, step);
  }

  private List<Step> steps() {
    List<Step> all = laidOut;
    if (all == null) {
      all = new ArrayList<>();
      for (Step step = last; step != null; step = step.before) {
        all.add(step);
      }
      Collections.reverse(all);
      laidOut = all;
    }
    return all;
  }

  private static <E> Predicate<Object> matching(Class<E> type, Predicate<? super E> test) {
    requireNonNull(type, "event");
    requireNonNull(test, "test");
    return event -> type.isInstance(event) && test.test(type.cast(event));
  }
}
