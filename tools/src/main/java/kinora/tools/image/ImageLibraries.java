package kinora.tools.image;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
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
  private final GameModules found;
  private final Map<Path, ModuleDescriptor> modules = new LinkedHashMap<>();
  private final List<Path> classPath;
  private final boolean linked;

  ImageLibraries(GameProject game) {
    this.game = game;
    found = new GameModules(game);
    Set<String> required = new HashSet<>();
    found.byPath().values().forEach(module -> needs(module).forEach(required::add));
    if (found.mainModule().isPresent()) {
      modules.putAll(found.byPath());
      modules.values().removeIf(each -> each.isAutomatic() && !required.contains(each.name()));
    }
    classPath = game.classPath().stream().filter(entry -> !modules.containsKey(entry)).toList();
    linked = modules.values().stream().noneMatch(ModuleDescriptor::isAutomatic);
  }

  private static Stream<String> needs(ModuleDescriptor module) {
    return module.requires().stream()
        .filter(requires -> !requires.modifiers().contains(Requires.Modifier.STATIC))
        .map(Requires::name);
  }

  /** Links the runtime, copies what is not linked, and returns how to start the game. */
  JavaCommand install(TargetJdk jdk, Path runtime, Path app, Path scratch) throws IOException {
    List<Path> modulePath = new ArrayList<>();
    for (Path module : modules.keySet()) {
      modulePath.add(
          LibraryJar.of(module).isNatives() ? NativeLibraries.move(module, app, scratch) : module);
    }
    jdk.link(linked ? modulePath : List.of(), roots(jdk), runtime);
    List<Path> plain = new ArrayList<>();
    for (Path entry : classPath) {
      plain.add(
          LibraryJar.of(entry).isNatives() ? NativeLibraries.move(entry, app, scratch) : entry);
    }
    return new JavaCommand(
        options(),
        linked ? List.of() : copy(modulePath, app, "modules"),
        copy(plain, app, "classes"),
        found.mainModule(),
        game.mainClass());
  }

  private List<String> roots(TargetJdk jdk) {
    Set<String> roots = new TreeSet<>(SERVICES);
    if (!linked || !classPath.isEmpty()) {
      roots.addAll(GENERAL);
    }
    found.byPath().values().forEach(module -> needs(module).forEach(roots::add));
    roots.removeIf(name -> !jdk.has(name));
    if (linked) {
      modules.values().forEach(module -> roots.add(module.name()));
    }
    return List.copyOf(roots);
  }

  private List<String> options() {
    if (modules.isEmpty()) {
      return found.classPathOptions();
    }
    List<String> options = new ArrayList<>(found.nativeAccess());
    if (!linked || !classPath.isEmpty()) {
      options.add("--add-modules=ALL-DEFAULT,ALL-MODULE-PATH");
      options.add("--enable-native-access=ALL-UNNAMED");
    }
    return options;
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
