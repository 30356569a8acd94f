package kinora.engine.api.internal.hosting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.shape.Point;

/**
 * The one implementation of {@link Input}. Buttons are arrays indexed by ordinal. Snapshots share
 * the arrays and lists that they are given, so nobody may change those afterwards.
 */
public final class InputSnapshot implements Input {
  /** Nothing held and nothing attached. */
  public static final InputSnapshot NONE =
      new InputSnapshot(
          allUp(Key.values().length), KeyLetters.US, List.of(), List.of(), 0, 0, "", () -> {});

  final ButtonState[] keys;
  final KeyLetters letters;
  final List<Gamepad> gamepads;
  final Runnable onGamepadsRead;
  private final List<Pointer> pointers;
  private final double wheelX;
  private final double wheelY;
  private final String text;

  /** Empty unless this is the sum of several. */
  private final List<Input> events;

  /** Makes a snapshot. {@code onGamepadsRead} lets the gamepad service start on first use. */
  public InputSnapshot(
      ButtonState[] keys,
      KeyLetters letters,
      List<Pointer> pointers,
      List<Gamepad> gamepads,
      double wheelX,
      double wheelY,
      String text,
      Runnable onGamepadsRead) {
    this.keys = keys;
    this.letters = letters;
    this.pointers = pointers;
    this.gamepads = gamepads;
    this.wheelX = wheelX;
    this.wheelY = wheelY;
    this.text = text;
    this.onGamepadsRead = onGamepadsRead;
    events = List.of();
  }

  private InputSnapshot(InputSnapshot sum, List<Input> events) {
    keys = sum.keys;
    letters = sum.letters;
    pointers = sum.pointers;
    gamepads = sum.gamepads;
    wheelX = sum.wheelX;
    wheelY = sum.wheelY;
    text = sum.text;
    onGamepadsRead = sum.onGamepadsRead;
    this.events = events;
  }

  /** Returns the input of one step that has the events of one or more inputs, in their order. */
  public static Input join(List<Input> inputs) {
    if (inputs.size() == 1) {
      return inputs.get(0);
    }
    var events = new ArrayList<Input>(inputs.size());
    inputs.forEach(input -> events.addAll(input.inOrder()));
    return new InputSnapshot(InputSum.of(events), List.copyOf(events));
  }

  /** Returns an input's gamepads, without starting the gamepad service. */
  public static List<Gamepad> gamepadsOf(Input input) {
    return ((InputSnapshot) input).gamepads;
  }

  /** Returns an input with its wheel at rest. */
  public static Input withoutWheel(Input input) {
    return join(
        input.inOrder().stream()
            .map(InputSnapshot.class::cast)
            .<Input>map(each -> each.with(each.keys, each.pointers, each.gamepads, false, true))
            .toList());
  }

  /** Returns one event's input with other buttons, and with or without its wheel and its text. */
  public InputSnapshot with(
      ButtonState[] keys,
      List<Pointer> pointers,
      List<Gamepad> gamepads,
      boolean keepsWheel,
      boolean keepsText) {
    return new InputSnapshot(
        keys,
        letters,
        pointers,
        gamepads,
        keepsWheel ? wheelX : 0,
        keepsWheel ? wheelY : 0,
        keepsText ? text : "",
        onGamepadsRead);
  }

  /** Returns the states of so many buttons at rest. */
  public static ButtonState[] allUp(int count) {
    var states = new ButtonState[count];
    Arrays.fill(states, ButtonState.UP);
    return states;
  }

  @Override
  public ButtonState key(Key key) {
    return keys[key.ordinal()];
  }

  @Override
  public ButtonState letter(char letter) {
    return letters.state(letter, keys);
  }

  @Override
  public List<Pointer> pointers() {
    return pointers;
  }

  @Override
  public List<Gamepad> gamepads() {
    onGamepadsRead.run();
    return gamepads;
  }

  @Override
  public double wheelX() {
    return wheelX;
  }

  @Override
  public double wheelY() {
    return wheelY;
  }

  @Override
  public String text() {
    return text;
  }

  @Override
  public List<Input> inOrder() {
    return events.isEmpty() ? List.of(this) : events;
  }

  /** The one implementation of {@link Pointer}. */
  public static final class PointerSnapshot implements Pointer {
    final ButtonState[] buttons;
    private final int id;
    private final Point position;
    private final boolean moved;

    /** Makes a snapshot. */
    public PointerSnapshot(int id, Point position, boolean moved, ButtonState[] buttons) {
      this.id = id;
      this.position = position;
      this.moved = moved;
      this.buttons = buttons;
    }

    @Override
    public int id() {
      return id;
    }

    @Override
    public Point position() {
      return position;
    }

    @Override
    public boolean wasMoved() {
      return moved;
    }

    @Override
    public ButtonState button(PointerButton button) {
      return buttons[button.ordinal()];
    }

    @Override
    public boolean isHovering() {
      for (ButtonState button : buttons) {
        if (button.isDown()) {
          return false;
        }
      }
      return true;
    }
  }

  /** The one implementation of {@link Gamepad}. */
  public static final class GamepadSnapshot implements Gamepad {
    final ButtonState[] buttons;
    final double[] axes;
    private final int id;
    private final String name;
    private final boolean connected;

    /** Makes a snapshot. */
    public GamepadSnapshot(
        int id, String name, boolean connected, ButtonState[] buttons, double[] axes) {
      this.id = id;
      this.name = name;
      this.connected = connected;
      this.buttons = buttons;
      this.axes = axes;
    }

    @Override
    public int id() {
      return id;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public boolean isConnected() {
      return connected;
    }

    @Override
    public ButtonState button(GamepadButton button) {
      return buttons[button.ordinal()];
    }

    @Override
    public double axis(GamepadAxis axis) {
      return axes[axis.ordinal()];
    }
  }
}
