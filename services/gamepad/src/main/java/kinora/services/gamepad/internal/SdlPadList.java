package kinora.services.gamepad.internal;

import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepads;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_UpdateGamepads;
import static org.lwjgl.sdl.SDLStdinc.SDL_free;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import kinora.engine.api.internal.hosting.GamepadService.GamepadEvents;
import kinora.engine.api.internal.hosting.GamepadSlots;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;

/** The pads that are plugged in. The thread that makes this is the only one to use it. */
final class SdlPadList implements AutoCloseable {
  /** The end of the range of event types that SDL keeps for joysticks and gamepads. */
  private static final int LAST_PAD_EVENT = 0x6FF;

  private final Consumer<Consumer<GamepadEvents>> changes;
  private final GamepadSlots slots = new GamepadSlots();
  private final List<SdlPad> pads = new ArrayList<>();

  /** SDL's numbers for what the last update found. It never gives one out twice. */
  private int[] devices = {};

  /** Starts SDL, and takes where to put the changes that the frame thread is to hear. */
  SdlPadList(Consumer<Consumer<GamepadEvents>> changes) {
    this.changes = changes;
    Sdl.start();
  }

  boolean isEmpty() {
    return pads.isEmpty();
  }

  /** Notices what was plugged out and in, reads each pad, and ends the rumbles that are due. */
  void update() {
    SDL_UpdateGamepads();
    // States are read instead, so nobody else would take these from the queue.
    SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_JOYSTICK_AXIS_MOTION, LAST_PAD_EVENT);
    int[] present = listDevices();
    if (!Arrays.equals(present, devices)) {
      for (SdlPad pad : List.copyOf(pads)) {
        if (!contains(present, pad.device)) {
          remove(pad);
        }
      }
      for (int device : present) {
        if (!contains(devices, device)) {
          add(device);
        }
      }
      devices = present;
    }
    pads.forEach(SdlPad::read);
  }

  void rumble(int id, double strong, double weak, double seconds) {
    for (SdlPad pad : pads) {
      if (pad.id == id) {
        pad.rumble(strong, weak, seconds);
      }
    }
  }

  @Override
  public void close() {
    List.copyOf(pads).forEach(this::remove);
    Sdl.stop();
  }

  private void add(int device) {
    long handle = SDL_OpenGamepad(device);
    if (handle == 0) {
      System.getLogger("kinora.gamepad")
          .log(System.Logger.Level.INFO, "A gamepad cannot be opened: " + SDLError.SDL_GetError());
    } else {
      pads.add(new SdlPad(device, handle, slots, changes));
    }
  }

  private void remove(SdlPad pad) {
    pads.remove(pad);
    slots.vacate(pad.id);
    pad.close();
  }

  private int[] listDevices() {
    IntBuffer list = SDL_GetGamepads();
    if (list == null) {
      return devices;
    }
    int[] found = new int[list.remaining()];
    list.get(0, found);
    SDL_free(list);
    return found;
  }

  private static boolean contains(int[] devices, int device) {
    return Arrays.stream(devices).anyMatch(other -> other == device);
  }
}
