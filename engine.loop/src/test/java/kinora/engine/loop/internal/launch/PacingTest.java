package kinora.engine.loop.internal.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What pacing does about Windows. */
class PacingTest {
  @ParameterizedTest
  @CsvSource({
    "59, 59.94", "119, 119.88", "143, 143.86", "164, 164.84", "239, 239.76", "23, 23.98",
    "24, 24", "60, 60", "75, 75", "144, 144", "165, 165", "59.95, 59.95"
  })
  void aRateThatWasRoundedDownIsRestored(double reported, double actual) {
    assertEquals(actual, Pacer.unrounded(reported), 0.005);
  }
}
