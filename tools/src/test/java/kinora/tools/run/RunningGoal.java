package kinora.tools.run;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The goal in a process of its own, whose output the game shares. */
final class RunningGoal implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 90;

  final Process process;
  private final BufferedReader output;
  private final List<String> lines = new ArrayList<>();

  RunningGoal(Path base, List<String> settings) throws IOException {
    List<String> command = new ArrayList<>(List.of(jdk("java"), "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "kinora.tools.Main"));
    command.addAll(List.of("run", "base=" + base));
    command.addAll(settings);
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    output = process.inputReader();
    var unused =
        process
            .onExit()
            .completeOnTimeout(process, PATIENCE_SECONDS, TimeUnit.SECONDS)
            .thenRun(() -> process.toHandle().destroy());
  }

  static String jdk(String program) {
    return Path.of(System.getProperty("java.home"), "bin", program).toString();
  }

  /** Reads until each text has been in a line, and returns the lines read. */
  List<String> await(String... texts) throws IOException {
    int first = lines.size();
    List<String> missing = new ArrayList<>(List.of(texts));
    while (!missing.isEmpty()) {
      String line = output.readLine();
      assertTrue(line != null, () -> "No " + missing + " in:\n" + String.join("\n", lines));
      lines.add(line);
      missing.removeIf(line::contains);
    }
    return List.copyOf(lines.subList(first, lines.size()));
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
