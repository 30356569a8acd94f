package kinora.engine.app.internal.binding;

import java.util.List;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Input;
import kinora.engine.api.internal.hosting.InputSnapshot;
import kinora.engine.api.shape.Point;
import kinora.engine.app.intent.AxisIntent;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Control;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.intent.VectorIntent;

/** Works out each step's intents from what one source of controls did, or several. */
public final class IntentReader implements Intents {
  private final BindingTable table;
  private final List<ControlSource> sources;
  private final ButtonState[] states;
  private final double[] strengths;
  private final ControlSum sum = new ControlSum();
  private Input input = Input.none();
  private boolean usingGamepad;

  /** The table may be any player's, since all have the same buttons. */
  public IntentReader(BindingTable table, List<ControlSource> sources) {
    this.table = table;
    this.sources = List.copyOf(sources);
    states = InputSnapshot.allUp(table.buttons().size());
    strengths = new double[states.length];
  }

  /** Reads a step, which the sources have heard. */
  public void read(Input left, Enum<?> mode) {
    input = left;
    for (int i = 0; i < states.length; i++) {
      sum.clear();
      boolean works = table.worksIn(table.buttons().get(i), mode);
      for (int j = 0; works && j < sources.size(); j++) {
        add(sources.get(j), i);
      }
      states[i] = sum.stateAfter(states[i].isDown());
      strengths[i] = sum.strength;
    }
  }

  private void add(ControlSource source, int position) {
    List<Control> controls = source.table.controls(table.buttons().get(position));
    for (int i = 0; i < controls.size(); i++) {
      Control control = controls.get(i);
      double pushed = control.strength(source.input);
      add(source.state(control, pushed), pushed, control.isGamepad());
    }
    TouchedButtons touched = source.touched;
    if (touched != null) {
      add(touched.states[position], touched.strengths[position], false);
    }
  }

  private void add(ButtonState state, double pushed, boolean onGamepad) {
    sum.add(state, pushed);
    if (state.wasPressed()) {
      usingGamepad = onGamepad;
    }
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

  /** Makes one button of several controls. */
  private static final class ControlSum {
    double strength;
    private boolean down;
    private boolean pressed;
    private boolean letGo;
    private boolean heldThroughout;

    void clear() {
      strength = 0;
      down = false;
      pressed = false;
      letGo = false;
      heldThroughout = false;
    }

    void add(ButtonState state, double pushed) {
      strength = Math.max(strength, pushed);
      down |= state.isDown();
      pressed |= state.wasPressed();
      letGo |= state.wasReleased() && !state.wasCancelled();
      heldThroughout |= state.isDown() && !state.wasPressed();
    }

    ButtonState stateAfter(boolean wasDown) {
      boolean fresh = pressed && !(wasDown && heldThroughout);
      boolean released = down ? fresh && wasDown && letGo : wasDown || fresh;
      return ButtonState.of(down, fresh, released, released && !letGo);
    }
  }
}
