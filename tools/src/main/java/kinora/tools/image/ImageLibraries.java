package kinora.tools.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import kinora.tools.project.GameModules;
import kinora.tools.project.GameProject;
import kinora.tools.project.LibraryJar;
import org.apache.commons.io.file.PathUtils;

/**
 * Puts a game's code into an image. Modules are linked into the runtime, unless one requires an
 * automatic module, which jlink refuses: then they are copied to a module path. The rest, or all of
 * a game that is not a module, is copied to a class path.
 */
final class ImageLibraries {
  /**
   * Nothing requires these, but without them the JDK behaves otherwise than on the author's desk.
   */
  private static final List<String> SERVICES =
      List.of(
          "jdk.accessibility",
          "jdk.charsets",
          "jdk.crypto.ec",
          "jdk.localedata",
          "jdk.random",
          "jdk.zipfs");

  /** What code that declares no needs may use. */
  private static final List<String> GENERAL =
      List.of(
          "java.se",
          "jdk.httpserver",
          "jdk.incubator.vector",
          "jdk.management",
          "jdk.net",
          "jdk.unsupported");

  private final GameProject game;
  private final GameModules modules;
  private final boolean linked;

  ImageLibraries(GameProject game) {
    this.game = game;
    modules = new GameModules(game);
    linked = !modules.hasAutomaticModule();
  }

  /** Links the runtime, copies what is not linked, and returns how to start the game. */
  JavaCommand install(TargetJdk jdk, Path runtime, Path app, Path scratch) throws IOException {
    List<Path> modulePath = withoutNatives(modules.modulePath(), app, scratch);
    jdk.link(linked ? modulePath : List.of(), roots(jdk), runtime);
    return new JavaCommand(
        modules.options(),
        linked ? List.of() : copy(modulePath, app, "modules"),
        copy(withoutNatives(modules.classPath(), app, scratch), app, "classes"),
        modules.mainModule(),
        game.mainClass());
  }

  private static List<Path> withoutNatives(List<Path> path, Path app, Path scratch)
      throws IOException {
    List<Path> jars = new ArrayList<>();
    for (Path jar : path) {
      jars.add(LibraryJar.of(jar).isNatives() ? NativeLibraries.move(jar, app, scratch) : jar);
    }
    return jars;
  }

  private List<String> roots(TargetJdk jdk) {
    Set<String> roots = new TreeSet<>(SERVICES);
    roots.addAll(modules.areAllDeclared() ? List.of() : GENERAL);
    roots.addAll(modules.required());
    roots.removeIf(name -> !jdk.has(name));
    roots.addAll(linked ? modules.names() : List.of());
    return List.copyOf(roots);
  }

  /** Returns the copies' paths within the folder. Two libraries may have one file name. */
  private static List<String> copy(List<Path> entries, Path app, String folder) throws IOException {
    List<String> copies = new ArrayList<>();
    for (Path entry : entries) {
      String name = folder + "/" + entry.getFileName();
      if (copies.contains(name)) {
        name = folder + "/" + copies.size() + "/" + entry.getFileName();
      }
      Path copy = app.resolve(name);
      Files.createDirectories(copy.resolveSibling(""));
      if (Files.isDirectory(entry)) {
        PathUtils.copyDirectory(entry, copy);
      } else {
        Files.copy(entry, copy);
      }
      copies.add(name);
    }
    return copies;
  }
}
