package kinora.engine.loop.internal.latch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.internal.hosting.GamepadService.GamepadEvents;
import kinora.engine.api.internal.hosting.InputSnapshot;
import kinora.engine.loop.internal.settings.RunConditions;

/** Holds what has happened, in its order, until a step takes it. */
public final class Latch implements WindowEvents {
  /** Past this, as while a game is paused, the oldest events are added up into one. */
  private static final int MOST_WAITING = 10_000;

  /** A change to the devices, and the size of the surface when it came. */
  private static final class Event {
    final Runnable change;
    final int width;
    final int height;

    /** Whether it means nothing until the next event has happened too. */
    boolean joinsNext;

    Event(Runnable change, SurfaceState surface) {
      this.change = change;
      width = surface.usableWidth();
      height = surface.usableHeight();
    }
  }

  /** The window as the game knows it, which in a replay is the recorded one. */
  public final SurfaceState surface;

  public final GamepadEvents gamepads = new PadEvents();
  private final Deque<Event> waiting = new ArrayDeque<>();
  private final DeviceStates devices;

  /** A bit for each axis of one pad that has moved since the last event of any other kind. */
  private int movedAxes;

  public Latch(RunConditions conditions, Runnable onGamepadsRead) {
    surface = new SurfaceState(conditions.width(), conditions.height());
    devices = new DeviceStates(conditions.deadZone(), onGamepadsRead);
  }

  /** Returns the input of one step, and forgets its edges. */
  public Input take(SurfaceMapping mapping) {
    if (waiting.isEmpty()) {
      return devices.take(mapping);
    }
    var inOrder = new ArrayList<Input>(waiting.size());
    for (Event event = waiting.poll(); event != null; event = waiting.poll()) {
      event.change.run();
      if (!event.joinsNext || waiting.isEmpty()) {
        inOrder.add(devices.take(mapping.resized(event.width, event.height)));
      }
    }
    movedAxes = 0;
    return InputSnapshot.join(inOrder);
  }

  @Override
  public void key(Key key, boolean down) {
    add(() -> devices.key(key, down));
  }

  @Override
  public void keyMarked(Key key, int codePoint) {
    add(() -> devices.mark(key, codePoint));
    waiting.getLast().joinsNext = true;
  }

  @Override
  public void typed(int codePoint) {
    if (!Character.isISOControl(codePoint)) {
      add(() -> devices.type(codePoint));
    }
  }

  @Override
  public void pointerMoved(int id, double x, double y) {
    boolean onSurface = surface.contains(x, y);
    add(() -> devices.pointers.move(id, x, y, onSurface, true));
  }

  @Override
  public void pointerPlaced(int id, double x, double y) {
    boolean onSurface = surface.contains(x, y);
    add(() -> devices.pointers.move(id, x, y, onSurface, false));
  }

  @Override
  public void pointerButton(int id, PointerButton button, boolean down) {
    add(() -> devices.pointers.button(id, button, down));
  }

  @Override
  public void pointerLeft(int id) {
    add(() -> devices.pointers.leave(id));
  }

  @Override
  public void pointerCancelled(int id) {
    add(() -> devices.pointers.cancel(id));
  }

  @Override
  public void wheel(double x, double y) {
    add(() -> devices.turnWheel(x, y));
  }

  @Override
  public void resized(int width, int height, double displayScale) {
    surface.resize(width, height, displayScale);
    // Pointers take their new places in the model.
    add(() -> {});
  }

  @Override
  public void edgesCovered(int left, int top, int right, int bottom) {
    surface.coveredLeft = left;
    surface.coveredTop = top;
    surface.coveredRight = right;
    surface.coveredBottom = bottom;
  }

  @Override
  public void focused(boolean focused) {
    surface.focused = focused;
    add(() -> devices.focus(focused));
  }

  @Override
  public void minimized(boolean minimized) {
    surface.minimized = minimized;
  }

  @Override
  public void closeRequested() {
    surface.closeRequested = true;
  }

  private void add(Runnable change) {
    if (waiting.size() == MOST_WAITING) {
      waiting.remove().change.run();
    }
    waiting.add(new Event(change, surface));
    movedAxes = 0;
  }

  private final class PadEvents implements GamepadEvents {
    private int movedPad;

    @Override
    public void connected(int id, String name, GamepadKind kind, String serial) {
      add(() -> devices.gamepads.connected(id, name, kind, serial));
    }

    @Override
    public void disconnected(int id) {
      add(() -> devices.gamepads.disconnected(id));
    }

    @Override
    public void button(int id, GamepadButton button, boolean down) {
      add(() -> devices.gamepads.button(id, button, down));
    }

    /** A stick's two axes are one movement: half of it would point the wrong way. */
    @Override
    public void axis(int id, GamepadAxis axis, double value) {
      int bit = 1 << axis.ordinal();
      int joined = id == movedPad && (movedAxes & bit) == 0 ? movedAxes : 0;
      if (joined != 0) {
        waiting.getLast().joinsNext = true;
      }
      add(() -> devices.gamepads.axis(id, axis, value));
      movedAxes = joined | bit;
      movedPad = id;
    }
  }
}
