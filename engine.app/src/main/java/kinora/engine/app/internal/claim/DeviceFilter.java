package kinora.engine.app.internal.claim;

import java.util.ArrayList;
import java.util.function.IntPredicate;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.internal.hosting.InputSnapshot;

/**
 * Leaves of an input only what some devices did.
 *
 * @param keyboard also stands for the mouse, its wheel and typed text
 * @param pads takes a gamepad's id
 */
public record DeviceFilter(boolean keyboard, boolean touch, IntPredicate pads) {
  /** Returns whether a pointer is a finger or a pen. */
  public static boolean isFinger(Pointer pointer) {
    return pointer.id() != 0;
  }

  public Input apply(Input step) {
    var events = new ArrayList<Input>();
    for (Input each : step.inOrder()) {
      var event = (InputSnapshot) each;
      events.add(
          event.with(
              keyboard ? event.keys() : InputSnapshot.NONE.keys(),
              event.pointers().stream().filter(p -> isFinger(p) ? touch : keyboard).toList(),
              event.pads().stream().filter(pad -> pads.test(pad.id())).toList(),
              keyboard,
              keyboard));
    }
    return InputSnapshot.join(events);
  }
}
