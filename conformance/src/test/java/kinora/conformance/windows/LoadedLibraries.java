package kinora.conformance.windows;

import java.util.List;
import kinora.conformance.window.EchoGame;
import org.lwjgl.system.windows.WinBase;

/** Plays a game, and then says which of the gamepad libraries are still in the process. */
public final class LoadedLibraries {
  private LoadedLibraries() {}

  public static void main(String[] args) {
    EchoGame.main(args);
    for (String library : List.of("xinput1_4", "dinput8")) {
      System.out.println(library + " " + (WinBase.GetModuleHandle(null, library) != 0));
    }
  }
}
