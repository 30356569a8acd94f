package kinora.tools.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import kinora.tools.project.GoalLog;

/**
 * Gives a runtime an archive of the classes that the game's launch loads, which shortens it. Only
 * the runtime itself can make one, so it must be this system's.
 */
final class ClassArchive {
  private static final int PATIENCE_SECONDS = 30;

  private final ImageLayout layout;
  private final JavaCommand command;
  private final Path scratch;

  ClassArchive(ImageLayout layout, JavaCommand command, Path scratch) {
    this.layout = layout;
    this.command = command;
    this.scratch = scratch;
  }

  /** Plays two frames with no window on each backend, and archives what they loaded. */
  void write(List<String> backends, GoalLog log) throws IOException, InterruptedException {
    Set<String> classes =
        new LinkedHashSet<>(Files.readAllLines(layout.runtime().resolve("lib/classlist")));
    boolean played = false;
    for (String backend : backends) {
      Path list = scratch.resolve(backend + ".classes");
      List<String> arguments =
          new ArrayList<>(List.of("-XX:DumpLoadedClassList=" + list.getFileName()));
      arguments.addAll(command.argumentsIn(layout.app()));
      arguments.addAll(List.of("--headless", "--frames", "2", "--backend", backend));
      // This machine may have no driver for it.
      if (java(arguments, backend)) {
        played = true;
        classes.addAll(Files.readAllLines(list));
      }
    }
    if (!played) {
      log.warn("The game did not play two frames with no window; see the logs in " + scratch);
    }
    // Each run numbers its classes afresh. Those of other class loaders cannot go without numbers.
    List<String> names =
        classes.stream()
            .filter(line -> !line.contains(" source: "))
            .map(line -> line.replaceFirst(" id: .*", ""))
            .distinct()
            .toList();
    Files.write(scratch.resolve("all.classes"), names);
    // No jar is named: an archive of its classes would be void once the image has been moved.
    List<String> dump = new ArrayList<>(command.optionsIn(layout.app()));
    dump.addAll(List.of("-Xshare:dump", "-XX:SharedClassListFile=all.classes"));
    if (command.modulePath().isEmpty()) {
      command.module().ifPresent(module -> dump.addAll(List.of("-m", module)));
    }
    if (!java(dump, "archive")) {
      log.warn(
          "The image has no class-data archive, so it starts later; see the logs in " + scratch);
    }
  }

  private boolean java(List<String> arguments, String logName)
      throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(List.of(layout.runtime().resolve("bin/java").toString()));
    all.addAll(List.of("-XX:TieredStopAtLevel=1", "-Djava.awt.headless=true"));
    all.addAll(arguments);
    Process process =
        new ProcessBuilder(all)
            .directory(scratch.toFile())
            .redirectErrorStream(true)
            .redirectOutput(scratch.resolve(logName + ".log").toFile())
            .start();
    try {
      return process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0;
    } finally {
      process.destroyForcibly().waitFor();
    }
  }
}
