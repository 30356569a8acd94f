import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@code ./run} and {@code run.cmd} do: build what has changed, then play an example, compile
 * one for the browser or run the benchmarks. It runs from source, since nothing may be built yet.
 */
public final class Run {
  private static final boolean WINDOWS = File.separatorChar == '\\';
  private static final String DEBUG = "-DgameDebug";
  private static final Path ROOT = Path.of(System.getProperty("kinora.root")).normalize();
  private static final Path TARGET = ROOT.resolve("examples/target");
  private static final Path MODULES = TARGET.resolve("modules");

  private final List<String> arguments;
  private final boolean debug;

  private Run(List<String> given) {
    arguments = new ArrayList<>(given);
    debug = arguments.removeIf(DEBUG::equals);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    try {
      new Run(List.of(args)).run();
    } catch (Refusal e) {
      System.err.println(e.getMessage());
      System.exit(e.status);
    }
  }

  private void run() throws IOException, InterruptedException {
    if (Boolean.getBoolean("kinora.buildOnly")) {
      buildExamples();
    } else if (take("web")) {
      playInBrowser();
    } else if (take("bench")) {
      bench();
    } else {
      buildExamples();
      withEngine(List.of("-m", "kinora.examples/kinora.examples.Main"));
    }
  }

  private boolean take(String first) {
    return arguments.indexOf(first) == 0 && arguments.remove(first);
  }

  private void bench() throws IOException, InterruptedException {
    if (!hasDebugAsWanted() || isStale("bench/target", "kinora-bench-", Set.of())) {
      build("bench", "-Pbench");
    }
    Path target = ROOT.resolve("bench/target");
    String path = path(Stream.concat(Stream.of(target.resolve("classes")), list(target, "peers")));
    withEngine(
        List.of(
            "--add-modules=ALL-MODULE-PATH",
            "-cp",
            path,
            "-Dkinora.bench.root=" + ROOT,
            "kinora.bench.Main"));
  }

  private void withEngine(List<String> main) throws IOException, InterruptedException {
    List<String> words =
        new ArrayList<>(List.of("@" + ROOT.resolve("examples/src/build/java.options")));
    Stream.of(System.getenv().getOrDefault("KINORA_JAVA_OPTIONS", "").split("\\s+"))
        .filter(option -> !option.isEmpty())
        .forEach(words::add);
    words.addAll(List.of("-p", MODULES.toString()));
    words.addAll(main);
    words.addAll(arguments);
    java(words);
  }

  /** Compiles one example, and serves it unless it is given a folder. */
  private void playInBrowser() throws IOException, InterruptedException {
    String name = "survivors";
    Optional<String> out = Optional.empty();
    while (!arguments.isEmpty()) {
      String word = arguments.remove(0);
      if (word.equals("--out") && !arguments.isEmpty()) {
        out = Optional.of(arguments.remove(0));
      } else if (word.matches("--out=.+")) {
        out = Optional.of(word.substring("--out=".length()));
      } else if (word.startsWith("-")) {
        throw new Refusal(2, "run web takes an example and --out FOLDER, but got " + word);
      } else {
        name = word;
      }
    }
    String main = mainClass(name);
    if (isStale("tools/target", "kinora-tools-", Set.of("bench", "examples"))) {
      build("tools");
    }
    buildExamples();
    Stream<Path> libraries =
        list(TARGET, "modules").filter(jar -> !isNamed(jar, "kinora-examples-"));
    Path tools = ROOT.resolve("tools/target");
    System.err.println("Compiling " + name + " to WebAssembly...");
    java(
        List.of(
            "-cp",
            path(Stream.concat(Stream.of(tools.resolve("classes")), list(tools, "libraries"))),
            "kinora.tools.Main",
            "web",
            "build=" + TARGET.resolve("web"),
            "classPath=" + path(Stream.concat(Stream.of(TARGET.resolve("classes")), libraries)),
            "main=" + main,
            "debug=" + debug,
            "out=" + out.orElse(TARGET.resolve("web").resolve(name).toString()),
            "serve=" + out.isEmpty()));
  }

  private static String mainClass(String example) throws IOException {
    Path examples = ROOT.resolve("examples/src/main/java/kinora/examples");
    if (example.matches("[a-z]+")) {
      for (Path file : list(examples, example).filter(Files::isRegularFile).toList()) {
        if (Files.readString(file).contains("static void main")) {
          return "kinora.examples." + example + "." + name(file).replace(".java", "");
        }
      }
    }
    throw new Refusal(2, "There is no example '" + example + "'; --help lists them.");
  }

