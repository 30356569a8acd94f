package kinora.backend.gpu.internal.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import kinora.engine.api.backend.BackendException;
import org.junit.jupiter.api.Test;

/** A driver that is resetting, on a clock that only the pauses move. */
class ReopeningTest {
  private final List<Opened> open = new ArrayList<>();
  private long millis;

  private final class Opened implements AutoCloseable {
    final boolean real;

    Opened(boolean real) {
      this.real = real;
      open.add(this);
    }

    @Override
    public void close() {
      open.remove(this);
    }
  }

  private Opened reopen(Supplier<Opened> driver) {
    return Reopening.open(
        "Vulkan", driver, opened -> opened.real, Opened::close, pause -> millis += pause);
  }

  private static Opened noDriver() {
    throw new BackendException("no driver could start");
  }

  @Test
  void aResetOfFiveSecondsIsWaitedOutAndNoEmulatedDeviceIsTakenMeanwhile() {
    Opened opened = reopen(() -> millis < 2000 ? noDriver() : new Opened(millis >= 5000));

    assertTrue(opened.real);
    assertEquals(List.of(opened), open);
    assertEquals(6300, millis);
  }

  @Test
  void anEmulatedDeviceServesOnceTheRealOneHasStayedAway() {
    Opened opened = reopen(() -> new Opened(false));

    assertEquals(List.of(opened), open);
    assertEquals(12_700, millis);
  }

  @Test
  void aDriverThatNeverReturnsEndsInItsOwnMessage() {
    assertEquals(
        "The Vulkan device was lost, and cannot be reopened: no driver could start",
        assertThrows(BackendException.class, () -> reopen(ReopeningTest::noDriver)).getMessage());
    assertEquals(12_700, millis);
  }
}
