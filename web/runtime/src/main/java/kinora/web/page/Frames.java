package kinora.web.page;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** The page's frames, and the work that is done between them. */
public final class Frames {
  /** Takes one turn of a run. */
  public interface Turn {
    /**
     * Runs a frame if one is due.
     *
     * @param millis the time for which it is drawn, on the clock of {@code performance.now}
     * @param hidden whether the tab is hidden, in which case turns are rare
     */
    void take(double millis, boolean hidden);
  }

  @JSFunctor
  private interface Callback extends JSObject {
    void call(double millis, boolean hidden);
  }

  @JSFunctor
  private interface Task extends JSObject {
    void run();
  }

  /** Jobs stop after this long, so that a frame that is due can run. */
  private static final double JOB_MILLIS = 4;

  private static final Queue<Runnable> JOBS = new ArrayDeque<>();
  private static final List<Runnable> FIRST_FRAME = new ArrayList<>();
  private static final List<Runnable> HIDDEN = new ArrayList<>();
  private static final List<Runnable> HELD = new ArrayList<>();
  private static int holds;
  private static @Nullable Turn turn;
  private static boolean working;
  private static boolean drawn;

  private Frames() {}

  /** Gives a run a turn before each of the display's frames, and one as the tab is hidden. */
  public static void drive(Turn run) {
    turn = run;
    start((millis, hidden) -> Program.guard(() -> take(millis, hidden)), Frames::hide);
  }

  /** Keeps runs from starting until the result is called, which must be done once. */
  public static Runnable holdStart() {
    holds++;
    return () -> {
      if (--holds == 0) {
        List<Runnable> starts = List.copyOf(HELD);
        HELD.clear();
        starts.forEach(Program::guard);
      }
    };
  }

  /** Starts a run once nothing holds it, which may be now. */
  public static void whenFree(Runnable start) {
    if (holds == 0) {
      start.run();
    } else {
      HELD.add(start);
    }
  }

  /** Gives no more turns. Jobs are still done. */
  public static void stop() {
    turn = null;
  }

  /** Does a job soon, outside any frame and after those that are queued. */
  public static void later(Runnable job) {
    JOBS.add(job);
    keepWorking();
  }

  /** Does a job after a time, and returns what calls it off. */
  public static Runnable after(double millis, Runnable job) {
    int timer = Window.setTimeout(() -> Program.guard(job), Math.min(millis, Integer.MAX_VALUE));
    return () -> Window.clearTimeout(timer);
  }

  /** Calls back once the first frame has been drawn, which may be now. */
  public static void onFirstFrame(Runnable listener) {
    if (drawn) {
      listener.run();
    } else {
      FIRST_FRAME.add(listener);
    }
  }

  /** Calls back whenever the tab is hidden or left, after a turn. It may be the page's last act. */
  public static void onHidden(Runnable listener) {
    HIDDEN.add(listener);
  }

  /** Says that a frame has been drawn. */
  public static void drew() {
    if (!drawn) {
      drawn = true;
      Page.reveal();
      FIRST_FRAME.forEach(Runnable::run);
      FIRST_FRAME.clear();
    }
  }

  /** Returns the milliseconds since the page was opened. */
  @JSBody(script = "return performance.now();")
  public static native double now();

  private static void take(double millis, boolean hidden) {
    if (turn != null) {
      turn.take(millis, hidden);
    }
  }

  private static void hide() {
    if (!Page.isOver()) {
      Program.guard(() -> take(now(), true));
    }
    List.copyOf(HIDDEN).forEach(Program::guard);
  }

  private static void keepWorking() {
    if (!working && !JOBS.isEmpty()) {
      working = true;
      post(Frames::work);
    }
  }

  private static void work() {
    double end = now() + JOB_MILLIS;
    do {
      Program.guard(JOBS.remove());
    } while (!JOBS.isEmpty() && now() < end);
    working = false;
    keepWorking();
  }

  @JSBody(
      params = {"frame", "hide"},
      script = "kinora.frames.start(frame, hide);")
  private static native void start(Callback frame, Task hide);

  @JSBody(params = "task", script = "kinora.frames.post(task);")
  private static native void post(Task task);
}
