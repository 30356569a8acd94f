package kinora.conformance.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Command lines for JVMs that run the packaged engine on the module path, as a player's does. */
public final class Jvm {
  public static final Path ROOT = Path.of(System.getProperty("kinora.test.root"));
  public static final Path MODULES = ROOT.resolve("examples/target/modules");

  private Jvm() {}

  /** Returns the jars of a default build. */
  public static List<Path> jars() {
    try (Stream<Path> files = Files.list(MODULES)) {
      return files
          .filter(jar -> !jar.getFileName().toString().startsWith("kinora-engine-debug"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the command that runs an example, given its name and flags. */
  public static List<String> example(String... arguments) {
    List<String> command = java(jars());
    command.addAll(List.of("-m", "kinora.examples/kinora.examples.Main"));
    command.addAll(List.of(arguments));
    return command;
  }

  /** Returns the command that runs a class of the tests, with the engine on the module path. */
  public static List<String> main(Class<?> main, String... arguments) {
    return main(jars(), List.of(), main, arguments);
  }

  /** Returns the same, with other modules and with options for the JVM. */
  public static List<String> main(
      List<Path> modules, List<String> options, Class<?> main, String... arguments) {
    List<String> command = java(modules);
    command.addAll(options);
    command.addAll(List.of("--add-modules", "ALL-MODULE-PATH"));
    command.addAll(List.of("-cp", ROOT.resolve("conformance/target/test-classes").toString()));
    command.add(main.getName());
    command.addAll(List.of(arguments));
    return command;
  }

  private static List<String> java(List<Path> modules) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:+UseSerialGC");
    for (String library : List.of("lwjgl-vma", "lwjgl-opengl", "lwjgl-tinyfd")) {
      if (modules.stream().anyMatch(jar -> jar.getFileName().toString().startsWith(library))) {
        command.add("--enable-native-access=org.lwjgl,org." + library.replace('-', '.'));
      }
    }
    command.add("-p");
    command.add(
        modules.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    return command;
  }
}
