package kinora.backend.gpu.internal.render;

import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.engine.api.backend.BackendException;

/**
 * Opens a device again after a loss. A driver's reset takes seconds, during which opening fails, or
 * finds only an emulated device, so each attempt follows a pause twice as long as the last.
 */
final class Reopening {
  private static final long FIRST_PAUSE_MILLIS = 100;
  private static final int ATTEMPTS = 7;

  private Reopening() {}

  /**
   * Returns the first thing opened that is as good as the lost one, or any at the last attempt.
   *
   * @param pause waits for so many milliseconds
   */
  static <T> T open(
      String api,
      Supplier<T> opener,
      Predicate<T> asGood,
      Consumer<T> discard,
      LongConsumer pause) {
    for (int attempt = 0; ; attempt++) {
      pause.accept(FIRST_PAUSE_MILLIS << attempt);
      boolean last = attempt == ATTEMPTS - 1 || GpuSeam.isInterrupted();
      try {
        T opened = opener.get();
        if (last || asGood.test(opened)) {
          return opened;
        }
        discard.accept(opened);
      } catch (BackendException | DeviceLostException e) {
        if (last) {
          throw new BackendException(
              "The " + api + " device was lost, and cannot be reopened: " + e.getMessage(), e);
        }
      }
    }
  }
}
