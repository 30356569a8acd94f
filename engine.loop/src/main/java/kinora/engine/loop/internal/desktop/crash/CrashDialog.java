package kinora.engine.loop.internal.desktop.crash;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link CrashWindow} from a JVM of its own. The game's may have no memory left, and on
 * macOS its AWT is headless once GLFW has had a window.
 */
final class CrashDialog {
  private static final int MOST_CHARACTERS = 2000;

  private CrashDialog() {}

  /** Returns when the player has closed the dialog, or at once if there is no display. */
  static void showAndWait(PackagedGame game, String reason, String note, @Nullable Path log) {
    try {
      Process process =
          new ProcessBuilder(command())
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start();
      // Unlike a command line, a pipe carries any text on any system.
      try (var out = new DataOutputStream(process.getOutputStream())) {
        String folder = log == null ? "" : String.valueOf(log.getParent());
        for (String text : List.of(game.name(), game.icon(), reason, note, folder)) {
          out.writeUTF(CrashLogs.shortened(text, MOST_CHARACTERS));
        }
        out.flush();
        process.onExit().join();
      }
    } catch (IOException | URISyntaxException | RuntimeException e) {
      System.err.println("The crash cannot be shown in a dialog: " + e);
    }
  }

  /** Shows the dialog until the player closes it, or the game's process ends. */
  public static void main(String[] args) throws IOException {
    var in = new DataInputStream(System.in);
    new CrashWindow(in.readUTF(), in.readUTF(), in.readUTF(), in.readUTF(), in.readUTF()).open();
    in.transferTo(OutputStream.nullOutputStream());
    System.exit(0);
  }

  private static List<String> command() throws URISyntaxException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:TieredStopAtLevel=1");
    command.add("-Xmx128m");
    command.add("-Dsun.java2d.d3d=false"); // The graphics driver may be what is wrong.
    command.add("-Dapple.awt.UIElement=true"); // No second icon in the Dock.
    Class<?> main = CrashDialog.class;
    URI place = main.getProtectionDomain().getCodeSource().getLocation().toURI();
    command.addAll(
        place.getScheme().equals("jrt")
            ? List.of("-m", main.getModule().getName() + "/" + main.getName())
            : List.of("-cp", Path.of(place).toString(), main.getName()));
    return command;
  }
}
