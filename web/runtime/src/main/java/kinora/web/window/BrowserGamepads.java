package kinora.web.window;

import java.util.HashMap;
import java.util.Map;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.internal.hosting.GamepadService;
import kinora.web.link.UsesPart;
import kinora.web.page.Page;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.gamepad.Gamepad;

/** Gamepads through the Gamepad API. A browser shows one once a button of it has been pressed. */
@UsesPart("gamepad")
public final class BrowserGamepads implements GamepadService {
  // The places of the standard layout's triggers among its buttons.
  private static final int LEFT_TRIGGER = 6;
  private static final int RIGHT_TRIGGER = 7;

  private static final GamepadButton[] BUTTONS = GamepadButton.values();

  /** The name of the pad in each slot, at the last poll. */
  private Map<Integer, String> known = Map.of();

  private interface GamepadPart extends JSObject {
    JSArray<Gamepad> connected();
  }

  /** A pad's id is its slot, which it keeps for as long as it stays plugged in. */
  @Override
  public void poll(GamepadEvents events) {
    GamepadPart part = Page.part("gamepad");
    JSArray<Gamepad> pads = part.connected();
    Map<Integer, String> present = new HashMap<>();
    for (int i = 0; i < pads.getLength(); i++) {
      present.put(pads.get(i).getIndex(), pads.get(i).getId());
    }
    known.forEach(
        (id, name) -> {
          if (!name.equals(present.get(id))) {
            events.disconnected(id);
          }
        });
    known = present;
    for (int i = 0; i < pads.getLength(); i++) {
      report(pads.get(i), events);
    }
  }

  /** The browser's sticks point down. A pad may lack its last buttons. */
  private static void report(Gamepad pad, GamepadEvents events) {
    int id = pad.getIndex();
    events.connected(id, pad.getId());
    var buttons = pad.getButtons();
    for (GamepadButton button : BUTTONS) {
      int place = placeOf(button);
      events.button(id, button, place < buttons.length && buttons[place].isPressed());
    }
    double[] axes = pad.getAxes();
    if (axes.length >= 4) {
      events.axis(id, GamepadAxis.LEFT_X, axes[0]);
      events.axis(id, GamepadAxis.LEFT_Y, 0 - axes[1]);
      events.axis(id, GamepadAxis.RIGHT_X, axes[2]);
      events.axis(id, GamepadAxis.RIGHT_Y, 0 - axes[3]);
    }
    if (buttons.length > RIGHT_TRIGGER) {
      events.axis(id, GamepadAxis.LEFT_TRIGGER, buttons[LEFT_TRIGGER].getValue());
      events.axis(id, GamepadAxis.RIGHT_TRIGGER, buttons[RIGHT_TRIGGER].getValue());
    }
  }

  private static int placeOf(GamepadButton button) {
    return switch (button) {
      case SOUTH -> 0;
      case EAST -> 1;
      case WEST -> 2;
      case NORTH -> 3;
      case LEFT_BUMPER -> 4;
      case RIGHT_BUMPER -> 5;
      case BACK -> 8;
      case START -> 9;
      case LEFT_STICK -> 10;
      case RIGHT_STICK -> 11;
      case DPAD_UP -> 12;
      case DPAD_DOWN -> 13;
      case DPAD_LEFT -> 14;
      case DPAD_RIGHT -> 15;
      case GUIDE -> 16;
    };
  }
}
