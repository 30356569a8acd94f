package kinora.web.tests;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import kinora.web.compiler.WebBuild;
import kinora.web.compiler.link.CompiledGame;
import kinora.web.compiler.link.GameClasses;
import kinora.web.compiler.site.PageSettings;

/** Builds programs for the browser, each once. */
public final class Sites {
  public static final Path ROOT = Path.of(System.getProperty("kinora.test.root"));

  /** The folder that the tests' server serves, so every site is in a subfolder. */
  public static final Path FOLDER = ROOT.resolve("web/tests/target/sites");

  private static final Map<Class<?>, CompiledGame> COMPILED = new HashMap<>();

  private static final Map<Class<?>, Path> PLAIN = new HashMap<>();

  private Sites() {}

  /** Returns the folder of a program's site, with the default settings. It is written once. */
  public static synchronized Path of(Class<?> main) {
    String name = main.getSimpleName();
    return PLAIN.computeIfAbsent(main, any -> of(main, name, PageSettings.titled(name)));
  }

  /** Writes a site of some name. The program is compiled only the first time. */
  public static synchronized Path of(Class<?> main, String name, PageSettings settings) {
    WebBuild build = build(main);
    Path folder = FOLDER.resolve(name);
    build.write(
        COMPILED.computeIfAbsent(main, any -> build.compile(System.err::println)),
        settings,
        folder);
    return folder;
  }

  /**
   * Returns the build of a program with all of the engine's modules, and none of the tests' tools.
   */
  public static WebBuild build(Class<?> main) {
    List<Path> classPath = new ArrayList<>(List.of(home(main)));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      Path path = Path.of(entry);
      String name = path.getFileName().toString();
      String module = path.startsWith(ROOT) ? "kinora-" + ROOT.relativize(path) : name;
      if (module.matches(
          "(kinora-(?!web|engine.debug|conformance)|joml|dyn4j|commons-codec|jackson-core).*")) {
        classPath.add(path);
      }
    }
    return new WebBuild(classPath, main.getName(), Boolean.getBoolean("kinora.test.debug"));
  }

  /** Returns the bytes of a site as a server sends them, with each file compressed by itself. */
  public static long gzippedSize(Path site) throws IOException {
    var all = new ByteArrayOutputStream();
    for (String name : GameClasses.names(site)) {
      try (var out = new GZIPOutputStream(all)) {
        Files.copy(site.resolve(name), out);
      }
    }
    System.out.println(site + " is " + all.size() + " bytes gzipped");
    return all.size();
  }

  private static Path home(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }
}
