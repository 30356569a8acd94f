package kinora.services.gamepad.internal;

import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.sdl.SDLJoystick.*;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.sdl.SDL_VirtualJoystickDescRumbleCallback;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** A virtual joystick of SDL's, with the standard layout, plugged in until it is closed. */
final class VirtualPad implements AutoCloseable {
  /** Each setting that the motors have been given, in hexadecimal. */
  final List<String> motors = new CopyOnWriteArrayList<>();

  private final SDL_VirtualJoystickDescRumbleCallback onRumble =
      SDL_VirtualJoystickDescRumbleCallback.create(
          (unused, strong, weak) -> motors.add("%x %x".formatted(strong, weak)));
  private final int device;
  private long joystick;

  VirtualPad(String name) {
    this(name, 0, 0, 6);
  }

  VirtualPad(String name, int vendor, int product, int axes) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var description =
          SDL_VirtualJoystickDesc.calloc(stack)
              .version(SDL_VirtualJoystickDesc.SIZEOF)
              .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
              .vendor_id((short) vendor)
              .product_id((short) product)
              .naxes((short) axes)
              .nbuttons((short) 15)
              .name(stack.UTF8(name))
              .Rumble(onRumble);
      // LWJGL's own method insists on fields that are optional.
      device = JNI.invokePI(description.address(), Functions.AttachVirtualJoystick);
    }
    joystick = SDL_OpenJoystick(device);
    assertNotEquals(0, joystick, SDLError::SDL_GetError);
  }

  void button(int code, boolean down) {
    assertTrue(SDL_SetJoystickVirtualButton(joystick, code, down));
  }

  void axis(int code, int value) {
    assertTrue(SDL_SetJoystickVirtualAxis(joystick, code, (short) value));
  }

  @Override
  public void close() {
    if (joystick != 0) {
      SDL_CloseJoystick(joystick);
      joystick = 0;
      assertTrue(SDL_DetachVirtualJoystick(device));
      onRumble.free();
    }
  }
}
