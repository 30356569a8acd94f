package kinora.engine.loop.internal.latch;

import java.util.List;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.internal.hosting.InputSnapshot;
import kinora.engine.api.internal.hosting.KeyLetters;

/** The state of every device, with its edges. While nothing happens, snapshots are shared. */
final class DeviceStates {
  final LatchedPointers pointers = new LatchedPointers();
  final LatchedGamepads gamepads;

  private final LatchedButtons keys = new LatchedButtons(Key.values().length);
  private final Runnable onGamepadsRead;
  private final StringBuilder text = new StringBuilder();
  private KeyLetters letters = KeyLetters.US;
  private double wheelX;
  private double wheelY;
  private Input snapshot = Input.none();
  private boolean changed = true;

  DeviceStates(double deadZone, Runnable onGamepadsRead) {
    gamepads = new LatchedGamepads(deadZone);
    this.onGamepadsRead = onGamepadsRead;
  }

  /** Returns the state, and forgets its edges. */
  Input take(SurfaceMapping mapping) {
    if (changed || pointers.isStale(mapping) || gamepads.isStale()) {
      snapshot =
          new InputSnapshot(
              keys.share(),
              letters,
              pointers.snapshot(mapping),
              gamepads.snapshot(),
              wheelX,
              wheelY,
              text.isEmpty() ? "" : text.toString(),
              onGamepadsRead,
              List.of());
      changed = keys.settle() || wheelX != 0 || wheelY != 0 || !text.isEmpty();
      wheelX = 0;
      wheelY = 0;
      text.setLength(0);
      pointers.settle();
      gamepads.settle();
    }
    return snapshot;
  }

  void key(Key key, boolean down) {
    changed |= keys.set(key.ordinal(), down);
  }

  void mark(Key key, int codePoint) {
    letters = letters.with(key, codePoint);
    changed = true;
  }

  void type(int codePoint) {
    text.appendCodePoint(codePoint);
    changed = true;
  }

  void turnWheel(double x, double y) {
    wheelX += x;
    wheelY += y;
    changed = true;
  }

  void focus(boolean focused) {
    gamepads.focus(focused);
    if (!focused) {
      keys.cancelAll();
      pointers.cancelAll();
      changed = true;
    }
  }
}
