package kinora.conformance.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.Map;
import kinora.conformance.process.Desktop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mouse's position, buttons and wheel. */
interface PointerTests extends EchoTests {
  @Test
  default void aWindowThatChangesUnderAStillMouseFindsItAgainAndReportsNoMove() {
    desktop().xdotool("windowmove %s 100 100", echo().id());
    Desktop.eventually(
        false,
        () -> {
          desktop().xdotool("mousemove 340 250 mousemove 340 300");
          echo().seen();
          return echo().ask("get pointer").equals("none");
        });
    String moves = echo().ask("moves");
    try {
      assertEquals("true", echo().ask("mode BORDERLESS"));
      echo().expect("pointer", "-100 50");
      echo().findWindow();
      echo().seen();
      assertEquals(moves, echo().ask("moves"));
      desktop().xdotool("mousemove 343 300");
      echo().expect("pointer", "-99 50");
      assertNotEquals(moves, echo().ask("moves"));
    } finally {
      echo().ask("mode WINDOWED");
      echo().expect("size", "400x300 at 1.0");
      echo().findWindow();
    }
  }

  @ParameterizedTest
  @CsvSource({"1, PRIMARY", "2, MIDDLE", "3, SECONDARY", "8, BACK", "9, FORWARD"})
  default void pointerButtonsArrive(int number, String name) {
    desktop().xdotool("click %d", number);
    assertEquals(List.of("pressed " + name, "released " + name), echo().seen());
  }

  @ParameterizedTest
  @CsvSource({"4, 0 1", "5, 0 -1", "6, -1 0", "7, 1 0"})
  default void theWheelTurnsInNotches(int button, String travel) {
    desktop().xdotool("click %d", button);
    assertEquals(List.of("wheel " + travel), echo().seen());
  }

  @Test
  default void aDragIsFollowedBeyondTheWindowAndThenThePointerGoes() {
    desktop().xdotool("mousedown 1");
    echo().pointAt(450, 100, "250 50");
    desktop().xdotool("mouseup 1");
    echo().await("released PRIMARY");
    echo().expect("pointer", "none");
  }

  @Test
  default void aBackendThatSaysItConfinesTheCursorDoes() {
    boolean confined = Boolean.parseBoolean(echo().ask("confine true"));
    try {
      desktop().xdotool("mousemove_relative 350 0");
      echo().expect("pointer", confined ? "199 0" : "none");
    } finally {
      echo().ask("confine false");
    }
  }

  @Test
  default void afterAResizeTheSceneIsLetterboxedAndThePointerLandsOnWhatIsDrawn() {
    desktop().xdotool("windowmove %s 50 50 windowsize %s 1000 600", echo().id(), echo().id());
    echo().expect("size", "1000x600 at 1.0");
    echo().pointAt(700, 100, "100 100");
    Desktop.eventually(RED, () -> desktop().pixel(echo().id(), 700, 100));
    assertEquals(0, desktop().pixel(echo().id(), 99, 599));
    assertEquals(BLUE, desktop().pixel(echo().id(), 100, 599));
  }

  /** Also the close button and the exit, since this needs a process of its own. */
  @Test
  default void atADisplayScaleOfTwoThePointerLandsOnWhatIsDrawn() {
    desktop().run("wmctrl", "-i", "-c", echo().id());
    echo().await("close requested");
    echo().quit();
    // AWT reads the variable, and GLFW the resource.
    String resources = "RESOURCE_MANAGER";
    desktop().run("xprop", "-root", "-f", resources, "8s", "-set", resources, "Xft.dpi: 192");
    try {
      echo().launch(Map.of("GDK_SCALE", "2"));
      echo().expect("size", "800x600 at 2.0");
      echo().pointAt(600, 100, "100 100");
      Desktop.eventually(RED, () -> desktop().pixel(echo().id(), 600, 100));
      assertEquals(BLUE, desktop().pixel(echo().id(), 799, 599));
    } finally {
      desktop().run("xprop", "-root", "-remove", resources);
      echo().quit();
    }
  }
}
