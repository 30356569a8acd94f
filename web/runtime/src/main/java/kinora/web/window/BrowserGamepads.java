package kinora.web.window;

import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.internal.hosting.GamepadService;
import kinora.engine.api.internal.hosting.GamepadSlots;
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

  private final GamepadSlots slots = new GamepadSlots();

  /** The game's id for each pad of the last poll, by its place in the browser and its name. */
  private final Map<String, Integer> ids = new LinkedHashMap<>();

  private interface GamepadPart extends JSObject {
    JSArray<Gamepad> connected();

    /** Returns the name of a {@link GamepadKind}. */
    String kind(Gamepad pad);

    void rumble(Gamepad pad, double strong, double weak, double seconds);

    void stopRumbles();
  }

  @Override
  public void poll(GamepadEvents events) {
    Map<String, Gamepad> present = present();
    ids.forEach(
        (key, id) -> {
          if (!present.containsKey(key)) {
            slots.vacate(id);
            events.disconnected(id);
          }
        });
    ids.keySet().retainAll(present.keySet());
    present.forEach(
        (key, pad) -> {
          Integer id = ids.get(key);
          if (id == null) {
            // A browser tells no serial number.
            id = slots.take(new GamepadSlots.Marks(pad.getId(), "", key));
            ids.put(key, id);
            events.connected(id, pad.getId(), GamepadKind.valueOf(part().kind(pad)), "");
          }
          report(id, pad, events);
        });
  }

  @Override
  public void rumble(int id, double strong, double weak, double seconds) {
    present()
        .forEach(
            (key, pad) -> {
              if (ids.getOrDefault(key, -1) == id) {
                part().rumble(pad, strong, weak, seconds);
              }
            });
  }

  @Override
  public void close() {
    part().stopRumbles();
  }

  private static GamepadPart part() {
    return Page.part("gamepad");
  }

  private static Map<String, Gamepad> present() {
    JSArray<Gamepad> pads = part().connected();
    Map<String, Gamepad> present = new LinkedHashMap<>();
    for (int i = 0; i < pads.getLength(); i++) {
      present.put(pads.get(i).getIndex() + " " + pads.get(i).getId(), pads.get(i));
    }
    return present;
  }

  /** The browser's sticks point down. A pad may lack its last buttons. */
  private static void report(int id, Gamepad pad, GamepadEvents events) {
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
