package kinora.web.compiler.site;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import kinora.web.compiler.link.BuildFailure;

/**
 * Which files a page has besides the game's resources, and which it leaves for later.
 *
 * @param base the folder from which the game's relative paths start
 * @param paths files and folders below {@code base}, which keep those paths as their names
 * @param deferred globs, such as {@code assets/music/**}, of the names that are not downloaded
 *     before the game starts
 */
public record FileChoice(Path base, List<String> paths, List<String> deferred) {
  /** The resources alone, all downloaded at the start. */
  public static final FileChoice RESOURCES = new FileChoice(Path.of(""), List.of(), List.of());

  /** The engine reads its own resources at once. */
  private static final String ENGINE = "kinora/engine/";

  /** Returns the chosen files by their names, but for those under a name that starts with a dot. */
  public SortedMap<String, Path> find() throws IOException {
    SortedMap<String, Path> found = new TreeMap<>();
    Path root = base.toAbsolutePath().normalize();
    for (String path : paths) {
      Path place = root.resolve(path).normalize();
      if (!place.startsWith(root) || place.equals(root) || !Files.exists(place)) {
        throw new BuildFailure(
            "The build's files list \"%s\", which is no file or folder inside %s"
                .formatted(path, root));
      }
      Path real = place.toRealPath();
      try (Stream<Path> below = Files.walk(real)) {
        for (Path file : below.filter(Files::isRegularFile).toList()) {
          Path inside = real.relativize(file);
          if (!("/" + slashed(inside)).contains("/.")) {
            found.put(slashed(root.relativize(place.resolve(inside))), within(real, file));
          }
        }
      }
    }
    return found;
  }

  private static Path within(Path folder, Path file) throws IOException {
    if (!file.toRealPath().startsWith(folder)) {
      throw new BuildFailure(
          "%s is a link that leaves %s; copy its target there".formatted(file, folder));
    }
    return file;
  }

  /** Adds the bytes of the chosen files. */
  void addTo(Map<String, byte[]> files) throws IOException {
    for (Map.Entry<String, Path> file : find().entrySet()) {
      byte[] bytes = Files.readAllBytes(file.getValue());
      byte[] resource = files.putIfAbsent(file.getKey(), bytes);
      if (resource != null && !Arrays.equals(resource, bytes)) {
        throw new BuildFailure(
            "%s differs from the resource %s, and a page has one file of each name; rename either"
                .formatted(file.getValue(), file.getKey()));
      }
    }
  }

  private static String slashed(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  /** Returns those of a page's files that are deferred. */
  Set<String> deferredAmong(Set<String> names) {
    Set<String> found = new HashSet<>();
    for (String glob : deferred) {
      PathMatcher matcher = matcher(glob);
      List<String> matches =
          names.stream()
              .filter(name -> !name.startsWith(ENGINE) && matcher.matches(Path.of(name)))
              .toList();
      if (matches.isEmpty()) {
        throw new BuildFailure(
            ("No file matches the deferred \"%s\". A name starts at the root of the resources or"
                    + " of the project, as in assets/music/**")
                .formatted(glob));
      }
      found.addAll(matches);
    }
    return found;
  }

  private static PathMatcher matcher(String glob) {
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + glob);
    } catch (PatternSyntaxException e) {
      throw new BuildFailure(
          "The deferred \"%s\" is not a glob: %s".formatted(glob, e.getDescription()));
    }
  }
}
