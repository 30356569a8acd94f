package kinora.web.tests.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Keyboard;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.input.Key;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class KeyboardTest {
  /** The codes of the UI Events specification, in the order of {@link Key}. */
  private static final String CODES =
      """
      KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS
      KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8
      Digit9 ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace Insert Delete Home
      End PageUp PageDown CapsLock ScrollLock NumLock PrintScreen Pause ContextMenu ShiftLeft ShiftRight
      ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight Backquote Minus Equal BracketLeft
      BracketRight Backslash Semicolon Quote Comma Period Slash IntlBackslash F1 F2 F3 F4 F5 F6 F7 F8 F9
      F10 F11 F12 Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
      NumpadDecimal NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter""";

  @AutoClose private static final Echo ECHO = new Echo().play();
  private static final Keyboard KEYBOARD = ECHO.page.keyboard();

  @Test
  void everyPositionHasItsKey() {
    String tapAll =
        """
        codes => codes.split(/\\s+/).forEach(code => ['keydown', 'keyup'].forEach(type =>
            document.activeElement.dispatchEvent(new KeyboardEvent(type, {code, bubbles: true}))))
        """;
    assertEquals(
        Arrays.stream(Key.values())
            .flatMap(key -> Stream.of("key " + key + " down", "key " + key + " up"))
            .toList(),
        ECHO.heard(() -> ECHO.page.evaluate(tapAll, CODES), "key"));
  }

  @Test
  void aKeyGoesByPositionAndItsLetterAndTextByLayout() {
    Runnable azerty =
        () -> {
          for (String type : List.of("keyDown", "keyUp")) {
            ECHO.send(
                "Input.dispatchKeyEvent",
                "{type: %s, code: KeyW, key: z, text: z}".formatted(type));
          }
        };
    assertEquals(
        List.of("key W down", "letter Z", "text z", "key W up"),
        ECHO.heard(azerty, "key", "letter", "text"));
  }

  @Test
  void aHeldKeyRepeatsItsTextAlone() {
    Runnable hold =
        () -> {
          KEYBOARD.down("a");
          KEYBOARD.down("a");
          KEYBOARD.up("a");
        };
    assertEquals(
        List.of("key A down", "text a", "text a", "key A up"), ECHO.heard(hold, "key", "text"));
  }

  @Test
  void anInputMethodTypesOnlyWhatItCommits() {
    Runnable compose =
        () -> {
          ECHO.send("Input.imeSetComposition", "{text: 'にほん', selectionStart: 3, selectionEnd: 3}");
          ECHO.send(
              "Input.dispatchKeyEvent",
              "{type: rawKeyDown, code: Enter, key: Process, windowsVirtualKeyCode: 229}");
        };
    assertEquals(List.of(), ECHO.heard(compose, "key", "text"));
    assertEquals("にほん", ECHO.page.innerText("#kinora-stage span"));
    assertEquals(
        List.of("text 日", "text 本", "text 😀"),
        ECHO.heard(() -> KEYBOARD.insertText("日本😀"), "key", "text"));
    assertEquals("", ECHO.page.innerText("#kinora-stage span"));
  }

  @Test
  void theBrowserKeepsReloadAndItsToolsAndNothingElse() {
    ECHO.page.evaluate(
        """
        () => addEventListener('keydown', event => {
          if (!event.defaultPrevented && !/Control|Shift/.test(event.key)) console.log('browser ' + event.code);
          event.preventDefault();
        }, {signal: (globalThis.listening = new AbortController()).signal})
        """);
    List<String> keys =
        List.of(
            "Space",
            "ArrowDown",
            "Tab",
            "Backspace",
            "F1",
            "Control+s",
            "F5",
            "F12",
            "Control+r",
            "Control+Shift+I");
    assertEquals(
        List.of("browser F5", "browser F12", "browser KeyR", "browser KeyI"),
        ECHO.heard(() -> keys.forEach(KEYBOARD::press), "browser"));
    ECHO.page.evaluate("listening.abort()");
  }

  @Test
  void aKeyThatComesUpUnheardUnderCommandIsReleasedWithIt() {
    Runnable chord =
        () -> {
          KEYBOARD.down("Meta");
          ECHO.send(
              "Input.dispatchKeyEvent", "{type: rawKeyDown, code: KeyS, key: s, modifiers: 4}");
          KEYBOARD.up("Meta");
        };
    assertEquals(
        List.of("key LEFT_META down", "key S down", "key LEFT_META up", "key S up"),
        ECHO.heard(chord, "key", "text"));
  }
}
