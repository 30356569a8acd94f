package kinora.web.compiler.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import kinora.web.compiler.link.GameClasses;

/**
 * Lists the resources that a game can read: all of its own, and those of each library that it
 * reaches or that has no code, but for the ones in packages that it does not reach.
 */
final class GameFiles {
  private static final String CLASS = ".class";

  private GameFiles() {}

  /**
   * Returns each file's bytes by its name. Where two have one name, the class path's first wins.
   */
  static SortedMap<String, byte[]> of(GameClasses classes, Set<String> reached) throws IOException {
    SortedMap<String, byte[]> files = new TreeMap<>();
    for (Path root : classes.gameRoots()) {
      List<String> names = GameClasses.names(root);
      for (String name : root.equals(classes.gameRoots().get(0)) ? names : wanted(names, reached)) {
        if (!name.endsWith(CLASS) && !name.startsWith("META-INF/") && !files.containsKey(name)) {
          files.put(name, Files.readAllBytes(root.resolve(name)));
        }
      }
    }
    return files;
  }

  private static List<String> wanted(List<String> library, Set<String> reached) {
    List<String> code = library.stream().filter(name -> name.endsWith(CLASS)).toList();
    Set<String> packages = code.stream().map(GameFiles::folder).collect(Collectors.toSet());
    Set<String> used =
        code.stream()
            .filter(name -> reached.contains(name.replace(CLASS, "").replace('/', '.')))
            .map(GameFiles::folder)
            .collect(Collectors.toSet());
    return used.isEmpty() && !code.isEmpty()
        ? List.of()
        : library.stream()
            .filter(name -> used.contains(folder(name)) || !packages.contains(folder(name)))
            .toList();
  }

  private static String folder(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }
}
