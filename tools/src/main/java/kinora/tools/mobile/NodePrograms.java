package kinora.tools.mobile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.tools.project.GoalFailure;
import kinora.tools.project.GoalLog;
import kinora.tools.project.Programs;

/** Runs the {@code node} and {@code npm} of the PATH. What they print is shown if they fail. */
final class NodePrograms {
  private static final int OLDEST = 24;
  private static final Pattern VERSION = Pattern.compile("(?m)^v(\\d{1,6})\\.\\S*");
  private static final String NPM =
      System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";

  private final GoalLog log;

  private NodePrograms(GoalLog log) {
    this.log = log;
  }

  /** Fails if Node is missing, or too old for Capacitor. */
  static NodePrograms find(GoalLog log) throws InterruptedException {
    var programs = new NodePrograms(log);
    List<String> lines = new ArrayList<>();
    run(new ProcessBuilder("node", "--version"), lines);
    Matcher version = VERSION.matcher(String.join("\n", lines));
    if (!version.find()) {
      throw needed("'node --version' printed " + lines);
    }
    if (Integer.parseInt(version.group(1)) < OLDEST) {
      throw needed("the node on the PATH is " + version.group());
    }
    return programs;
  }

  void npm(Path folder, List<String> arguments, String failure) throws InterruptedException {
    run(NPM, folder, arguments, failure);
  }

  void node(Path folder, List<String> arguments, String failure) throws InterruptedException {
    run("node", folder, arguments, failure);
  }

  private void run(String program, Path folder, List<String> arguments, String failure)
      throws InterruptedException {
    List<String> words = new ArrayList<>(List.of(program));
    words.addAll(arguments);
    var command = new ProcessBuilder(words).directory(folder.toFile());
    command.environment().put("CAP_TELEMETRY_DISABLED", "1");
    List<String> lines = new ArrayList<>();
    if (run(command, lines) != 0) {
      lines.forEach(log::error);
      throw new GoalFailure(failure);
    }
  }

  private static int run(ProcessBuilder command, List<String> lines) throws InterruptedException {
    try {
      return Programs.run(command, lines::add);
    } catch (IOException e) {
      throw needed("no " + command.command().get(0) + " on the PATH could be run");
    }
  }

  private static GoalFailure needed(String problem) {
    return new GoalFailure(
        "Building for phones needs Node.js %d or later, with npm, but %s. Install it from"
                .formatted(OLDEST, problem)
            + " https://nodejs.org, and open a new terminal.");
  }
}
