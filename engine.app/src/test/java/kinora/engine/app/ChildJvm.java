package kinora.engine.app;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The command for a JVM on the tests' class path. */
public final class ChildJvm {
  private final List<String> shell = new ArrayList<>();
  private final List<String> options =
      new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
  private final List<String> program = new ArrayList<>();

  private ChildJvm() {}

  public static ChildJvm of(Class<?> main, Object... arguments) {
    var child = new ChildJvm();
    child.program.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    Stream.of(arguments).forEach(argument -> child.program.add(argument.toString()));
    return child;
  }

  public ChildJvm withOption(String option) {
    options.add(option);
    return this;
  }

  /** Has a shell run a line first, with some words as {@code $0}. */
  public ChildJvm after(String line, Object zero) {
    shell.addAll(List.of("sh", "-c", line + "; exec \"$@\"", zero.toString()));
    return this;
  }

  public ChildJvm after(String line) {
    return after(line, "sh");
  }

  public Process start() {
    List<String> command = new ArrayList<>(shell);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(program);
    try {
      return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs it to its end, and returns what it printed. */
  public List<String> lines() {
    Process process = start();
    try (BufferedReader out = process.inputReader()) {
      List<String> lines = out.lines().toList();
      process.onExit().join();
      return lines;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
