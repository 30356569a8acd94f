package kinora.engine.app.internal.binding;

import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.Input;
import kinora.engine.api.internal.hosting.InputSnapshot;
import kinora.engine.api.shape.Point;
import kinora.engine.app.intent.AxisIntent;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Control;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.intent.VectorIntent;

/** Works out each step's intents from its input. */
public final class IntentReader implements Intents {
  // An analog control goes down and up at different points, so that a trembling one presses once.
  private static final double DOWN_PAST = 0.5;
  private static final double UP_BELOW = 0.4;
  private static final List<Control> ANALOG =
      Stream.of(GamepadAxis.values())
          .flatMap(axis -> Stream.of(Control.positive(axis), Control.negative(axis)))
          .toList();

  private final BindingTable table;
  private final ButtonState[] states;
  private final double[] strengths;
  private final ButtonState[] analog = InputSnapshot.allUp(ANALOG.size());
  private Input input = Input.none();
  private boolean usingGamepad;

  public IntentReader(BindingTable table) {
    this.table = table;
    states = InputSnapshot.allUp(table.buttons().size());
    strengths = new double[states.length];
  }

  /**
   * Reads a step.
   *
   * @param whole the input before the UI took its part, which gives analog controls their edges
   */
  public void read(Input whole, Input left, Enum<?> mode) {
    input = left;
    for (int i = 0; states.length > 0 && i < analog.length; i++) {
      boolean was = analog[i].isDown();
      boolean down = ANALOG.get(i).strength(whole) > (was ? UP_BELOW : DOWN_PAST);
      analog[i] = ButtonState.of(down, down && !was, was && !down, false);
    }
    for (int i = 0; i < states.length; i++) {
      ButtonIntent button = table.buttons().get(i);
      boolean works = button.modes().isEmpty() || button.modes().contains(mode);
      read(i, works ? table.controls(button) : List.of());
    }
  }

  private void read(int position, List<Control> controls) {
    boolean down = false;
    boolean pressed = false;
    boolean letGo = false;
    boolean heldThroughout = false;
    double strength = 0;
    for (int i = 0; i < controls.size(); i++) {
      Control control = controls.get(i);
      double pushed = control.strength(input);
      ButtonState state = control.isAnalog() ? analog(control, pushed) : control.state(input);
      strength = Math.max(strength, pushed);
      down |= state.isDown();
      pressed |= state.wasPressed();
      letGo |= state.wasReleased() && !state.wasCancelled();
      heldThroughout |= state.isDown() && !state.wasPressed();
      if (state.wasPressed()) {
        usingGamepad = control.isGamepad();
      }
    }
    boolean was = states[position].isDown();
    pressed &= !(was && heldThroughout);
    boolean released = down ? pressed && was && letGo : was || pressed;
    states[position] = ButtonState.of(down, pressed, released, released && !letGo);
    strengths[position] = strength;
  }

  private ButtonState analog(Control control, double pushed) {
    ButtonState state = analog[ANALOG.indexOf(control)];
    boolean takenByUi = state.isDown() && pushed == 0;
    return takenByUi ? ButtonState.UP : state;
  }

  @Override
  public ButtonState button(ButtonIntent intent) {
    return states[table.positionOf(intent)];
  }

  @Override
  public double axis(AxisIntent intent) {
    return strengths[table.positionOf(intent.positive())]
        - strengths[table.positionOf(intent.negative())];
  }

  @Override
  public Point vector(VectorIntent intent) {
    double x = axis(intent.x());
    double y = axis(intent.y());
    double excess = Math.max(1, Math.sqrt(x * x + y * y));
    return Point.at(x / excess, y / excess);
  }

  @Override
  public boolean isUsingGamepad() {
    return usingGamepad;
  }

  @Override
  public Input input() {
    return input;
  }
}
