package kinora.engine.app.internal.player;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.internal.hosting.InputSnapshot;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Control;
import kinora.engine.app.intent.InputDevice;
import kinora.engine.app.internal.binding.ControlSource;
import kinora.engine.app.internal.claim.DeviceFilter;
import kinora.engine.app.internal.claim.InputClaims;
import org.jspecify.annotations.Nullable;

/** Gives a device to a player at the press of a button, and takes that press. */
final class Joining {
  private static final List<Key> KEYS = List.of(Key.values());
  private static final List<PointerButton> POINTER_BUTTONS = List.of(PointerButton.values());
  private static final List<GamepadAxis> AXES = List.of(GamepadAxis.values());
  private static final List<Control> WHEEL = List.of(Control.WHEEL_UP, Control.WHEEL_DOWN);

  private record AxisOfPad(int pad, GamepadAxis axis) {}

  private final Roster roster;
  private final Set<AxisOfPad> pushed = new HashSet<>();

  /** Those of the pushed axes by which somebody joined. */
  private final Set<AxisOfPad> taken = new HashSet<>();

  /** The button that joins in this step, if one does. */
  @Nullable ButtonIntent button;

  Joining(Roster roster) {
    this.roster = roster;
  }

  /** Hears an event before the UI does, or a lobby's menu would take the press that joins. */
  void hearButtons(Input event, InputClaims claims) {
    for (Gamepad pad : InputSnapshot.gamepadsOf(event)) {
      GamepadButton pressed = DeviceWatch.pressedOn(pad);
      if (pressed != null && isOnOffer(pad)) {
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
      AXES.forEach(axis -> hearAxis(pad, axis, claims));
    }
    for (int i = 0; button != null && i < KEYS.size(); i++) {
      Key key = KEYS.get(i);
      if (event.key(key).wasPressed() && joinsAtKeyboard(Control.of(key))) {
        claims.takeWithText(key);
      }
    }
  }

  /** A player who has put the button on a trigger must still be able to join. */
  private void hearAxis(Gamepad pad, GamepadAxis axis, InputClaims claims) {
    var place = new AxisOfPad(pad.id(), axis);
    double value = pad.isConnected() ? pad.axis(axis) : 0;
    if (!ControlSource.isDown(Math.abs(value), pushed.contains(place))) {
      pushed.remove(place);
      taken.remove(place);
    } else if (pushed.add(place) && isOnOffer(pad)) {
      Seat seat = vacantFor(value > 0 ? Control.positive(axis) : Control.negative(axis));
      if (seat != null) {
        seat.take(pad);
        taken.add(place);
      }
    }
    if (taken.contains(place)) {
      claims.takeAxis(pad, axis);
    }
  }

  private boolean isOnOffer(Gamepad pad) {
    return roster.isFree(pad.id()) && roster.plugged(pad.id()).isPresent();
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
    if (WHEEL.stream().anyMatch(turn -> turn.state(event).wasPressed() && joinsAtKeyboard(turn))) {
      claims.takeWheel();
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
