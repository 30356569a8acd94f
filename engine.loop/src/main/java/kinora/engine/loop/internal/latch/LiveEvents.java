package kinora.engine.loop.internal.latch;

import static kinora.engine.loop.internal.latch.EventCodes.code;
import static kinora.engine.loop.internal.latch.EventCodes.flag;
import static kinora.engine.loop.internal.latch.EventCodes.isUsable;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.internal.hosting.GamepadService.GamepadEvents;
import kinora.engine.api.scene.Image;

/**
 * Collects live events as {@link EventCodes} until a frame takes them. It runs inside native
 * callbacks, so it drops a senseless number where others would throw.
 */
public final class LiveEvents implements WindowEvents, GamepadEvents {
  private static final int LONGEST_EVENT = 21;

  /** The events queued, which the taker flips, reads and clears. */
  public final GrowingBuffer bytes = new GrowingBuffer();

  /** The real window as of the last event queued. */
  public final SurfaceState surface;

  /** Each pad's buttons and then its axes, so that polling an unchanged pad queues nothing. */
  private final Map<Integer, double[]> pads = new HashMap<>();

  private final Map<String, String> serials = new HashMap<>();

  /** What each key was last said to be marked with, so that only a change is queued. */
  private final int[] marks = new int[Key.values().length];

  public LiveEvents(int width, int height) {
    surface = new SurfaceState(width, height);
  }

  @Override
  public void key(Key key, boolean down) {
    begin(EventCodes.KEY).put(code(key)).put(flag(down));
  }

  @Override
  public void keyMarked(Key key, int codePoint) {
    if (Character.isValidCodePoint(codePoint) && marks[key.ordinal()] != codePoint) {
      marks[key.ordinal()] = codePoint;
      begin(EventCodes.KEY_MARKED).put(code(key)).putInt(codePoint);
    }
  }

  @Override
  public void typed(int codePoint) {
    if (Character.isValidCodePoint(codePoint)) {
      begin(EventCodes.TYPED).putInt(codePoint);
    }
  }

  @Override
  public void pointerMoved(int id, double x, double y) {
    if (isUsable(x) && isUsable(y)) {
      begin(EventCodes.POINTER_MOVED).putInt(id).putDouble(x).putDouble(y);
    }
  }

  @Override
  public void pointerPlaced(int id, double x, double y) {
    if (isUsable(x) && isUsable(y)) {
      begin(EventCodes.POINTER_PLACED).putInt(id).putDouble(x).putDouble(y);
    }
  }

  @Override
  public void pointerButton(int id, PointerButton button, boolean down) {
    begin(EventCodes.POINTER_BUTTON).putInt(id).put(code(button)).put(flag(down));
  }

  @Override
  public void pointerLeft(int id) {
    begin(EventCodes.POINTER_LEFT).putInt(id);
  }

  @Override
  public void pointerCancelled(int id) {
    begin(EventCodes.POINTER_CANCELLED).putInt(id);
  }

  @Override
  public void wheel(double x, double y) {
    if (isUsable(x) && isUsable(y)) {
      begin(EventCodes.WHEEL).putDouble(x).putDouble(y);
    }
  }

  @Override
  public void resized(int width, int height, double displayScale) {
    double scale = displayScale > 0 && isUsable(displayScale) ? displayScale : 1;
    surface.resize(side(width), side(height), scale);
    begin(EventCodes.RESIZED).putInt(side(width)).putInt(side(height)).putDouble(scale);
  }

  @Override
  public void edgesCovered(int left, int top, int right, int bottom) {
    begin(EventCodes.EDGES_COVERED)
        .putInt(side(left))
        .putInt(side(top))
        .putInt(side(right))
        .putInt(side(bottom));
  }

  @Override
  public void focused(boolean focused) {
    surface.focused = focused;
    begin(EventCodes.FOCUSED).put(flag(focused));
  }

  @Override
  public void minimized(boolean minimized) {
    surface.minimized = minimized;
    begin(EventCodes.MINIMIZED).put(flag(minimized));
  }

  @Override
  public void closeRequested() {
    surface.closeRequested = true;
    begin(EventCodes.CLOSE_REQUESTED);
  }

  @Override
  public void connected(int id, String name, GamepadKind kind, String serial) {
    if (!pads.containsKey(id)) {
      pads.put(id, new double[LatchedGamepads.BUTTONS + LatchedGamepads.AXES]);
      boolean known = kind != GamepadKind.GENERIC || !serial.isEmpty();
      begin(known ? EventCodes.KNOWN_PAD_CONNECTED : EventCodes.PAD_CONNECTED).putInt(id);
      bytes.putText(name);
      if (known) {
        bytes.room(1).put(code(kind));
        bytes.putText(serial.isEmpty() ? "" : aliasOf(serial));
      }
    }
  }

  /** A serial number would identify the player to whoever gets a recording, so it is not queued. */
  private String aliasOf(String serial) {
    return serials.computeIfAbsent(serial, unseen -> Integer.toString(serials.size()));
  }

  @Override
  public void disconnected(int id) {
    if (pads.remove(id) != null) {
      begin(EventCodes.PAD_DISCONNECTED).putInt(id);
    }
  }

  @Override
  public void button(int id, GamepadButton button, boolean down) {
    if (changes(id, button.ordinal(), down ? 1 : 0)) {
      begin(EventCodes.PAD_BUTTON).putInt(id).put(code(button)).put(flag(down));
    }
  }

  @Override
  public void axis(int id, GamepadAxis axis, double value) {
    if (isUsable(value) && changes(id, LatchedGamepads.BUTTONS + axis.ordinal(), value)) {
      begin(EventCodes.PAD_AXIS).putInt(id).put(code(axis)).putDouble(value);
    }
  }

  /** Returns whether a pad is plugged in, as of the last event queued. */
  public boolean isConnected(int id) {
    return pads.containsKey(id);
  }

  private boolean changes(int id, int control, double value) {
    double[] controls = pads.get(id);
    if (controls == null || controls[control] == value) {
      return false;
    }
    controls[control] = value;
    return true;
  }

  private ByteBuffer begin(byte code) {
    return bytes.room(LONGEST_EVENT).put(code);
  }

  private static int side(int pixels) {
    return Math.max(0, Math.min(Image.MAX_SIZE, pixels));
  }
}
