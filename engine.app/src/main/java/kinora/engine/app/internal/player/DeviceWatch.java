package kinora.engine.app.internal.player;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.internal.hosting.InputSnapshot;
import kinora.engine.app.intent.InputDevice;
import kinora.engine.app.internal.binding.ControlSource;
import kinora.engine.app.internal.claim.DeviceFilter;
import org.jspecify.annotations.Nullable;

/** Notes which device was last used. A nudged mouse or a stick that drifts is no use of one. */
final class DeviceWatch {
  private static final List<Key> KEYS = List.of(Key.values());
  private static final List<GamepadButton> BUTTONS = List.of(GamepadButton.values());
  private static final List<GamepadAxis> AXES = List.of(GamepadAxis.values());

  /** Null until one has been used. */
  @Nullable InputDevice device;

  /** The id of the gamepad last used, or -1. */
  int padId = -1;

  /** The ids of the pads that have an axis pushed. */
  private final Set<Integer> pushed = new HashSet<>();

  void hear(Input step, Predicate<Key> counts) {
    for (Input event : step.inOrder()) {
      for (int i = 0; i < KEYS.size(); i++) {
        if (event.key(KEYS.get(i)).wasPressed() && counts.test(KEYS.get(i))) {
          device = InputDevice.KEYBOARD;
        }
      }
      for (Pointer pointer : event.pointers()) {
        if (pointer.primary().wasPressed()) {
          device = DeviceFilter.isFinger(pointer) ? InputDevice.TOUCH : InputDevice.KEYBOARD;
        }
      }
      for (Gamepad each : InputSnapshot.gamepadsOf(event)) {
        if (isNewlyPushed(each) || pressedOn(each) != null) {
          device = InputDevice.GAMEPAD;
          padId = each.id();
        }
      }
    }
  }

  /** Returns a button of a pad that an event pressed. */
  static @Nullable GamepadButton pressedOn(Gamepad pad) {
    for (int i = 0; i < BUTTONS.size(); i++) {
      if (pad.button(BUTTONS.get(i)).wasPressed()) {
        return BUTTONS.get(i);
      }
    }
    return null;
  }

  private boolean isNewlyPushed(Gamepad each) {
    double most = 0;
    for (int i = 0; i < AXES.size(); i++) {
      most = Math.max(most, Math.abs(each.axis(AXES.get(i))));
    }
    if (ControlSource.isDown(most, pushed.contains(each.id()))) {
      return pushed.add(each.id());
    }
    pushed.remove(each.id());
    return false;
  }
}
