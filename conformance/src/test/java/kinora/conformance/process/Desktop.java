package kinora.conformance.process;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** A private X server with a window manager. Nothing here touches the user's own display. */
public final class Desktop implements AutoCloseable {
  public static final int WIDTH = 1280;
  public static final int HEIGHT = 900;

  private final List<Child> children = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>();

  private Desktop() {}

  /**
   * Starts one, or skips the test if a program is missing.
   *
   * @param home an empty folder for the settings and caches of its programs
   */
  public static Desktop start(Path home) {
    Child.assumeInstalled(
        "Xvfb", "openbox", "xdotool", "wmctrl", "xclip", "xprop", "xev", "setxkbmap", "import");
    var desktop = new Desktop();
    try {
      desktop.open(home);
      return desktop;
    } catch (RuntimeException | Error e) {
      desktop.close();
      throw e;
    }
  }

  private void open(Path home) {
    for (String variable : List.of("XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")) {
      environment.put(variable, home.toString());
    }
    environment.put("LC_ALL", "C.UTF-8");
    environment.put("XDG_SESSION_TYPE", "x11");
    String screen = WIDTH + "x" + HEIGHT + "x24";
    // With -displayfd the server takes a free number, and prints it when it is ready.
    List<String> said =
        launch("Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset")
            .await("[0-9]+");
    environment.put("DISPLAY", ":" + said.get(said.size() - 1));
    launch("openbox", "--sm-disable", "--startup", "echo ready").await("ready");
  }

  /** Starts a program on this display. It is ended when the display is, at the latest. */
  public Child launch(String... command) {
    return launch(Map.of(), List.of(command));
  }

  /** Starts a program on this display, with more variables. */
  public Child launch(Map<String, String> variables, List<String> command) {
    Map<String, String> all = new HashMap<>(environment);
    all.putAll(variables);
    Child child = Child.start(all, command);
    children.add(child);
    return child;
  }

  /** Runs a program on this display to its successful end, and returns its output. */
  public String run(String... command) {
    return launch(command).awaitSuccess();
  }

  /** Runs xdotool with the words of a script, formatted with the values. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  public String xdotool(String script, Object... values) {
    return run(("xdotool " + String.format(Locale.ROOT, script, values)).split(" ", -1));
  }

  /** Waits for a visible window whose title matches a regular expression, and returns its id. */
  public String window(String title) {
    Child search =
        launch("xdotool", "search", "--sync", "--onlyvisible", "--limit", "1", "--name", title);
    // It fails if any window closes while it looks.
    return search.awaitExit() != 0 && search.output().contains("BadWindow")
        ? window(title)
        : search.awaitSuccess();
  }

  /** Returns the colour on the screen at a pixel of a window, as {@code 0xRRGGBB}. */
  public int pixel(String window, int x, int y) {
    String crop = "1x1+" + x + "+" + y;
    String text =
        run("import", "-silent", "-window", window, "-crop", crop, "-depth", "8", "txt:-");
    int hash = text.lastIndexOf('#');
    return Integer.parseInt(text.substring(hash + 1, hash + 7), 16);
  }

  /**
   * Asks again and again until the answer is the expected one, for what settles in its own time.
   */
  public static <T> void eventually(T expected, Supplier<T> actual) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
    for (T found = actual.get(); !expected.equals(found); found = actual.get()) {
      if (System.nanoTime() - deadline > 0) {
        assertEquals(expected, found);
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
    }
  }

  @Override
  public void close() {
    for (int i = children.size() - 1; i >= 0; i--) {
      children.get(i).close();
    }
  }
}
