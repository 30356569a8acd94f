package kinora.bench.web;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinora.bench.harness.Build;
import kinora.bench.harness.Command;

/** Compiles the {@link FlockGame} for the browser, as a game is. */
final class KinoraSite {
  private static final String LIBRARIES =
      "(kinora-engine-(shader|api|core|assets|loop)|joml|commons-codec|jackson-core)-.*";

  private KinoraSite() {}

  /** Returns the site's folder, which is made inside another. */
  static Path write(Build build, Path parent) throws IOException {
    Path folder = parent.resolve("kinora");
    Command.ofJdk("java")
        .with(
            "-Xss16m",
            "-XX:+UseParallelGC",
            "-cp",
            compilerClassPath(build),
            "kinora.web.compiler.Main")
        .with(
            "classPath=" + gameClassPath(build),
            "main=" + FlockGame.class.getName(),
            "out=" + folder)
        .run();
    return folder;
  }

  /** The compiler stays off the benchmarks' own class path, where its backend would be found. */
  private static String compilerClassPath(Build build) throws IOException {
    Command.of("mvn", "-q", "-B", "-f", build.root().resolve("pom.xml"), "-pl", "tools", "-am")
        .with("package", "-Dmaven.test.skip")
        .run();
    Path target = build.root().resolve("tools/target");
    return target.resolve("classes")
        + File.pathSeparator
        + target.resolve("libraries")
        + File.separator
        + "*";
  }

  private static String gameClassPath(Build build) throws IOException {
    try (Stream<Path> jars = Files.list(build.modules())) {
      return Stream.concat(
              Stream.of(build.root().resolve("bench/target/classes")),
              jars.filter(jar -> jar.getFileName().toString().matches(LIBRARIES)).sorted())
          .map(Path::toString)
          .collect(Collectors.joining(File.pathSeparator));
    }
  }
}