  private void buildExamples() throws IOException, InterruptedException {
    Set<String> unused = Set.of("bench", "web", "tools");
    if (!hasDebugAsWanted() || isStale("examples/target/modules", "kinora-examples-", unused)) {
      build("examples");
    }
  }

  private boolean hasDebugAsWanted() throws IOException {
    return Files.isDirectory(MODULES)
        && debug == list(TARGET, "modules").anyMatch(jar -> isNamed(jar, "kinora-engine-debug-"));
  }

  /** Returns whether a jar is missing, or older than a source outside some top folders. */
  private static boolean isStale(String folder, String prefix, Set<String> unused)
      throws IOException {
    Optional<Path> jar =
        list(ROOT, folder).filter(file -> name(file).matches(prefix + ".*\\d\\.jar")).findAny();
    Set<String> never = Set.of("conformance", "maven-plugin", "starter");
    return jar.isEmpty()
        || list(ROOT, "")
            .filter(top -> !never.contains(name(top)) && !unused.contains(name(top)))
            .anyMatch(top -> hasNewer(top.toFile(), jar.get().toFile().lastModified(), false));
  }

  /** A folder's time catches a file deleted from it. */
  private static boolean hasNewer(File file, long built, boolean inSources) {
    String name = file.getName();
    if (!inSources && List.of("target", "test", "node_modules", ".git").contains(name)) {
      return false;
    }
    if ((inSources || name.equals("pom.xml")) && file.lastModified() > built) {
      return true;
    }
    boolean sources = inSources || file.toPath().endsWith("src/main");
    File[] children = file.listFiles();
    return children != null && Stream.of(children).anyMatch(each -> hasNewer(each, built, sources));
  }

  private void build(String module, String... more) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(maven(), "-q", "-B", "package", "-am"));
    command.addAll(List.of("-Dmaven.test.skip", "-Dmaven.jar.forceCreation", "-pl", module));
    command.addAll(List.of(more));
    if (debug) {
      command.add(DEBUG);
    }
    System.err.println("Building...");
    Process maven =
        start(new ProcessBuilder(command).directory(ROOT.toFile()).redirectErrorStream(true));
    byte[] log = maven.getInputStream().readAllBytes();
    if (maven.waitFor() != 0) {
      System.err.write(log);
      throw new Refusal(1, "The build failed.");
    }
  }

  private static String maven() {
    String path = System.getenv("PATH");
    for (String folder : (path == null ? "" : path).replace("\"", "").split(File.pathSeparator)) {
      for (String name : WINDOWS ? List.of("mvn.cmd", "mvn.exe") : List.of("mvn")) {
        var program = new File(folder, name);
        if (program.isFile()) {
          return program.getAbsolutePath();
        }
      }
    }
    throw new Refusal(1, "Kinora needs Maven (mvn) on the PATH.");
  }

  /** Runs this JDK's {@code java}, and exits as it does. */
  private static void java(List<String> arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    System.exit(start(new ProcessBuilder(command).inheritIO()).waitFor());
  }

  private static Process start(ProcessBuilder command) throws IOException {
    Process process = command.start();
    Runnable stop =
        () -> {
          // On Windows this would leave a game no time to save, and Ctrl-C has reached it anyway.
          if (!WINDOWS) {
            process.destroy();
          }
          process.onExit().join();
        };
    Runtime.getRuntime().addShutdownHook(new Thread(stop));
    return process;
  }

  private static Stream<Path> list(Path parent, String folder) throws IOException {
    if (!Files.isDirectory(parent.resolve(folder))) {
      return Stream.of();
    }
    try (Stream<Path> files = Files.list(parent.resolve(folder))) {
      return files.sorted().toList().stream();
    }
  }

  private static boolean isNamed(Path file, String prefix) {
    return name(file).startsWith(prefix);
  }

  private static String name(Path file) {
    return file.getFileName().toString();
  }

  private static String path(Stream<Path> entries) {
    return entries.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  private static final class Refusal extends RuntimeException {
    final int status;

    Refusal(int status, String message) {
      super(message);
      this.status = status;
    }
  }
}
