package kinora.bench.launch;

import java.io.IOException;
import java.util.List;
import kinora.bench.harness.Build;
import kinora.bench.harness.Command;

/** The commands that start a build's examples. */
final class Examples {
  /** Runs the script in {@code $0} with an {@code exec} that only prints, between null bytes. */
  private static final String DRY_RUN = "exec() { printf '\\0%s' \"$@\"; exit; }; source \"$0\"";

  private Examples() {}

  /**
   * Returns the command that the build's own {@code ./run} ends in for some arguments. Whatever the
   * script does before that is done now, and so is not timed.
   */
  static Command asRunStarts(Build build, Object... arguments) throws IOException {
    String output =
        Command.of("bash", "-c", DRY_RUN, build.home().resolve("run")).with(arguments).run();
    List<String> words = List.of(output.split("\0", -1));
    return new Command(words.subList(1, words.size()));
  }

  /** Returns a command with no option for the JVM but the module path. */
  static Command plain(Build build, Object... arguments) {
    return Command.ofJdk("java")
        .with("-p", build.modules(), "-m", "kinora.examples/kinora.examples.Main")
        .with(arguments);
  }
}
