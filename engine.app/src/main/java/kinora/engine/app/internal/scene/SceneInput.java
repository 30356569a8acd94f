package kinora.engine.app.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.internal.hosting.InputSnapshot;
import kinora.engine.app.internal.claim.InputClaims;
import kinora.engine.app.ui.Ui;
import org.jspecify.annotations.Nullable;

/**
 * Takes input across changes of scene. The events after one at which a widget asks for a change
 * wait for the next scene, and what one scene's UI has taken stays hidden from the next until it is
 * released.
 */
final class SceneInput {
  private final InputClaims inherited = new InputClaims();
  private final List<Input> waiting = new ArrayList<>();
  private Input whole = Input.none();
  private Input left = Input.none();
  private @Nullable Ui listener;

  /** Returns the events that the last step delivered, before the UI took its part. */
  Input whole() {
    return whole;
  }

  /**
   * Offers a step's input to a UI, and returns what it left.
   *
   * @param changing whether a change of scene has been asked for
   */
  Input offer(Input step, Ui ui, BooleanSupplier changing) {
    turnTo(ui);
    return deliver(step, ui::claim, changing);
  }

  /** Lets a step go by with no UI to hear it, as during a fade, and returns no input. */
  Input skip(Input step) {
    turnTo(null);
    deliver(step, events -> events, () -> false);
    return Input.none();
  }

  private void turnTo(@Nullable Ui next) {
    if (!Objects.equals(next, listener)) {
      inherited.inherit(whole, left);
      listener = next;
    }
  }

  private Input deliver(Input step, UnaryOperator<Input> ui, BooleanSupplier changing) {
    waiting.addAll(step.inOrder());
    var rests = new ArrayList<Input>();
    int done = 0;
    do {
      int end = endOfRun(done);
      rests.add(ui.apply(inherited.offer(join(done, end), event -> {})));
      done = end;
    } while (done < waiting.size() && !changing.getAsBoolean());
    whole = join(0, done);
    waiting.subList(0, done).clear();
    left = InputSnapshot.join(rests);
    return left;
  }

  private Input join(int from, int to) {
    return InputSnapshot.join(waiting.subList(from, to));
  }

  /** A pointer's moves go with the event after them, since a UI lays itself out for each run. */
  private int endOfRun(int start) {
    int last = start;
    while (last < waiting.size() - 1
        && waiting.get(last).pointers().stream().anyMatch(Pointer::wasMoved)) {
      last++;
    }
    return last + 1;
  }
}
