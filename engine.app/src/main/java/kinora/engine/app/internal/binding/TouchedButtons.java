package kinora.engine.app.internal.binding;

import kinora.engine.api.input.ButtonState;
import kinora.engine.api.internal.hosting.InputSnapshot;

/** What the controls on a touch screen do to each button in a step, by its place in the config. */
public final class TouchedButtons {
  final ButtonState[] states;
  double[] strengths;

  public TouchedButtons(int count) {
    states = InputSnapshot.allUp(count);
    strengths = new double[count];
  }

  /** Forgets the last step's edges. */
  public void settle() {
    for (int i = 0; i < states.length; i++) {
      states[i] = ButtonState.of(states[i].isDown(), false, false, false);
    }
  }

  /** Takes how far each button is pushed after an event, and adds the edges that this makes. */
  public void push(double[] pushes, boolean cancelled) {
    strengths = pushes;
    for (int i = 0; i < states.length; i++) {
      ButtonState was = states[i];
      boolean down = ControlSource.isDown(pushes[i], was.isDown());
      boolean released = was.isDown() && !down;
      states[i] =
          ButtonState.of(
              down,
              was.wasPressed() || (down && !was.isDown()),
              was.wasReleased() || released,
              was.wasCancelled() || (released && cancelled));
    }
  }
}
