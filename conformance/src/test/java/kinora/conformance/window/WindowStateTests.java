package kinora.conformance.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import kinora.conformance.process.Child;
import kinora.conformance.process.Desktop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The window's size, mode, pace, title and clipboard. */
interface WindowStateTests extends EchoTests {
  @Test
  default void aSliverOfAWindowDoesNoHarm() {
    desktop().xdotool("windowsize %s 120 1", echo().id());
    Desktop.eventually(true, () -> echo().ask("get size").startsWith("120x"));
    assertEquals("true", echo().ask("width 500"));
    echo().expect("size", "500x300 at 1.0");
    Desktop.eventually(BLUE, () -> desktop().pixel(echo().id(), 440, 290));
  }

  @Test
  default void whatMovesLeavesNoTrailAndWhatWasHiddenComesBack() {
    echo().pointAt(100, 50, "-100 100");
    Desktop.eventually(RED, () -> desktop().pixel(echo().id(), 100, 50));
    echo().pointAt(320, 256, "120 -106");
    Desktop.eventually(RED, () -> desktop().pixel(echo().id(), 318, 254));
    Desktop.eventually(RED, () -> desktop().pixel(echo().id(), 321, 257));
    Desktop.eventually(BLUE, () -> desktop().pixel(echo().id(), 100, 50));
    // The X server keeps nothing of what leaves the screen.
    desktop().xdotool("windowmove --sync %s -300 100", echo().id());
    desktop().xdotool("windowmove --sync %s 400 300", echo().id());
    Desktop.eventually(BLUE, () -> desktop().pixel(echo().id(), 20, 280));
  }

  @ParameterizedTest
  @ValueSource(strings = {"BORDERLESS", "FULLSCREEN"})
  default void theWindowFillsTheMonitorAndComesBack(String mode) {
    assertEquals("true", echo().ask("mode " + mode));
    echo().expect("size", Desktop.WIDTH + "x" + Desktop.HEIGHT + " at 1.0");
    echo().findWindow();
    desktop().xdotool("mousemove 940 150");
    echo().expect("pointer", "100 100");
    Desktop.eventually(RED, () -> desktop().pixel("root", 940, 150));
    echo().seen();
    assertEquals("true", echo().ask("mode WINDOWED"));
    echo().expect("size", "400x300 at 1.0");
    echo().findWindow();
  }

  @Test
  default void aMinimisedWindowDrawsNothingRunsSlowlyAndResumes() {
    assertEquals("true", echo().ask("minimize"));
    echo().expect("minimized", "true");
    long start = System.nanoTime();
    long frames = Long.parseLong(echo().ask("frames"));
    String drawn = echo().ask("drawn");
    assertEquals(drawn, echo().ask("drawn"));
    frames = Long.parseLong(echo().ask("frames")) - frames;
    assertTrue(frames <= 2 + (System.nanoTime() - start) / 1e8, frames + " frames");
    desktop().xdotool("windowactivate --sync %s", echo().id());
    echo().expect("minimized", "false");
    echo().findWindow();
    Desktop.eventually(BLUE, () -> desktop().pixel(echo().id(), 5, 5));
    assertNotEquals(drawn, echo().ask("drawn"));
  }

  @Test
  default void framesArePacedToTheDisplay() {
    long start = System.nanoTime();
    long first = Long.parseLong(echo().ask("frames"));
    Desktop.eventually(true, () -> Long.parseLong(echo().ask("frames")) >= first + 20);
    long frames = Long.parseLong(echo().ask("frames")) - first;
    assertTrue(frames <= 2 + 62 * (System.nanoTime() - start) / 1e9, frames + " frames");
  }

  @Test
  default void theClipboardWorksBothWays() {
    assertEquals("true", echo().ask("copy né 漢"));
    Desktop.eventually("né 漢", () -> desktop().run("xclip", "-o", "-selection", "clipboard"));
    String script = "printf 'd\\303\\251j\\303\\240' | xclip -quiet -selection clipboard";
    Child owner = desktop().launch("sh", "-c", script);
    Desktop.eventually("déjà", () -> echo().ask("paste"));
    echo().ask("copy back");
    owner.awaitExit();
  }

  @Test
  default void theTitleIconCursorAndMonitorCanBeSet() {
    assertEquals("true", echo().ask("title Écho 漢"));
    Desktop.eventually("Écho 漢", () -> desktop().xdotool("getwindowname %s", echo().id()));
    echo().ask("title Echo");
    assertEquals("true", echo().ask("icon"));
    Desktop.eventually(
        true, () -> desktop().run("xprop", "-id", echo().id(), "_NET_WM_ICON").contains("16 x 16"));
    assertEquals("true", echo().ask("cursor"));
    assertEquals(Desktop.WIDTH + "x" + Desktop.HEIGHT, echo().ask("monitor"));
    assertEquals("true", echo().ask("center"));
    echo().findWindow();
  }
}
