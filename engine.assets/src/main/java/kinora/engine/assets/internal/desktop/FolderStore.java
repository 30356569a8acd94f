package kinora.engine.assets.internal.desktop;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import kinora.engine.assets.internal.source.PathIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.source.Store;
import org.jspecify.annotations.Nullable;

/** The files below a folder on disk. */
final class FolderStore implements Store {
  /** Milliseconds within which a folder may change twice under one time stamp. */
  private static final long COARSEST_TICK = 50;

  private record Listing(long modified, PathIndex names) {}

  private final Path root;
  private final Map<File, Listing> listings = new ConcurrentHashMap<>();

  FolderStore(Path root) {
    this.root = root.toAbsolutePath();
  }

  @Override
  public boolean has(String path) {
    if (!Files.isRegularFile(root.resolve(path))) {
      return false;
    }
    // Listing folders is slow, so the true spelling is looked up only where case may be ignored.
    boolean mayIgnoreCase =
        Files.exists(root.resolve(path.toUpperCase(Locale.ROOT)))
            && Files.exists(root.resolve(path.toLowerCase(Locale.ROOT)));
    if (!mayIgnoreCase || path.equals(nearMatch(path))) {
      return true;
    }
    // Some file systems do not stamp a folder when a file is added to it.
    listings.clear();
    return path.equals(nearMatch(path));
  }

  @Override
  public byte[] read(String path) throws IOException {
    Path file = root.resolve(path).toRealPath();
    if (!file.startsWith(root.toRealPath())) {
      throw new IOException("it is a link that leaves " + this + "; add its target as a source");
    }
    SizeLimits.checkBytes("the file", Files.size(file));
    return Files.readAllBytes(file);
  }

  @Override
  public List<String> list(String prefix) throws IOException {
    if (!Files.isDirectory(root.resolve(prefix))) {
      return List.of();
    }
    Path realRoot = root.toRealPath();
    Path folder = realRoot.resolve(prefix);
    if (!prefix.isEmpty() && !prefix.equals(nearMatch(prefix) + "/")) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> realRoot.relativize(file).toString().replace(File.separatorChar, '/'))
          .toList();
    }
  }

  @Override
  public List<String> namesIn(String prefix, String ending) {
    return listing(root.resolve(prefix).toFile()).namesIn("", ending);
  }

  /** Takes an exact name before a near one at each level. */
  @Override
  public @Nullable String nearMatch(String path) {
    String[] names = path.split("/");
    File folder = root.toFile();
    for (int i = 0; i < names.length; i++) {
      String name = listing(folder).nearMatch(names[i]);
      if (name == null) {
        return null;
      }
      names[i] = name;
      folder = new File(folder, name);
    }
    return String.join("/", names);
  }

  /** Lists a folder again only if it has changed, or loading its files would take their square. */
  private PathIndex listing(File folder) {
    long modified = folder.lastModified();
    Listing known = listings.get(folder);
    if (known != null && known.modified == modified) {
      return known.names;
    }
    boolean settled = Math.abs(System.currentTimeMillis() - modified) > COARSEST_TICK;
    String[] listed = folder.list();
    var names = new PathIndex(listed == null ? List.of() : List.of(listed));
    if (settled) {
      listings.put(folder, new Listing(modified, names));
    }
    return names;
  }

  @Override
  public FileStamp stamp(String path) throws IOException {
    return stampOf(root.resolve(path));
  }

  static FileStamp stampOf(Path file) throws IOException {
    var facts = Files.readAttributes(file, BasicFileAttributes.class);
    return new FileStamp(
        file.toString(), facts.lastModifiedTime().toInstant(), facts.size(), facts.fileKey());
  }

  @Override
  public String toString() {
    return "folder " + root + (Files.isDirectory(root) ? "" : " (which does not exist)");
  }
}
