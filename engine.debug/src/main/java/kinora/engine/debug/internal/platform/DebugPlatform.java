package kinora.engine.debug.internal.platform;

import java.util.function.BooleanSupplier;

/** What the debugging aids need of the system. A browser has no files to watch. */
public interface DebugPlatform {
  /**
   * Runs a task in the background, with a pause before each run, for as long as it returns true.
   *
   * @return what stops it, and lets a run that has begun finish
   */
  Runnable repeat(long pauseMillis, BooleanSupplier task);

  /** If {@code kinora:run} started this process, has it exit when that goal says so, or ends. */
  default void followRunGoal() {}

  /** If {@code kinora:run} started this process, asks it to start the game again. */
  default void requestRestart() {}

  /** Returns the bytes of the heap that are in use. */
  long heapBytes();
}
