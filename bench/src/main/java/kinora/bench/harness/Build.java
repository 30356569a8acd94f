package kinora.bench.harness;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One version of the engine, built: this tree's or the last release's.
 *
 * @param name what the table calls it
 * @param root this tree, which has the benchmarks' source
 * @param home the folder with the version's own {@code run} and its modules
 */
public record Build(String name, Path root, Path home) {
  /** The name of this tree's side, and of the JMH method that times the engine. */
  public static final String OURS = "kinora";

  static final String MODULES = "examples/target/modules";

  private static final String CLASS_PATH = System.getProperty("java.class.path");

  public static Build ours(Path root) {
    return new Build(OURS, root, root);
  }

  public boolean isRelease() {
    return !name.equals(OURS);
  }

  public Path modules() {
    return home.resolve(MODULES);
  }

  /**
   * Compiles today's source of a benchmark, and of what it uses, against a release. A release's
   * source compiles against later ones, but nothing is promised of its class files.
   */
  public void compile(String className) throws IOException, CannotRun {
    if (!isRelease()) {
      return;
    }
    Path sources = root.resolve("bench/src/main/java");
    String path = className.replace('.', '/');
    if (newest(sources) > newest(classes())) {
      Scratch.delete(classes());
    }
    if (Files.exists(classes().resolve(path + ".class"))) {
      return;
    }
    String libraries =
        jars(modules()) + File.pathSeparator + jars(root.resolve("bench/target/peers"));
    try {
      Command.ofJdk("javac")
          .with("-J-XX:TieredStopAtLevel=1", "--release", 17, "-encoding", "UTF-8", "-proc:none")
          .with("-cp", libraries, "-sourcepath", sources, "-d", classes())
          .with(sources.resolve(path + ".java"))
          .run();
    } catch (IOException e) {
      String error =
          String.valueOf(e.getMessage())
              .lines()
              .filter(line -> line.contains(": error: "))
              .findFirst()
              .orElseThrow(() -> e);
      throw new CannotRun(error.replace(sources + File.separator, ""));
    }
  }

  /** Returns the command that runs a compiled class in a JVM like this one, on this build. */
  public Command java(Class<?> main, String... jvmOptions) {
    return Command.ofJdk("java")
        .with(jvmOptions().toArray())
        .with((Object[]) jvmOptions)
        .with("-cp", classPath(), main.getName());
  }

  /** Returns this JVM's options, with this build as the module path. */
  List<String> jvmOptions() {
    List<String> options =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    options.removeIf(option -> option.startsWith("--module-path"));
    options.add("--module-path=" + modules());
    return options;
  }

  /** JMH's generated loops name no method of the engine, so both builds share this tree's. */
  String classPath() {
    return isRelease() ? classes() + File.pathSeparator + CLASS_PATH : CLASS_PATH;
  }

  private Path classes() {
    return home.resolve("bench/classes");
  }

  private static String jars(Path folder) {
    return folder + File.separator + "*";
  }

  private static long newest(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return 0;
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.mapToLong(file -> file.toFile().lastModified()).max().orElse(0);
    }
  }
}
