package kinora.engine.app.internal.player;

import java.util.List;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.internal.hosting.InputSnapshot;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Control;
import kinora.engine.app.intent.InputDevice;
import kinora.engine.app.internal.claim.DeviceFilter;
import kinora.engine.app.internal.claim.InputClaims;
import org.jspecify.annotations.Nullable;

/** Gives a device to a player at the press of a button, and takes that press. */
final class Joining {
  private static final List<Key> KEYS = List.of(Key.values());
  private static final List<PointerButton> POINTER_BUTTONS = List.of(PointerButton.values());

  private final Roster roster;

  /** The button that joins in this step, if one does. */
  @Nullable ButtonIntent button;

  Joining(Roster roster) {
    this.roster = roster;
  }

  /** Hears an event before the UI does, or a lobby's menu would take the press that joins. */
  void hearButtons(Input event, InputClaims claims) {
    for (Gamepad pad : InputSnapshot.gamepadsOf(event)) {
      GamepadButton pressed = DeviceWatch.pressedOn(pad);
      if (pressed != null && roster.isFree(pad.id()) && roster.plugged(pad.id()).isPresent()) {
        Seat seat =
            roster.seats.stream()
                .filter(Seat::isWaitingForGamepad)
                .findFirst()
                .orElseGet(() -> vacantFor(Control.of(pressed)));
        if (seat != null) {
          seat.take(pad);
          claims.take(pad, pressed);
        }
      }
    }
    for (int i = 0; button != null && i < KEYS.size(); i++) {
      Key key = KEYS.get(i);
      if (event.key(key).wasPressed() && joinsAtKeyboard(Control.of(key))) {
        claims.takeWithText(key);
      }
    }
  }

  /** Hears an event after the UI has, since a pointer on a widget means that widget. */
  void hearPointers(Input event, InputClaims claims) {
    if (button == null) {
      return;
    }
    for (Pointer pointer : event.pointers()) {
      if (DeviceFilter.isFinger(pointer) ? joinsByTouch(pointer) : joinsByMouse(pointer)) {
        claims.take(pointer);
      }
    }
  }

  private boolean joinsByTouch(Pointer finger) {
    if (!finger.primary().wasPressed() || !roster.isFree(InputDevice.TOUCH)) {
      return false;
    }
    Seat seat = roster.seats.stream().filter(each -> !each.hasJoined()).findFirst().orElse(null);
    if (seat != null) {
      seat.join(InputDevice.TOUCH);
    }
    return seat != null;
  }

  private boolean joinsByMouse(Pointer mouse) {
    return POINTER_BUTTONS.stream()
        .anyMatch(each -> mouse.button(each).wasPressed() && joinsAtKeyboard(Control.of(each)));
  }

  private boolean joinsAtKeyboard(Control control) {
    Seat seat = roster.isKeyInUse(control) ? null : vacantFor(control);
    if (seat != null) {
      seat.join(InputDevice.KEYBOARD);
    }
    return seat != null;
  }

  private @Nullable Seat vacantFor(Control control) {
    ButtonIntent join = button;
    for (Seat seat : roster.seats) {
      if (join != null && !seat.hasJoined() && seat.table.controls(join).contains(control)) {
        return seat;
      }
    }
    return null;
  }
}
