package kinora.web.tests.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Gamepads, which Chromium cannot emulate, so the page is given made-up ones. */
class GamepadTest {
  @AutoClose private final Echo echo = new Echo().play();

  @BeforeEach
  void fakeTheApi() {
    echo.page.evaluate(
        """
        () => {
          globalThis.make = (index, id) => ({index, id, connected: true, mapping: 'standard',
              buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})), axes: [0, 0, 0, 0]});
          globalThis.pad = make(1, 'Pad');
          globalThis.pads = [null, pad, {...pad, index: 2, mapping: ''}];
          navigator.getGamepads = () => pads;
        }
        """);
    echo.awaitState("pads", "[0 GENERIC]");
  }

  @Test
  void aGamepadWithTheStandardLayoutComesAndGoes() {
    echo.page.evaluate("pad.axes = [0, -1, 1, 0]; pad.buttons[7].value = 1");
    echo.awaitState("axes", "[0.0, 1.0, 1.0, 0.0, 0.0, 1.0]");
    assertEquals(
        List.of("pad SOUTH down", "pad GUIDE down", "pad DPAD_LEFT down"),
        echo.heard(
            () -> echo.page.evaluate("[0, 14, 16].forEach(i => pad.buttons[i].pressed = true)"),
            "pad"));
    assertEquals(
        List.of("pad SOUTH cancelled", "pad GUIDE cancelled", "pad DPAD_LEFT cancelled"),
        echo.heard(
            () ->
                echo.page.evaluate(
                    "() => { navigator.getGamepads = () => { throw new DOMException('', 'SecurityError'); }; }"),
            "pad"));
    echo.awaitState("pads", "[]");
  }

  @Test
  void aPadHasItsFamilyAndComesBackToItsId() {
    echo.page.evaluate(
        """
        pads = ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', '057e-2009-Pad',
            'Xbox Wireless Controller Extended Gamepad'].map((id, index) => make(index, id))
        """);
    echo.awaitState("pads", "[1 PLAYSTATION, 2 NINTENDO, 3 XBOX]");
    echo.page.evaluate("pads = [pads[0], null, null, make(3, 'Pad')]");
    echo.awaitState("pads", "[1 PLAYSTATION, 0 GENERIC]");
  }

  @Test
  void aRumbleReachesTheMotorsAndStopsWithTheGame() {
    assertEquals("true", echo.order("rumble 0.25"), "a pad may have no motors");
    echo.page.evaluate(
        """
        () => {
          pad.vibrationActuator = {
            playEffect: async (type, e) => {
              console.log(`motors ${type} ${e.strongMagnitude} ${e.weakMagnitude} ${e.duration}`);
              throw new DOMException('', 'NotSupportedError');
            },
            reset: async () => console.log('motors reset'),
          };
        }
        """);
    echo.order("rumble 0.25");
    echo.awaitState("motors", "dual-rumble 1 0.5 250");
    echo.order("rumble 0");
    echo.awaitState("motors", "reset");
    echo.order("rumble 600");
    echo.awaitState("motors", "dual-rumble 1 0.5 2000");
    echo.page.evaluate("orders.push('quit')");
    echo.awaitState("motors", "reset");
  }
}
