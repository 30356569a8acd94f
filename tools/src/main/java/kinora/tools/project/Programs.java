package kinora.tools.project;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Runs other programs. */
public final class Programs {
  private Programs() {}

  /**
   * Returns a command for this JDK's {@code java}. Its arguments are put in a file, since a class
   * path can be too long for a command on Windows.
   */
  public static ProcessBuilder java(List<String> arguments, Path file) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    Charset encoding = Charset.forName(System.getProperty("native.encoding"));
    for (String argument : arguments) {
      if (!encoding.newEncoder().canEncode(argument)) {
        throw new GoalFailure(
            "Java reads a command in this system's encoding, %s, which cannot spell '%s'."
                    .formatted(encoding, argument)
                + " Use other letters, or set the system to UTF-8.");
      }
    }
    Files.write(file, arguments.stream().map(Programs::quoted).toList(), encoding);
    return new ProcessBuilder(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(), "@" + file);
  }

  /** Runs a program to its end, or until this JVM is stopped, and returns its exit status. */
  public static int run(ProcessBuilder command, Consumer<String> lines)
      throws IOException, InterruptedException {
    Process process = command.redirectErrorStream(true).start();
    var stop = new Thread(process::destroy);
    Runtime.getRuntime().addShutdownHook(stop);
    try (BufferedReader output = process.inputReader()) {
      output.lines().forEach(lines);
    }
    int status = process.waitFor();
    Runtime.getRuntime().removeShutdownHook(stop);
    return status;
  }

  /** Joins paths as a class path. */
  public static String path(List<?> entries) {
    return entries.stream().map(Object::toString).collect(Collectors.joining(File.pathSeparator));
  }

  private static String quoted(String argument) {
    return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
