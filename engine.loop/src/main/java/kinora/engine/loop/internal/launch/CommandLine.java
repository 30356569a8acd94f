package kinora.engine.loop.internal.launch;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.engine.api.scene.Image;
import kinora.engine.loop.internal.platform.LoopPlatform;
import org.jspecify.annotations.Nullable;

/** A command line, split into the engine's flags and the game's arguments. */
public final class CommandLine {
  static final String HELP =
      """
      Options:
        --backend NAME     draw with this backend, with no fallback
        --list-backends    show each backend's device, or why it cannot run
        --size WxH         the size of the window, such as 1280x720
        --headless         run with no window, in frames of 1/60 s, as fast as possible
        --frames N         stop after N frames
        --screenshot FILE  write the last frame as a PNG
        --record FILE      write a recording of the run
        --replay FILE      play a recording, and stop at the first frame that differs
        --help             show this text
      Other arguments, and all that follow --, go to the game.
      """;

  private static final Pattern SIZE = Pattern.compile("([0-9]{1,5})[xX]([0-9]{1,5})");

  @Nullable String backend;
  boolean listBackends;
  int width;
  int height;
  boolean headless;
  long frames = Long.MAX_VALUE;
  @Nullable Path screenshot;
  @Nullable Path record;
  @Nullable Path replay;
  boolean help;
  final List<String> arguments = new ArrayList<>();

  private final LoopPlatform platform;

  /** Throws {@link IllegalArgumentException}, with one line for the player, at a bad value. */
  CommandLine(LoopPlatform platform, List<String> commandLine) {
    this.platform = platform;
    Deque<String> rest = new ArrayDeque<>(commandLine);
    while (!rest.isEmpty()) {
      take(rest.pop(), rest);
    }
    if (record != null && replay != null) {
      throw new IllegalArgumentException("--record and --replay cannot be used together");
    }
  }

  /** Returns whether a command line asks for no window, whatever else is wrong with it. */
  public static boolean isHeadless(List<String> commandLine) {
    return commandLine.stream()
        .takeWhile(word -> !word.equals("--"))
        .anyMatch(word -> word.split("=", 2)[0].equals("--headless"));
  }

  private void take(String word, Deque<String> rest) {
    String flag = word.split("=", 2)[0];
    switch (flag) {
      case "--backend" -> backend = value(word, rest, "a name");
      case "--size" -> size(value(word, rest, "a size such as 1280x720"));
      case "--frames" -> frames = count(value(word, rest, "a number"));
      case "--screenshot" -> screenshot = output(flag, value(word, rest, "a file"));
      case "--record" -> record = output(flag, value(word, rest, "a file"));
      case "--replay" -> replay = path(flag, value(word, rest, "a file"));
      case "--headless" -> headless = bare(flag, word);
      case "--list-backends" -> listBackends = bare(flag, word);
      case "--help" -> help = bare(flag, word);
      default -> {
        if (word.equals("--")) {
          arguments.addAll(rest);
          rest.clear();
        } else {
          arguments.add(word);
        }
      }
    }
  }

  private static boolean bare(String flag, String word) {
    if (!word.equals(flag)) {
      throw new IllegalArgumentException(flag + " takes no value, but got \"" + word + "\"");
    }
    return true;
  }

  private static String value(String word, Deque<String> rest, String wanted) {
    String[] parts = word.split("=", 2);
    String value = "";
    if (parts.length == 2) {
      value = parts[1];
    } else if (!rest.isEmpty() && !rest.element().startsWith("--")) {
      value = rest.pop();
    }
    if (value.isEmpty()) {
      throw new IllegalArgumentException(parts[0] + " needs " + wanted);
    }
    return value;
  }

  private void size(String text) {
    Matcher match = SIZE.matcher(text);
    boolean matches = match.matches();
    width = matches ? Integer.parseInt(match.group(1)) : 0;
    height = matches ? Integer.parseInt(match.group(2)) : 0;
    if (Math.min(width, height) < 1 || Math.max(width, height) > Image.MAX_SIZE) {
      throw new IllegalArgumentException(
          "--size needs WxH with sides from 1 to %d, such as 1280x720, but got \"%s\""
              .formatted(Image.MAX_SIZE, text));
    }
  }

  private static long count(String text) {
    long count = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : 0;
    if (count < 1) {
      throw new IllegalArgumentException(
          "--frames needs a whole number of at least 1, but got \"" + text + "\"");
    }
    return count;
  }

  /** Checks now what would otherwise fail only after the whole run. */
  private Path output(String flag, String text) {
    Path file = path(flag, text);
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || platform.isFolder(file)) {
      throw new IllegalArgumentException(flag + " needs a file, but " + file + " is a folder");
    }
    if (!platform.isFolder(folder)) {
      throw new IllegalArgumentException(
          flag + " cannot write " + file + ": there is no folder " + folder);
    }
    return file;
  }

  private static Path path(String flag, String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new IllegalArgumentException(flag + " needs a file: " + e.getMessage(), e);
    }
  }
}
