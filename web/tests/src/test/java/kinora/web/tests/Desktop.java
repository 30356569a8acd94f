package kinora.web.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs programs on this machine, to set beside the browser's. */
public final class Desktop {
  private Desktop() {}

  /** Runs a main class of the tests' class path on the software backend, and returns its output. */
  public static String java(Class<?> main, Object... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-Dkinora.backend=software",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName()));
    List.of(args).forEach(arg -> command.add(arg.toString()));
    return run(new ProcessBuilder(command));
  }

  /** Returns the output of a program, which must succeed. */
  public static String run(ProcessBuilder program) {
    try {
      Process process = program.redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertEquals(0, process.waitFor(), output);
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
