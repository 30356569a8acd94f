package kinora.tools.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kinora.tools.project.LibraryJar;
import kinora.web.compiler.site.LanguageData;

/**
 * Takes the rules of other languages out of the engine, for a game whose assets are all resources.
 * One that reads a folder, a pack or mods keeps them, since a translation can be put there later.
 */
final class ImageLanguages {
  /** The descriptors of the engine's methods that take assets from a path. */
  private static final Pattern READS_A_PATH =
      Pattern.compile("\\(Ljava/nio/file/Path;\\)Lkinora/engine/(assets/AssetSource|loop/Game);");

  private final Map<String, byte[]> resources = new HashMap<>();
  private boolean readsPaths;

  private ImageLanguages() {}

  /** Returns the class path with a trimmed copy of the engine's jar, if it can be trimmed. */
  static List<Path> trim(List<Path> classPath, Path scratch) throws IOException {
    List<Path> trimmed = new ArrayList<>(classPath);
    for (Path jar : classPath) {
      if (LibraryJar.of(jar).artifact().equals("kinora-engine-app") && Files.isRegularFile(jar)) {
        Path copy = Files.copy(jar, scratch.resolve(String.valueOf(jar.getFileName())));
        try (FileSystem zip = FileSystems.newFileSystem(copy)) {
          for (String name : new ImageLanguages().unusedIn(classPath)) {
            Files.deleteIfExists(zip.getPath(name));
          }
        }
        trimmed.set(classPath.indexOf(jar), copy);
      }
    }
    return trimmed;
  }

  private Set<String> unusedIn(List<Path> classPath) throws IOException {
    for (Path entry : classPath) {
      if (Files.isDirectory(entry)) {
        read(entry);
      } else if (Files.exists(entry) && !LibraryJar.of(entry).isLwjgl()) {
        try (FileSystem zip = FileSystems.newFileSystem(entry)) {
          read(zip.getPath("/"));
        }
      }
    }
    Set<String> unused = new HashSet<>(resources.keySet());
    LanguageData.keepOnlyUsed(resources);
    unused.removeAll(resources.keySet());
    return readsPaths ? Set.of() : unused;
  }

  private void read(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = root.relativize(file).toString().replace('\\', '/');
        if (LanguageData.isToml(name)) {
          resources.put(name, Files.readAllBytes(file));
        } else if (name.endsWith(".class") && !name.startsWith("kinora/engine/")) {
          readsPaths |= READS_A_PATH.matcher(Files.readString(file, ISO_8859_1)).find();
        }
      }
    }
  }
}
