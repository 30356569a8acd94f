package kinora.services.gamepad.internal;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_Quit;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_WasInit;

import java.util.jar.JarFile;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.system.windows.WinBase;

/** Starts and stops the gamepad part of the process's one SDL, which counts its users. */
final class Sdl {
  private Sdl() {}

  /** Loads LWJGL's core. Must run before any other class of LWJGL is initialised. */
  static void loadLwjgl() {
    // Java 25 warns about the Unsafe that LWJGL would use.
    if (Configuration.MEMORY_BACKEND.get() == null && JarFile.runtimeVersion().feature() >= 25) {
      Configuration.MEMORY_BACKEND.set("ffm");
    }
    MemoryStack.stackPush().close();
  }

  static synchronized void start() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Rumble over Bluetooth puts a PlayStation pad in a mode that other programs cannot read until
    // it is switched off. This leaves it alone until the game does rumble.
    SDL_SetHint(SDL_HINT_JOYSTICK_ENHANCED_REPORTS, "auto");
    if (!SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {
      throw new IllegalStateException("SDL could not start: " + SDL_GetError());
    }
    if (Platform.get() == Platform.WINDOWS) {
      // SDL unloads these as it ends, when under Wine a thread of each may still be running.
      WinBase.LoadLibrary(null, "xinput1_4.dll");
      WinBase.LoadLibrary(null, "dinput8.dll");
    }
  }

  static synchronized void stop() {
    SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    if (SDL_WasInit(0) == 0) {
      SDL_Quit();
    }
  }
}
