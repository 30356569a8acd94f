package kinora.services.gamepad.internal;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.sdl.SDLGamepad.*;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.Consumer;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.GamepadKind;
import kinora.engine.api.internal.hosting.GamepadService.GamepadEvents;
import kinora.engine.api.internal.hosting.GamepadSlots;

/** One pad, from plugging in to unplugging. */
final class SdlPad {
  private static final GamepadButton[] BUTTONS = GamepadButton.values();
  private static final GamepadAxis[] AXES = GamepadAxis.values();
  private static final int FULL_RUMBLE = 0xFFFF;
  private static final int HALF_PULLED = Short.MAX_VALUE / 2;

  /** SDL's number for it. */
  final int device;

  /** The game's. */
  final int id;

  private final long handle;
  private final Consumer<Consumer<GamepadEvents>> changes;
  private final boolean[] held = new boolean[BUTTONS.length];
  private final boolean[] heardFrom = new boolean[AXES.length];

  // Every press is queued, but only the axes' latest values, however long a frame is in coming.
  private final AtomicIntegerArray axes = new AtomicIntegerArray(AXES.length);
  private final AtomicBoolean axesQueued = new AtomicBoolean();

  /** Takes over a pad that SDL has opened, and reports it. */
  SdlPad(int device, long handle, GamepadSlots slots, Consumer<Consumer<GamepadEvents>> changes) {
    this.device = device;
    this.handle = handle;
    this.changes = changes;
    String name = requireNonNullElse(SDL_GetGamepadName(handle), "Gamepad");
    String model = SDL_GetGamepadVendor(handle) + " " + SDL_GetGamepadProduct(handle) + " " + name;
    String serial = requireNonNullElse(SDL_GetGamepadSerial(handle), "");
    String port = requireNonNullElse(SDL_GetGamepadPath(handle), "");
    GamepadKind kind = kindOf(SDL_GetGamepadType(handle));
    id = slots.take(new GamepadSlots.Marks(model, serial, port));
    changes.accept(events -> events.connected(id, name, kind, serial));
  }

  /** Reports what has changed. */
  void read() {
    for (GamepadButton button : BUTTONS) {
      boolean down = SDL_GetGamepadButton(handle, codeOf(button));
      if (down != held[button.ordinal()]) {
        held[button.ordinal()] = down;
        changes.accept(events -> events.button(id, button, down));
      }
    }
    boolean moved = false;
    for (GamepadAxis axis : AXES) {
      int value = read(axis);
      moved |= axes.getAndSet(axis.ordinal(), value) != value;
    }
    if (moved && !axesQueued.getAndSet(true)) {
      changes.accept(this::reportAxes);
    }
  }

  void rumble(double strong, double weak, double seconds) {
    // To SDL, no milliseconds mean for ever.
    int millis = Math.max(1, (int) Math.round(seconds * 1000));
    SDL_RumbleGamepad(
        handle,
        (short) Math.round(strong * FULL_RUMBLE),
        (short) Math.round(weak * FULL_RUMBLE),
        millis);
  }

  /** Stops the motors, lets go of the pad and reports it gone. */
  void close() {
    rumble(0, 0, 0);
    SDL_CloseGamepad(handle);
    changes.accept(events -> events.disconnected(id));
  }

  /**
   * A trigger that the pad lacks, or that its driver has yet to hear from, reads exactly half way.
   * That is believed only once it has read something else.
   */
  private int read(GamepadAxis axis) {
    int value = SDL_GetGamepadAxis(handle, codeOf(axis));
    boolean trigger = axis == GamepadAxis.LEFT_TRIGGER || axis == GamepadAxis.RIGHT_TRIGGER;
    heardFrom[axis.ordinal()] |= !trigger || value != HALF_PULLED;
    return heardFrom[axis.ordinal()] ? value : 0;
  }

  /** Runs on the frame thread. SDL's sticks point down. */
  private void reportAxes(GamepadEvents events) {
    axesQueued.set(false);
    for (GamepadAxis axis : AXES) {
      double value = Math.max(-1, axes.get(axis.ordinal()) / (double) Short.MAX_VALUE);
      boolean upright = axis == GamepadAxis.LEFT_Y || axis == GamepadAxis.RIGHT_Y;
      events.axis(id, axis, upright ? 0 - value : value);
    }
  }

  private static GamepadKind kindOf(int type) {
    return switch (type) {
      case SDL_GAMEPAD_TYPE_XBOX360, SDL_GAMEPAD_TYPE_XBOXONE -> GamepadKind.XBOX;
      case SDL_GAMEPAD_TYPE_PS3, SDL_GAMEPAD_TYPE_PS4, SDL_GAMEPAD_TYPE_PS5 ->
          GamepadKind.PLAYSTATION;
      case SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_PRO,
          SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_LEFT,
          SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT,
          SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_JOYCON_PAIR ->
          GamepadKind.NINTENDO;
      default -> GamepadKind.GENERIC;
    };
  }

  private static int codeOf(GamepadButton button) {
    return switch (button) {
      case SOUTH -> SDL_GAMEPAD_BUTTON_SOUTH;
      case EAST -> SDL_GAMEPAD_BUTTON_EAST;
      case WEST -> SDL_GAMEPAD_BUTTON_WEST;
      case NORTH -> SDL_GAMEPAD_BUTTON_NORTH;
      case LEFT_BUMPER -> SDL_GAMEPAD_BUTTON_LEFT_SHOULDER;
      case RIGHT_BUMPER -> SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER;
      case BACK -> SDL_GAMEPAD_BUTTON_BACK;
      case START -> SDL_GAMEPAD_BUTTON_START;
      case GUIDE -> SDL_GAMEPAD_BUTTON_GUIDE;
      case LEFT_STICK -> SDL_GAMEPAD_BUTTON_LEFT_STICK;
      case RIGHT_STICK -> SDL_GAMEPAD_BUTTON_RIGHT_STICK;
      case DPAD_UP -> SDL_GAMEPAD_BUTTON_DPAD_UP;
      case DPAD_RIGHT -> SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
      case DPAD_DOWN -> SDL_GAMEPAD_BUTTON_DPAD_DOWN;
      case DPAD_LEFT -> SDL_GAMEPAD_BUTTON_DPAD_LEFT;
    };
  }

  private static int codeOf(GamepadAxis axis) {
    return switch (axis) {
      case LEFT_X -> SDL_GAMEPAD_AXIS_LEFTX;
      case LEFT_Y -> SDL_GAMEPAD_AXIS_LEFTY;
      case RIGHT_X -> SDL_GAMEPAD_AXIS_RIGHTX;
      case RIGHT_Y -> SDL_GAMEPAD_AXIS_RIGHTY;
      case LEFT_TRIGGER -> SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
      case RIGHT_TRIGGER -> SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
    };
  }
}
