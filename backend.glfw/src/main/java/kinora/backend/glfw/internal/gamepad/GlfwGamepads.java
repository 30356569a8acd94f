package kinora.backend.glfw.internal.gamepad;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_X;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadName;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadState;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import kinora.backend.glfw.internal.window.Glfw;
import kinora.engine.api.Host;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.internal.hosting.GamepadService;
import kinora.engine.api.internal.hosting.GamepadService.GamepadEvents;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWGamepadState;

/**
 * Gamepads through GLFW. Only on macOS do they need a GLFW window; elsewhere any backend has them.
 */
public final class GlfwGamepads implements GamepadService {
  /** In the order of GLFW's numbers. */
  private static final List<GamepadButton> BUTTONS =
      List.of(
          GamepadButton.SOUTH,
          GamepadButton.EAST,
          GamepadButton.WEST,
          GamepadButton.NORTH,
          GamepadButton.LEFT_BUMPER,
          GamepadButton.RIGHT_BUMPER,
          GamepadButton.BACK,
          GamepadButton.START,
          GamepadButton.GUIDE,
          GamepadButton.LEFT_STICK,
          GamepadButton.RIGHT_STICK,
          GamepadButton.DPAD_UP,
          GamepadButton.DPAD_RIGHT,
          GamepadButton.DPAD_DOWN,
          GamepadButton.DPAD_LEFT);

  private final Supplier<Joysticks> opener;
  private final boolean[] connected = new boolean[GLFW_JOYSTICK_LAST + 1];
  private final Triggers[] triggers = new Triggers[connected.length];
  private @Nullable Joysticks joysticks;
  private @Nullable GLFWGamepadState state;

  private record Triggers(Trigger left, Trigger right) {}

  /**
   * GLFW's triggers run from -1 to 1. One that the pad lacks, or that its driver has yet to hear
   * from, reads exactly 0, which means half way only once it has read something else.
   */
  private static final class Trigger {
    private boolean exists;

    double travel(float axis) {
      exists |= axis != 0;
      return exists ? (axis + 1.0) / 2 : 0;
    }
  }

  /** Called by {@link java.util.ServiceLoader}. It loads nothing. */
  public GlfwGamepads() {
    this(GlfwJoysticks::new);
  }

  GlfwGamepads(Supplier<Joysticks> opener) {
    this.opener = opener;
  }

  @Override
  public void start(Host host) {
    open();
  }

  void open() {
    joysticks = opener.get();
    state = GLFWGamepadState.create();
  }

  /** A pad's id is its slot, which it keeps for as long as it stays plugged in. */
  @Override
  public void poll(GamepadEvents events) {
    Glfw.onItsThread(() -> read(events));
  }

  private void read(GamepadEvents events) {
    if (joysticks == null || state == null) {
      return;
    }
    joysticks.refresh();
    for (int slot = 0; slot < connected.length; slot++) {
      boolean present = joysticks.read(slot, state);
      if (present && !connected[slot]) {
        events.connected(slot, joysticks.name(slot));
        triggers[slot] = new Triggers(new Trigger(), new Trigger());
      } else if (!present && connected[slot]) {
        events.disconnected(slot);
      }
      connected[slot] = present;
      if (present) {
        report(slot, state, events);
      }
    }
  }

  @Override
  public void close() {
    if (joysticks != null) {
      joysticks.close();
      joysticks = null;
    }
  }

  /** GLFW's sticks point down. */
  private void report(int id, GLFWGamepadState state, GamepadEvents events) {
    for (int i = 0; i < BUTTONS.size(); i++) {
      events.button(id, BUTTONS.get(i), state.buttons(i) == GLFW_PRESS);
    }
    events.axis(id, GamepadAxis.LEFT_X, state.axes(GLFW_GAMEPAD_AXIS_LEFT_X));
    events.axis(id, GamepadAxis.LEFT_Y, 0 - state.axes(GLFW_GAMEPAD_AXIS_LEFT_Y));
    events.axis(id, GamepadAxis.RIGHT_X, state.axes(GLFW_GAMEPAD_AXIS_RIGHT_X));
    events.axis(id, GamepadAxis.RIGHT_Y, 0 - state.axes(GLFW_GAMEPAD_AXIS_RIGHT_Y));
    double left = triggers[id].left.travel(state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER));
    double right = triggers[id].right.travel(state.axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER));
    events.axis(id, GamepadAxis.LEFT_TRIGGER, left);
    events.axis(id, GamepadAxis.RIGHT_TRIGGER, right);
  }

  /** Joysticks as GLFW finds them, mapped by the controller database that it carries. */
  private static final class GlfwJoysticks implements Joysticks {
    private final Glfw glfw = Glfw.open();

    @Override
    public void refresh() {
      Glfw.pollUnlessAWindowDoes();
    }

    @Override
    public boolean read(int slot, GLFWGamepadState state) {
      return glfwGetGamepadState(slot, state);
    }

    @Override
    public String name(int slot) {
      return Objects.requireNonNullElse(glfwGetGamepadName(slot), "Gamepad");
    }

    @Override
    public void close() {
      Glfw.onItsThread(glfw::close);
    }
  }
}
