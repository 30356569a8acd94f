package kinora.backend.glfw.internal.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The numbers that GLFW gives on each system, for a monitor of 2880 x 1800 pixels at 200%. */
class WindowSystemTest {
  @ParameterizedTest
  @CsvSource({"MACOS, 1440", "WINDOWS, 2880", "WAYLAND, 2880", "X11, 2880"})
  void aMonitorIsMeasuredInPixels(WindowSystem system, int videoModeWidth) {
    assertEquals(2880, system.monitorPixels(videoModeWidth, 2));
  }

  @ParameterizedTest
  @CsvSource({"MACOS, 1280", "WINDOWS, 2560", "WAYLAND, 1280", "X11, 2560"})
  void aWindowIsSizedInTheSystemsOwnCoordinates(WindowSystem system, int expected) {
    assertEquals(expected, system.windowCoordinates(1280, 2));
  }
}
