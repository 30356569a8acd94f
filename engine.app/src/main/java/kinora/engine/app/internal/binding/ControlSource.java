package kinora.engine.app.internal.binding;

import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.Input;
import kinora.engine.api.internal.hosting.InputSnapshot;
import kinora.engine.app.intent.Control;
import org.jspecify.annotations.Nullable;

/** Some devices in one step, and the bindings by which they are read. */
public final class ControlSource {
  /** Each way of each stick and trigger. */
  public static final List<Control> ANALOG =
      Stream.of(GamepadAxis.values())
          .flatMap(axis -> Stream.of(Control.positive(axis), Control.negative(axis)))
          .toList();

  // An analog control goes down and up at different points, so that a trembling one presses once.
  private static final double DOWN_PAST = 0.5;
  private static final double UP_BELOW = 0.4;

  final BindingTable table;
  Input input = Input.none();
  @Nullable TouchedButtons touched;
  private final ButtonState[] analog = InputSnapshot.allUp(ANALOG.size());

  public ControlSource(BindingTable table) {
    this.table = table;
  }

  /** Returns whether an analog control that is pushed so far counts as down. */
  public static boolean isDown(double strength, boolean wasDown) {
    return strength > (wasDown ? UP_BELOW : DOWN_PAST);
  }

  /**
   * Takes a step.
   *
   * @param whole the input before the UI took its part, which gives analog controls their edges
   * @param touched null unless the touch screen is among the devices
   */
  public void hear(Input whole, Input left, @Nullable TouchedButtons touched) {
    input = left;
    this.touched = touched;
    for (int i = 0; !table.buttons().isEmpty() && i < analog.length; i++) {
      boolean was = analog[i].isDown();
      boolean down = isDown(ANALOG.get(i).strength(whole), was);
      analog[i] = ButtonState.of(down, down && !was, was && !down, false);
    }
  }

  ButtonState state(Control control, double pushed) {
    if (!control.isAnalog()) {
      return control.state(input);
    }
    ButtonState state = analog[ANALOG.indexOf(control)];
    boolean takenByUi = state.isDown() && pushed == 0;
    return takenByUi ? ButtonState.UP : state;
  }
}
