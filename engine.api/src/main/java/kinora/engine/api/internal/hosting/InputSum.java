package kinora.engine.api.internal.hosting;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.internal.hosting.InputSnapshot.GamepadSnapshot;
import kinora.engine.api.internal.hosting.InputSnapshot.PointerSnapshot;

/** Adds up the inputs of consecutive events: every edge of theirs, and the last levels. */
final class InputSum {
  private InputSum() {}

  static InputSnapshot of(List<Input> events) {
    ButtonState[] keys = InputSnapshot.NONE.keys();
    Map<Integer, PointerSnapshot> pointers = new LinkedHashMap<>();
    List<GamepadSnapshot> pads = new ArrayList<>();
    var text = new StringBuilder();
    double wheelX = 0;
    double wheelY = 0;
    InputSnapshot last = InputSnapshot.NONE;
    for (Input event : events) {
      last = (InputSnapshot) event;
      keys = add(keys, last.keys());
      for (Pointer pointer : last.pointers()) {
        pointers.merge(pointer.id(), (PointerSnapshot) pointer, InputSum::add);
      }
      for (Gamepad pad : last.pads()) {
        add(pads, (GamepadSnapshot) pad);
      }
      wheelX += last.wheelX();
      wheelY += last.wheelY();
      text.append(last.text());
    }
    return new InputSnapshot(
        keys,
        last.letters(),
        List.copyOf(pointers.values()),
        List.copyOf(pads),
        wheelX,
        wheelY,
        text.toString(),
        last.onGamepadsRead(),
        List.copyOf(events));
  }

  private static PointerSnapshot add(PointerSnapshot before, PointerSnapshot after) {
    return new PointerSnapshot(
        after.id(),
        after.position(),
        before.wasMoved() || after.wasMoved(),
        add(before.buttons(), after.buttons()));
  }

  /** A pad that takes the id of one that was unplugged is another pad. */
  private static void add(List<GamepadSnapshot> pads, GamepadSnapshot after) {
    for (int i = 0; i < pads.size(); i++) {
      GamepadSnapshot before = pads.get(i);
      if (before.id() == after.id() && before.isConnected()) {
        ButtonState[] buttons = add(before.buttons(), after.buttons());
        pads.set(
            i,
            new GamepadSnapshot(
                after.id(), after.name(), after.isConnected(), buttons, after.axes()));
        return;
      }
    }
    pads.add(after);
  }

  private static ButtonState[] add(ButtonState[] before, ButtonState[] after) {
    var sum = new ButtonState[after.length];
    for (int i = 0; i < sum.length; i++) {
      ButtonState both = before[i].or(after[i]);
      sum[i] =
          ButtonState.of(
              after[i].isDown(), both.wasPressed(), both.wasReleased(), both.wasCancelled());
    }
    return sum;
  }
}
