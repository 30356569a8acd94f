package kinora.tools.image;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Runs a JVM for a short while, in a scratch folder that is also its home, so that a game cannot
 * touch its author's saves.
 */
record ImageJvm(Path home, Path scratch) {
  private static final int PATIENCE_SECONDS = 60;

  record Outcome(boolean ended, boolean succeeded, String output) {}

  Outcome run(List<String> arguments) throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(List.of(home.resolve("bin/java").toString()));
    all.addAll(List.of("-XX:TieredStopAtLevel=1", "-Djava.awt.headless=true", "-Duser.home=."));
    all.addAll(arguments);
    Path log = scratch.resolve("java.log");
    var command = new ProcessBuilder(all).directory(scratch.toFile());
    for (String variable : List.of("HOME", "APPDATA", "XDG_DATA_HOME")) {
      command.environment().put(variable, scratch.toString());
    }
    Process process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    boolean ended;
    try {
      ended = process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } finally {
      process.destroyForcibly().waitFor();
    }
    String output =
        new String(Files.readAllBytes(log), Charset.forName(System.getProperty("native.encoding")));
    List<String> lines =
        output.lines().filter(line -> !line.contains("incubator")).limit(8).toList();
    return new Outcome(ended, ended && process.exitValue() == 0, String.join("\n", lines));
  }
}
