package kinora.conformance.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.conformance.process.Child;
import kinora.conformance.process.Desktop;
import kinora.conformance.process.Jvm;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What every backend's window must do, checked with real events from a real X server. A backend
 * joins by a subclass. The tests share one running {@link EchoGame}, and leave it as they found it.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class WindowSuite {
  private static final int BLUE = 0x0000FF;
  private static final int RED = 0xFF0000;

  // X11's codes for the keys where a US keyboard has these.
  private static final int W = 25;
  private static final int A = 38;
  private static final int SEMICOLON = 47;
  private static final int DIGIT_2 = 11;

  private final String backend;
  private final List<String> options;
  private Desktop desktop;
  private Child game;
  private String window;

  WindowSuite(String backend, String... jvmOptions) {
    this.backend = backend;
    options = List.of(jvmOptions);
  }

  @BeforeAll
  void start(@TempDir Path home) {
    desktop = Desktop.start(home);
    launch(Map.of());
  }

  @AfterAll
  void stop() {
    if (desktop != null) {
      desktop.close();
    }
  }

  @BeforeEach
  void reset() {
    if (game == null) {
      launch(Map.of());
    }
    if (!ask("get size").equals("400x300 at 1.0")) {
      desktop.xdotool("windowsize %s 400 300", window);
      expect("size", "400x300 at 1.0");
    }
    pointAt(200, 150, "0 0");
    seen();
  }

  @Test
  void keysArriveByPosition() {
    var keys = new LinkedHashMap<Integer, String>();
    row(keys, 9, "ESCAPE DIGIT_1");
    row(keys, 19, "DIGIT_0 MINUS EQUALS BACKSPACE TAB Q");
    row(keys, 33, "P LEFT_BRACKET RIGHT_BRACKET ENTER LEFT_CONTROL A");
    row(keys, 46, "L SEMICOLON APOSTROPHE GRAVE LEFT_SHIFT BACKSLASH Z");
    row(keys, 58, "M COMMA PERIOD SLASH RIGHT_SHIFT NUMPAD_MULTIPLY LEFT_ALT SPACE");
    row(keys, 76, "F10");
    row(keys, 79, "NUMPAD_7 NUMPAD_8 NUMPAD_9 NUMPAD_SUBTRACT NUMPAD_4 NUMPAD_5 NUMPAD_6");
    row(keys, 86, "NUMPAD_ADD NUMPAD_1 NUMPAD_2 NUMPAD_3 NUMPAD_0 NUMPAD_DECIMAL");
    row(keys, 94, "ISO_EXTRA F11 F12");
    row(keys, 104, "NUMPAD_ENTER RIGHT_CONTROL NUMPAD_DIVIDE");
    row(keys, 108, "RIGHT_ALT");
    row(keys, 110, "HOME UP PAGE_UP LEFT RIGHT END DOWN PAGE_DOWN INSERT DELETE");
    row(keys, 133, "LEFT_META RIGHT_META MENU");
    keys.forEach(
        (code, name) -> {
          // A single digit would be taken for the name of a key.
          desktop.xdotool("key --delay 0 %03d", code);
          List<String> lines = game.await("released .*");
          assertEquals("released " + name, lines.get(lines.size() - 1));
          assertTrue(lines.contains("pressed " + name), lines::toString);
        });
  }

  @Test
  void autoRepeatTypesAgainButMakesNoNewPress() {
    desktop.xdotool("keydown %d", A);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      lines.addAll(game.await("typed a"));
    }
    desktop.xdotool("keyup %d", A);
    lines.addAll(seen());
    lines.removeIf("typed a"::equals);
    assertEquals(List.of("pressed A", "released A"), lines);
  }

  @Test
  void textFollowsShiftAndHoldsNoControlCharacters() {
    desktop.xdotool("key shift+h i Return BackSpace ctrl+c shift+1");
    assertEquals(List.of("typed H", "typed i", "typed !"), only("typed", seen()));
  }

  @Test
  void onAzertyKeysKeepTheirPositionsAndTextFollowsTheLayout() {
    desktop.run("setxkbmap", "fr");
    try {
      desktop.xdotool("key %d %d %d %d", W, A, SEMICOLON, DIGIT_2);
      List<String> lines = seen();
      assertEquals(
          Set.of("pressed W", "pressed A", "pressed SEMICOLON", "pressed DIGIT_2"),
          Set.copyOf(only("pressed", lines)));
      assertEquals(List.of("typed z", "typed q", "typed m", "typed é"), only("typed", lines));
    } finally {
      desktop.run("setxkbmap", "us");
    }
  }

  /**
   * Each row has the codes of the keys for Control with A, X and V, and then of one with no letter.
   */
  @ParameterizedTest
  @CsvSource({"fr, 24, 53, 55, 58", "us -variant dvorak, 38, 56, 60, 52", "ru, 38, 53, 55, 47"})
  void shortcutsFollowTheLayout(String layout, int a, int x, int v, int other) {
    List<String> lines = onLayout(layout, "keydown 37 key %d %d %d %d keyup 37", a, x, v, other);
    assertEquals(List.of("shortcut a", "shortcut x", "shortcut v"), only("shortcut", lines));
    assertEquals(List.of(), only("typed", lines));
  }

  @Tag("soak")
  @ParameterizedTest
  @CsvSource({
    "fr, 34 26, ê", "fr, 50+34 31, ï", "fr, 34 50+26, Ê", "fr, 34 65, ^", "fr, 34 34, ^",
    "fr, 108+19, @", "fr, 66 11 66, É", "de, 50+49 21 38, °á", "pl, 108+38, ą", "gr, 47 38, ά",
    "ru, 41 50+41, аА", "us, 64+38 38, a"
  })
  void deadKeysAndModifiersTypeWhatTheLayoutSays(String layout, String keys, String text) {
    List<String> typed = only("typed", onLayout(layout, "key " + keys));
    assertEquals(text, String.join("", typed).replace("typed ", ""));
  }

  @Test
  void aDeadKeyAndTheKeyAfterItAreDownWhileTheyAreHeld() {
    desktop.run("setxkbmap", "fr");
    try {
      desktop.xdotool("keydown 34");
      assertEquals(List.of("pressed LEFT_BRACKET"), only("pressed", game.await("pressed .*")));
      desktop.xdotool("keyup 34 keydown %d", W);
      List<String> lines = game.await("typed .*");
      assertEquals(List.of("pressed W"), only("pressed", lines));
      assertEquals(List.of("released LEFT_BRACKET"), only("released", lines));
      assertEquals(List.of("typed ẑ"), only("typed", lines));
    } finally {
      desktop.xdotool("keyup 34 keyup %d key 65 65", W);
      desktop.run("setxkbmap", "us");
    }
  }

  /** The software backend hands the keyboard to the input method here, so this ends the game. */
  @Tag("soak")
  @Test
  void theComposeKeyWorksAndDeadKeysAreStillPressed() {
    try {
      List<String> lines =
          onLayout("fr -option compose:menu", "key --delay 100 135 13 26 135 39 39");
      assertEquals(List.of("typed é", "typed ß"), only("typed", lines));
      lines = onLayout("fr", "key 34 26");
      assertEquals(Set.of("pressed LEFT_BRACKET", "pressed E"), Set.copyOf(only("pressed", lines)));
      assertEquals(List.of("typed ê"), only("typed", lines));
    } finally {
      quit();
    }
  }

  @Test
  void aWindowThatChangesUnderAStillMouseFindsItAgainAndReportsNoMove() {
    desktop.xdotool("windowmove %s 100 100", window);
    Desktop.eventually(
        false,
        () -> {
          desktop.xdotool("mousemove 340 250 mousemove 340 300");
          seen();
          return ask("get pointer").equals("none");
        });
    String moves = ask("moves");
    try {
      assertEquals("true", ask("mode BORDERLESS"));
      expect("pointer", "-100 50");
      findWindow();
      seen();
      assertEquals(moves, ask("moves"));
      desktop.xdotool("mousemove 343 300");
      expect("pointer", "-99 50");
      assertNotEquals(moves, ask("moves"));
    } finally {
      ask("mode WINDOWED");
      expect("size", "400x300 at 1.0");
      findWindow();
    }
  }

  @ParameterizedTest
  @CsvSource({"1, PRIMARY", "2, MIDDLE", "3, SECONDARY", "8, BACK", "9, FORWARD"})
  void pointerButtonsArrive(int number, String name) {
    desktop.xdotool("click %d", number);
    assertEquals(List.of("pressed " + name, "released " + name), seen());
  }

  @ParameterizedTest
  @CsvSource({"4, 0 1", "5, 0 -1", "6, -1 0", "7, 1 0"})
  void theWheelTurnsInNotches(int button, String travel) {
    desktop.xdotool("click %d", button);
    assertEquals(List.of("wheel " + travel), seen());
  }

  @Test
  void aDragIsFollowedBeyondTheWindowAndThenThePointerGoes() {
    desktop.xdotool("mousedown 1");
    pointAt(450, 100, "250 50");
    desktop.xdotool("mouseup 1");
    game.await("released PRIMARY");
    expect("pointer", "none");
  }

  @Test
  void losingFocusCancelsAHeldKeyWithOneEdge() {
    desktop.xdotool("keydown Left");
    game.await("pressed LEFT");
    try (Child other = desktop.launch("xev", "-name", "Other")) {
      desktop.xdotool("windowactivate --sync %s", desktop.window("^Other$"));
      List<String> lines = new ArrayList<>(game.await("focused false"));
      desktop.xdotool("keyup Left windowactivate --sync %s", window);
      lines.addAll(game.await("focused true"));
      lines.addAll(seen());
      lines.removeIf(line -> !line.endsWith("LEFT"));
      assertEquals(List.of("cancelled LEFT"), lines);
    }
  }

  @Test
  void afterAResizeTheSceneIsLetterboxedAndThePointerLandsOnWhatIsDrawn() {
    desktop.xdotool("windowmove %s 50 50 windowsize %s 1000 600", window, window);
    expect("size", "1000x600 at 1.0");
    pointAt(700, 100, "100 100");
    Desktop.eventually(RED, () -> desktop.pixel(window, 700, 100));
    assertEquals(0, desktop.pixel(window, 99, 599));
    assertEquals(BLUE, desktop.pixel(window, 100, 599));
  }

  @Test
  void aSliverOfAWindowDoesNoHarm() {
    desktop.xdotool("windowsize %s 120 1", window);
    Desktop.eventually(true, () -> ask("get size").startsWith("120x"));
    assertEquals("true", ask("width 500"));
    expect("size", "500x300 at 1.0");
    Desktop.eventually(BLUE, () -> desktop.pixel(window, 440, 290));
  }

  @ParameterizedTest
  @ValueSource(strings = {"BORDERLESS", "FULLSCREEN"})
  void theWindowFillsTheMonitorAndComesBack(String mode) {
    assertEquals("true", ask("mode " + mode));
    expect("size", Desktop.WIDTH + "x" + Desktop.HEIGHT + " at 1.0");
    findWindow();
    desktop.xdotool("mousemove 940 150");
    expect("pointer", "100 100");
    Desktop.eventually(RED, () -> desktop.pixel("root", 940, 150));
    seen();
    assertEquals("true", ask("mode WINDOWED"));
    expect("size", "400x300 at 1.0");
    findWindow();
  }

  @Test
  void aMinimisedWindowDrawsNothingRunsSlowlyAndResumes() {
    assertEquals("true", ask("minimize"));
    expect("minimized", "true");
    long start = System.nanoTime();
    long frames = Long.parseLong(ask("frames"));
    String drawn = ask("drawn");
    assertEquals(drawn, ask("drawn"));
    frames = Long.parseLong(ask("frames")) - frames;
    assertTrue(frames <= 2 + (System.nanoTime() - start) / 1e8, frames + " frames");
    desktop.xdotool("windowactivate --sync %s", window);
    expect("minimized", "false");
    findWindow();
    Desktop.eventually(BLUE, () -> desktop.pixel(window, 5, 5));
    assertNotEquals(drawn, ask("drawn"));
  }

  @Test
  void framesArePacedToTheDisplay() {
    long start = System.nanoTime();
    long first = Long.parseLong(ask("frames"));
    Desktop.eventually(true, () -> Long.parseLong(ask("frames")) >= first + 20);
    long frames = Long.parseLong(ask("frames")) - first;
    assertTrue(frames <= 2 + 62 * (System.nanoTime() - start) / 1e9, frames + " frames");
  }

  @Test
  void theClipboardWorksBothWays() {
    assertEquals("true", ask("copy né 漢"));
    Desktop.eventually("né 漢", () -> desktop.run("xclip", "-o", "-selection", "clipboard"));
    String script = "printf 'd\\303\\251j\\303\\240' | xclip -quiet -selection clipboard";
    Child owner = desktop.launch("sh", "-c", script);
    Desktop.eventually("déjà", () -> ask("paste"));
    ask("copy back");
    owner.awaitExit();
  }

  @Test
  void theTitleIconCursorAndMonitorCanBeSet() {
    assertEquals("true", ask("title Écho 漢"));
    Desktop.eventually("Écho 漢", () -> desktop.xdotool("getwindowname %s", window));
    ask("title Echo");
    assertEquals("true", ask("icon"));
    Desktop.eventually(
        true, () -> desktop.run("xprop", "-id", window, "_NET_WM_ICON").contains("16 x 16"));
    assertEquals("true", ask("cursor"));
    assertEquals(Desktop.WIDTH + "x" + Desktop.HEIGHT, ask("monitor"));
    assertEquals("true", ask("center"));
    findWindow();
  }

  @Test
  void aBackendThatSaysItConfinesTheCursorDoes() {
    boolean confined = Boolean.parseBoolean(ask("confine true"));
    try {
      desktop.xdotool("mousemove_relative 350 0");
      expect("pointer", confined ? "199 0" : "none");
    } finally {
      ask("confine false");
    }
  }

  /** Also the close button and the exit, since this needs a process of its own. */
  @Test
  void atADisplayScaleOfTwoThePointerLandsOnWhatIsDrawn() {
    desktop.run("wmctrl", "-i", "-c", window);
    game.await("close requested");
    quit();
    // AWT reads the variable, and GLFW the resource.
    String resources = "RESOURCE_MANAGER";
    desktop.run("xprop", "-root", "-f", resources, "8s", "-set", resources, "Xft.dpi: 192");
    try {
      launch(Map.of("GDK_SCALE", "2"));
      expect("size", "800x600 at 2.0");
      pointAt(600, 100, "100 100");
      Desktop.eventually(RED, () -> desktop.pixel(window, 600, 100));
      assertEquals(BLUE, desktop.pixel(window, 799, 599));
    } finally {
      desktop.run("xprop", "-root", "-remove", resources);
      quit();
    }
  }

  private void launch(Map<String, String> variables) {
    game =
        desktop.launch(
            variables, Jvm.main(Jvm.jars(), options, EchoGame.class, "--backend", backend));
    List<String> lines = game.await("(?i)backend .*");
    String said = lines.get(lines.size() - 1);
    assumeTrue(!said.contains("cannot run"), said);
    findWindow();
  }

  private void quit() {
    Child quitting = game;
    game = null;
    quitting.send("quit");
    assertTrue(quitting.awaitSuccess().endsWith("ended"), quitting::output);
  }

  /** Waits until the window has the keyboard. A backend may have made a new one. */
  private void findWindow() {
    Desktop.eventually(
        true,
        () -> {
          Child search = desktop.launch("xdotool", "getactivewindow", "getwindowname");
          return search.awaitExit() == 0 && search.output().equals("Echo");
        });
    window = desktop.xdotool("getactivewindow");
    expect("focused", "true");
  }

  private void pointAt(int x, int y, String expected) {
    Desktop.eventually(
        expected,
        () -> {
          desktop.xdotool("mousemove --window %s %d %d", window, x, y);
          return ask("get pointer");
        });
  }

  private void expect(String state, String value) {
    Desktop.eventually(value, () -> ask("get " + state));
  }

  private String ask(String command) {
    game.send(command);
    List<String> lines = game.await("answer .*");
    return lines.get(lines.size() - 1).substring("answer ".length());
  }

  /** Returns what the game has said, up to the end of the step that saw a marker sent after it. */
  private List<String> seen() {
    desktop.xdotool("key --delay 0 F9");
    List<String> lines = new ArrayList<>(game.await("released F9"));
    game.send("frames");
    lines.addAll(game.await("answer .*"));
    lines.removeIf(line -> line.endsWith(" F9") || line.startsWith("answer "));
    return lines;
  }

  /** Runs an xdotool script on a keyboard layout, and returns what the game said. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private List<String> onLayout(String layout, String script, Object... values) {
    desktop.run(("setxkbmap " + layout).split(" ", -1));
    try {
      desktop.xdotool(script, values);
      return seen();
    } finally {
      desktop.run("setxkbmap", "us", "-option", "");
    }
  }

  private static List<String> only(String prefix, List<String> lines) {
    return lines.stream().filter(line -> line.startsWith(prefix)).toList();
  }

  private static void row(Map<Integer, String> keys, int firstCode, String names) {
    int code = firstCode;
    for (String name : names.split(" ", -1)) {
      keys.put(code++, name);
    }
  }
}
