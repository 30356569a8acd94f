package kinora.engine.app.internal.clock;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import kinora.engine.api.Registration;
import kinora.engine.api.internal.check.Require;
import kinora.engine.app.mode.Timers;

/** Timers on one clock. */
public final class TimerQueue implements Timers {
  /** Sums of steps fall short of round numbers by far less than this. */
  public static final double SLACK = 1e-9;

  private final NavigableSet<Alarm> waiting =
      new TreeSet<>(
          Comparator.<Alarm>comparingDouble(alarm -> alarm.due)
              .thenComparingLong(alarm -> alarm.order));
  private Set<Alarm> fresh = new LinkedHashSet<>();
  private double now;
  private long made;

  private final class Alarm implements Registration {
    final long order = made++;
    final Runnable action;
    final double period;
    double due;

    Alarm(double delay, double period, Runnable action) {
      this.action = requireNonNull(action, "action");
      this.period = period;
      due = now + delay;
      fresh.add(this);
    }

    @Override
    public void remove() {
      fresh.remove(this);
      waiting.remove(this);
    }
  }

  @Override
  public Registration after(double seconds, Runnable action) {
    return new Alarm(Require.nonNegative("seconds", seconds), 0, action);
  }

  @Override
  public Registration every(double seconds, Runnable action) {
    checkPeriod(seconds);
    return new Alarm(seconds, seconds, action);
  }

  public static void checkPeriod(double seconds) {
    if (Require.finite("seconds", seconds) < 1e-3) {
      throw new IllegalArgumentException("A period must be at least 0.001 s, but is " + seconds);
    }
  }

  /** Runs what falls due, for as long as the gate is open. What an action adds waits a step. */
  public void advance(double seconds, BooleanSupplier gate) {
    now += seconds;
    if (!fresh.isEmpty()) {
      waiting.addAll(fresh);
      // Clearing would take as long as the most that the set has ever held.
      fresh = new LinkedHashSet<>();
    }
    while (!waiting.isEmpty() && waiting.first().due <= now + SLACK && gate.getAsBoolean()) {
      Alarm alarm = requireNonNull(waiting.pollFirst());
      if (alarm.period > 0) {
        alarm.due += alarm.period;
        waiting.add(alarm);
      }
      alarm.action.run();
    }
  }
}
