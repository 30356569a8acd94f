package kinora.tools.run;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Lists a folder that an editor may be changing meanwhile. */
final class FileListing extends SimpleFileVisitor<Path> {
  private final Predicate<Path> wanted;
  private final Map<Path, BasicFileAttributes> files = new HashMap<>();

  private FileListing(Predicate<Path> wanted) {
    this.wanted = wanted;
  }

  /** Returns the wanted plain files in the wanted folders. A root that is missing has none. */
  static Map<Path, BasicFileAttributes> of(
      Path root, Predicate<Path> wanted, FileVisitOption... options) throws IOException {
    var listing = new FileListing(wanted);
    Files.walkFileTree(root, Set.of(options), Integer.MAX_VALUE, listing);
    return listing.files;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes facts) {
    return wanted.test(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
    if (facts.isRegularFile() && wanted.test(file)) {
      files.put(file, facts);
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException gone) {
    return FileVisitResult.CONTINUE;
  }
}
