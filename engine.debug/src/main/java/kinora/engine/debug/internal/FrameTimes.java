package kinora.engine.debug.internal;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import kinora.engine.api.internal.drawlist.FrameMeter;

/** The wall-clock length of the latest frames, and what each was spent on. */
final class FrameTimes implements FrameMeter {
  static final int KEPT = 140;

  /** There is one more slot than is kept, for the frame that is under way. */
  private static final int SLOTS = KEPT + 1;

  /**
   * Gives nanoseconds. It is not the run's clock, which is recorded, and in a page stands still.
   */
  LongSupplier clock = System::nanoTime;

  private final Map<Activity, long[]> nanos = new EnumMap<>(Activity.class);
  private Activity current = Activity.IDLE;
  private long since;

  /** The number of the frame that is under way, which is also how many have ended. */
  private long frame = -1;

  FrameTimes() {
    for (Activity activity : Activity.values()) {
      nanos.put(activity, new long[SLOTS]);
    }
  }

  @Override
  public Activity turnTo(Activity activity) {
    long now = clock.getAsLong();
    Activity ended = current;
    if (frame >= 0) {
      slotsOf(ended)[(int) (frame % SLOTS)] += now - since;
    }
    since = now;
    current = activity;
    return ended;
  }

  /** Ends a frame, and starts the next with an activity. */
  void beginFrame(Activity first) {
    turnTo(first);
    frame++;
    nanos.values().forEach(slots -> slots[(int) (frame % SLOTS)] = 0);
  }

  int count() {
    return (int) Math.max(0, Math.min(frame, KEPT));
  }

  /** Returns the seconds that a frame spent on an activity, where 0 is the last that has ended. */
  double seconds(Activity activity, int age) {
    return slotsOf(activity)[(int) ((frame - 1 - age) % SLOTS)] / 1e9;
  }

  double whole(int age) {
    return Arrays.stream(Activity.values()).mapToDouble(each -> seconds(each, age)).sum();
  }

  double mean(Activity activity) {
    double sum = 0;
    for (int age = 0; age < count(); age++) {
      sum += seconds(activity, age);
    }
    return sum / Math.max(1, count());
  }

  double mean() {
    return Arrays.stream(Activity.values()).mapToDouble(this::mean).sum();
  }

  double worst() {
    double worst = 0;
    for (int age = 0; age < count(); age++) {
      worst = Math.max(worst, whole(age));
    }
    return worst;
  }

  private long[] slotsOf(Activity activity) {
    return Objects.requireNonNull(nanos.get(activity));
  }
}
