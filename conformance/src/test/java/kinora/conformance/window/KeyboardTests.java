package kinora.conformance.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.conformance.process.Child;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keys, text and layouts. */
interface KeyboardTests extends EchoTests {
  // X11's codes for the keys where a US keyboard has these.
  int W = 25;
  int A = 38;
  int SEMICOLON = 47;
  int DIGIT_2 = 11;

  @Test
  default void keysArriveByPosition() {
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
          desktop().xdotool("key --delay 0 %03d", code);
          List<String> lines = echo().await("released .*");
          assertEquals("released " + name, lines.get(lines.size() - 1));
          assertTrue(lines.contains("pressed " + name), lines::toString);
        });
  }

  @Test
  default void autoRepeatTypesAgainButMakesNoNewPress() {
    desktop().xdotool("keydown %d", A);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      lines.addAll(echo().await("typed a"));
    }
    desktop().xdotool("keyup %d", A);
    lines.addAll(echo().seen());
    lines.removeIf("typed a"::equals);
    assertEquals(List.of("pressed A", "released A"), lines);
  }

  @Test
  default void textFollowsShiftAndHoldsNoControlCharacters() {
    desktop().xdotool("key shift+h i Return BackSpace ctrl+c shift+1");
    assertEquals(List.of("typed H", "typed i", "typed !"), only("typed", echo().seen()));
  }

  @Test
  default void onAzertyKeysKeepTheirPositionsAndTextFollowsTheLayout() {
    desktop().run("setxkbmap", "fr");
    try {
      desktop().xdotool("key %d %d %d %d", W, A, SEMICOLON, DIGIT_2);
      List<String> lines = echo().seen();
      assertEquals(
          Set.of("pressed W", "pressed A", "pressed SEMICOLON", "pressed DIGIT_2"),
          Set.copyOf(only("pressed", lines)));
      assertEquals(List.of("typed z", "typed q", "typed m", "typed é"), only("typed", lines));
    } finally {
      desktop().run("setxkbmap", "us");
    }
  }

  /**
   * Each row has the codes of the keys for Control with A, X and V, and then of one with no letter.
   */
  @ParameterizedTest
  @CsvSource({"fr, 24, 53, 55, 58", "us -variant dvorak, 38, 56, 60, 52", "ru, 38, 53, 55, 47"})
  default void shortcutsFollowTheLayout(String layout, int a, int x, int v, int other) {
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
  default void deadKeysAndModifiersTypeWhatTheLayoutSays(String layout, String keys, String text) {
    List<String> typed = only("typed", onLayout(layout, "key " + keys));
    assertEquals(text, String.join("", typed).replace("typed ", ""));
  }

  @Test
  default void aDeadKeyAndTheKeyAfterItAreDownWhileTheyAreHeld() {
    desktop().run("setxkbmap", "fr");
    try {
      desktop().xdotool("keydown 34");
      assertEquals(List.of("pressed LEFT_BRACKET"), only("pressed", echo().await("pressed .*")));
      desktop().xdotool("keyup 34 keydown %d", W);
      List<String> lines = echo().await("typed .*");
      assertEquals(List.of("pressed W"), only("pressed", lines));
      assertEquals(List.of("released LEFT_BRACKET"), only("released", lines));
      assertEquals(List.of("typed ẑ"), only("typed", lines));
    } finally {
      desktop().xdotool("keyup 34 keyup %d key 65 65", W);
      desktop().run("setxkbmap", "us");
    }
  }

  /** The software backend hands the keyboard to the input method here, so this ends the game. */
  @Tag("soak")
  @Test
  default void theComposeKeyWorksAndDeadKeysAreStillPressed() {
    try {
      List<String> lines =
          onLayout("fr -option compose:menu", "key --delay 100 135 13 26 135 39 39");
      assertEquals(List.of("typed é", "typed ß"), only("typed", lines));
      lines = onLayout("fr", "key 34 26");
      assertEquals(Set.of("pressed LEFT_BRACKET", "pressed E"), Set.copyOf(only("pressed", lines)));
      assertEquals(List.of("typed ê"), only("typed", lines));
    } finally {
      echo().quit();
    }
  }

  @Test
  default void losingFocusCancelsAHeldKeyWithOneEdge() {
    desktop().xdotool("keydown Left");
    echo().await("pressed LEFT");
    try (Child other = desktop().launch("xev", "-name", "Other")) {
      desktop().xdotool("windowactivate --sync %s", desktop().window("^Other$"));
      List<String> lines = new ArrayList<>(echo().await("focused false"));
      desktop().xdotool("keyup Left windowactivate --sync %s", echo().id());
      lines.addAll(echo().await("focused true"));
      lines.addAll(echo().seen());
      lines.removeIf(line -> !line.endsWith("LEFT"));
      assertEquals(List.of("cancelled LEFT"), lines);
    }
  }

  /** Runs an xdotool script on a keyboard layout, and returns what the game said. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private List<String> onLayout(String layout, String script, Object... values) {
    desktop().run(("setxkbmap " + layout).split(" ", -1));
    try {
      desktop().xdotool(script, values);
      return echo().seen();
    } finally {
      desktop().run("setxkbmap", "us", "-option", "");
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
