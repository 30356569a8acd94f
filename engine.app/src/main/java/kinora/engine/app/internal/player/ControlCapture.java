package kinora.engine.app.internal.player;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.app.intent.Control;
import kinora.engine.app.intent.InputDevice;
import kinora.engine.app.intent.Player;
import kinora.engine.app.internal.binding.ControlSource;
import kinora.engine.app.internal.claim.DeviceFilter;

/** Hears events until one player pushes a control that is accepted, or the wait is called off. */
public final class ControlCapture implements Predicate<Input> {
  private final Seat seat;
  private final Predicate<Control> accepts;
  private final Runnable onCancel;
  private final boolean hadJoined;

  /** The sticks and triggers that are pushed, each of which must come back before it counts. */
  private final Set<Control> held = new HashSet<>();

  public ControlCapture(Player player, Predicate<Control> accepts, Runnable onCancel) {
    seat = (Seat) requireNonNull(player, "player");
    this.accepts = requireNonNull(accepts, "accepts");
    this.onCancel = requireNonNull(onCancel, "onCancel");
    hadJoined = seat.hasJoined();
    newlyPushed(heard(seat.roster.latest));
  }

  @Override
  public boolean test(Input event) {
    if (isCalledOff(event)) {
      onCancel.run();
      return true;
    }
    Input own = heard(event);
    Optional<Control> pushed = newlyPushed(own);
    return Control.pressed(own)
        .filter(control -> !control.isAnalog())
        .or(() -> pushed)
        .filter(control -> control.isGamepad() || !seat.roster.isAnothersKey(seat, control))
        .filter(accepts)
        .isPresent();
  }

  /** A phone has no Escape, and a player with nothing to press would wait for ever. */
  private boolean isCalledOff(Input event) {
    return event.key(Key.ESCAPE).wasPressed()
        || event.pointers().stream()
            .anyMatch(each -> DeviceFilter.isFinger(each) && each.primary().wasPressed())
        || (hadJoined && !seat.has(InputDevice.KEYBOARD) && !seat.has(InputDevice.GAMEPAD));
  }

  /** A player who has not joined could do so with the keyboard or with any free gamepad. */
  private Input heard(Input input) {
    return seat.hasJoined() && !seat.roster.isSolo
        ? seat.own(input)
        : new DeviceFilter(true, false, seat.roster::isFree).apply(input);
  }

  /** Returns the analog control that has just gone down, or the farthest of several. */
  private Optional<Control> newlyPushed(Input own) {
    Control farthest = null;
    for (Control control : ControlSource.ANALOG) {
      double strength = control.strength(own);
      if (!ControlSource.isDown(strength, held.contains(control))) {
        held.remove(control);
      } else if (held.add(control) && (farthest == null || strength > farthest.strength(own))) {
        farthest = control;
      }
    }
    return Optional.ofNullable(farthest);
  }
}
