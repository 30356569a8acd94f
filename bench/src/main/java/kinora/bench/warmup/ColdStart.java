package kinora.bench.warmup;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import kinora.bench.draw.KinoraSide;
import kinora.bench.harness.Pictures;
import kinora.bench.harness.Trial;

/**
 * A program that draws the scene {@code circles} with the default settings from the moment it
 * starts, and prints the median frame of each second, counted from the start of the first frame.
 */
public final class ColdStart {
  private static final long SECOND = 1_000_000_000;
  private static final int EARLY_SECONDS = 5;
  private static final int LEAST_SECONDS_TO_SETTLE = 10;

  /** A frame, in nanoseconds from the start of the first. */
  private record Frame(long start, long end) {}

  private final List<Frame> frames = new ArrayList<>();
  private final KinoraSide game;
  private final long period;
  private final long origin = System.nanoTime();
  private long due;

  private ColdStart(KinoraSide game, boolean paced) {
    this.game = game;
    period = paced ? SECOND / 60 : 0;
  }

  /** Takes two booleans: whether to keep to 60 frames a second, and to go on until it is steady. */
  public static void main(String[] args) {
    try (var game = new KinoraSide("software", "circles", 1, 1)) {
      var run = new ColdStart(game, Boolean.parseBoolean(args[0]));
      run.drawUntil(EARLY_SECONDS * SECOND);
      if (Boolean.parseBoolean(args[1])) {
        System.out.println("steady " + run.settle());
      }
      for (int second = 1; second <= EARLY_SECONDS; second++) {
        System.out.println(
            "second" + second + " " + run.median((second - 1) * SECOND, second * SECOND));
      }
      if (run.frames.size() % 2 != 0) {
        game.draw();
      }
      Pictures.leave(game::nextPixels);
    }
  }

  /** Draws two seconds at a time until that gains under 5%, and returns the best median. */
  private double settle() {
    drawUntil(LEAST_SECONDS_TO_SETTLE * SECOND);
    // Frames on the scalar kernels are even too. Opening this side waits for the vector ones.
    KinoraSide.software("circles", 1, 1, 1, true).close();
    double best = Double.POSITIVE_INFINITY;
    while (true) {
      long from = now();
      drawUntil(from + 2 * SECOND);
      double latest = median(from, now());
      if (latest > 0.95 * best) {
        return Math.min(best, latest);
      }
      best = latest;
    }
  }

  private void drawUntil(long end) {
    while (now() < end) {
      while (now() < due) {
        LockSupport.parkNanos(due - now());
      }
      long start = now();
      game.draw();
      frames.add(new Frame(start, now()));
      due = start + period;
    }
  }

  /** Returns the median, in milliseconds, of the frames that reach into a span of time. */
  private double median(long from, long to) {
    return Trial.median(
        frames.stream()
            .filter(frame -> frame.end > from && frame.start < to)
            .map(frame -> (frame.end - frame.start) / 1e6)
            .toList());
  }

  private long now() {
    return System.nanoTime() - origin;
  }
}
