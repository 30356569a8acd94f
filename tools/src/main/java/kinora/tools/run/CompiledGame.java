package kinora.tools.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import kinora.tools.project.GameProject;

/** The folders that the build compiles a game into, and copies its resources to. */
final class CompiledGame {
  private final List<Path> folders;
  private final List<Path> libraries;
  private final List<Path> resources;
  private final Set<Path> copiedResources = new HashSet<>();

  CompiledGame(GameProject game, List<Path> resources) {
    List<Path> path = game.classPath();
    folders =
        path.stream()
            .filter(entry -> entry.equals(path.get(0)) || entry.startsWith(game.build()))
            .filter(Files::isDirectory)
            .toList();
    libraries = path.stream().filter(entry -> !folders.contains(entry)).toList();
    this.resources = resources;
  }

  List<Path> libraries() {
    return libraries;
  }

  /** Returns the source folders from which the game reads its resources. */
  List<Path> resources() {
    return resources.stream().filter(Files::isDirectory).toList();
  }

  /**
   * Copies all but the resources into one folder. A game loads its classes as it needs them, so it
   * cannot run from where a compiler deletes them.
   */
  void copyTo(Path copy) throws IOException {
    Set<Path> live = resourceNames();
    Files.createDirectories(copy);
    for (Path folder : folders) {
      for (Path name : namesBelow(folder, FileVisitOption.FOLLOW_LINKS)) {
        if (!live.contains(name)) {
          Files.createDirectories(copy.resolve(name).resolveSibling(""));
          Files.copy(folder.resolve(name), copy.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
  }

  /**
   * Deletes the build's copies of the resources that have gone since the last call. Maven would
   * keep them, and ship them.
   */
  void dropDeletedResources() throws IOException {
    for (Path name : copiedResources) {
      if (resources.stream().noneMatch(folder -> Files.exists(folder.resolve(name)))) {
        for (Path folder : folders) {
          Files.deleteIfExists(folder.resolve(name));
        }
      }
    }
    copiedResources.clear();
    copiedResources.addAll(resourceNames());
  }

  /** Returns the folders that hold resources, named as packages. */
  Set<String> resourcePackages() throws IOException {
    return resourceNames().stream()
        .map(name -> name.resolveSibling("").toString().replace(File.separatorChar, '.'))
        .collect(Collectors.toSet());
  }

  /** Leaves out links, which the JVM does not list in a module's folder. */
  private Set<Path> resourceNames() throws IOException {
    Set<Path> names = new HashSet<>();
    for (Path folder : resources()) {
      names.addAll(namesBelow(folder));
    }
    return names;
  }

  private static List<Path> namesBelow(Path folder, FileVisitOption... options) throws IOException {
    return FileListing.of(folder, file -> true, options).keySet().stream()
        .map(folder::relativize)
        .toList();
  }
}
