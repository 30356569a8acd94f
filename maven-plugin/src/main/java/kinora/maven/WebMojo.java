package kinora.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Builds the game for a browser: a folder of static files, and a zip of it. */
@Mojo(name = "web", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class WebMojo extends AbstractMojo {
  private static final String WARNING = "Warning: ";

  /** The class with the game's {@code main}. A module's name and a slash may come first. */
  @Parameter(property = "game.main", required = true)
  private String main;

  /** The page's title while the game loads, and the start of the zip's name. */
  @Parameter(property = "game.name", defaultValue = "${project.artifactId}")
  private String name;

  /** The portal whose SDK the game talks to: default, playgama or youtube. */
  @Parameter(property = "kinora.portal", defaultValue = "default")
  private String portal;

  /**
   * Files and folders of the project, besides its resources, that the game reads by their paths.
   */
  @Parameter private List<String> files = List.of();

  /** Globs of the files that are fetched only when the game asks, such as assets/music/**. */
  @Parameter private List<String> deferred = List.of();

  /** Whether to serve the game to this machine once it is built, until Maven is stopped. */
  @Parameter(property = "kinora.serve")
  private boolean serve;

  /** The port to serve on. Saves belong to an address, so they last only while it stays. */
  @Parameter(property = "kinora.port", defaultValue = "8417")
  private int port;

  /** Whether to keep the names of methods, for the browser's stack traces and profiler. */
  @Parameter(property = "gameDebug")
  private boolean debug;

  @Parameter(defaultValue = "${project.basedir}", readonly = true)
  private File base;

  @Parameter(defaultValue = "${project.build.directory}", readonly = true)
  private File target;

  @Parameter(defaultValue = "${project.runtimeClasspathElements}", readonly = true)
  private List<String> classPath;

  @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
  private List<Artifact> tools;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    try {
      compile();
    } catch (IOException | InterruptedException e) {
      throw new MojoExecutionException("Cannot run the compiler: " + e, e);
    }
  }

  /** The compiler has a JVM of its own, since it needs a deep stack and a plain class path. */
  private void compile() throws IOException, InterruptedException, MojoFailureException {
    // In a file, because two class paths can be too long for a command on Windows.
    Path arguments = Files.createDirectories(target.toPath()).resolve("kinora-web.args");
    Files.write(
        arguments,
        arguments().stream().map(WebMojo::quoted).toList(),
        Charset.forName(System.getProperty("native.encoding")));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process = new ProcessBuilder(java, "@" + arguments).redirectErrorStream(true).start();
    var stop = new Thread(process::destroy);
    Runtime.getRuntime().addShutdownHook(stop);
    try (BufferedReader output = process.inputReader()) {
      output.lines().forEach(this::log);
    }
    int status = process.waitFor();
    Runtime.getRuntime().removeShutdownHook(stop);
    if (status != 0) {
      throw new MojoFailureException("The game was not built for a browser; the reasons are above");
    }
  }

  private List<String> arguments() {
    String toolPath =
        tools.stream()
            .map(tool -> tool.getFile().getPath())
            .collect(Collectors.joining(File.pathSeparator));
    List<String> all =
        new ArrayList<>(
            List.of("-Xss16m", "-XX:+UseParallelGC", "-cp", toolPath, "kinora.web.compiler.Main"));
    all.add("classPath=" + String.join(File.pathSeparator, classPath));
    all.add("main=" + main.substring(main.indexOf('/') + 1));
    all.add("title=" + URLEncoder.encode(name, UTF_8));
    all.add("portal=" + portal);
    all.add("base=" + base);
    all.add("files=" + String.join(File.pathSeparator, files));
    all.add("deferred=" + String.join(File.pathSeparator, deferred));
    all.add("debug=" + debug);
    all.add("out=" + new File(target, "web"));
    all.add("zip=" + new File(target, name.replaceAll("[^\\w.-]+", "_") + "-web.zip"));
    if (serve) {
      all.add("serve=" + port);
    }
    return all;
  }

  private void log(String line) {
    if (line.startsWith(WARNING)) {
      getLog().warn(line.substring(WARNING.length()));
    } else if (line.startsWith("Wrote ") || line.startsWith("Play at ")) {
      getLog().info(line);
    } else {
      getLog().error(line);
    }
  }

  private static String quoted(String argument) {
    return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
