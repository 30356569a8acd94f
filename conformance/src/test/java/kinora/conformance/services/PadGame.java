package kinora.conformance.services;

import static org.lwjgl.sdl.SDLJoystick.*;

import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.loop.Game;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/**
 * Plugs a virtual pad into the SDL that the engine starts, rumbles it once it is heard, and ends in
 * mid-rumble. Its argument says how: by {@code quit}, {@code exit} or {@code throw}. Without it,
 * the game only asks for pads.
 */
public final class PadGame implements World {
  private static final String NAME = "Virtual";

  private final Host host;
  private boolean asked;
  private boolean plugged;
  private boolean heard;
  private volatile boolean shaking;

  private PadGame(Host host) {
    this.host = host;
  }

  public static void main(String[] args) {
    try {
      Game.of(PadGame::new).run(args);
    } catch (UnsupportedOperationException planned) {
      System.out.println(planned.getMessage());
    }
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(64, 48);
  }

  @Override
  public void beforeSteps() {
    if (!host.arguments().isEmpty()
        && asked
        && !plugged
        && SDLInit.SDL_WasInit(SDLInit.SDL_INIT_GAMEPAD) != 0) {
      plugged = true;
      plugIn();
    }
  }

  @Override
  public void update(double dt, Input input) {
    asked = true;
    for (Gamepad pad : input.gamepads()) {
      boolean pushed = pad.button(GamepadButton.WEST).isDown() && pad.axis(GamepadAxis.LEFT_Y) == 1;
      if (pad.name().equals(NAME) && pushed) {
        if (!heard) {
          heard = true;
          System.out.println("heard on " + host.backendName());
        }
        host.rumble(pad.id(), 1, 0.25, 600);
      }
    }
    if (shaking) {
      switch (host.arguments().get(0)) {
        case "quit" -> host.quit();
        case "exit" -> System.exit(0);
        default -> throw new UnsupportedOperationException("thrown");
      }
    }
  }

  @Override
  public Node root() {
    return Node.empty();
  }

  private void plugIn() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var pad = SDL_VirtualJoystickDesc.calloc(stack).version(SDL_VirtualJoystickDesc.SIZEOF);
      pad.type((short) SDL_JOYSTICK_TYPE_GAMEPAD).naxes((short) 6).nbuttons((short) 15);
      pad.name(stack.UTF8(NAME)).Rumble(this::setMotors);
      // LWJGL's own method insists on fields that are optional.
      long joystick =
          SDL_OpenJoystick(JNI.invokePI(pad.address(), Functions.AttachVirtualJoystick));
      SDLGamepad.SDL_UpdateGamepads(); // SDL takes an axis's first value for its rest.
      SDL_SetJoystickVirtualButton(joystick, SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, true);
      SDL_SetJoystickVirtualAxis(joystick, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, Short.MIN_VALUE);
    }
  }

  private boolean setMotors(long unused, short strong, short weak) {
    System.out.printf("motors %x %x%n", strong, weak);
    shaking = strong != 0;
    return true;
  }
}
