package kinora.engine.api.internal.desktop;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Makes temporary files and folders that only their user can open. The JDK's own names come from a
 * secure generator, which is slow to start, so those are asked for only if a plain name is taken.
 * Nothing that is there already is ever opened.
 */
public final class TemporaryFiles {
  private TemporaryFiles() {}

  public static Path file(String prefix) throws IOException {
    Path path = place(prefix);
    try {
      return Files.createFile(path, permissions(path, "rw-------"));
    } catch (FileAlreadyExistsException taken) {
      return Files.createTempFile(prefix, null);
    }
  }

  public static Path folder(String prefix) throws IOException {
    Path path = place(prefix);
    try {
      return Files.createDirectory(path, permissions(path, "rwx------"));
    } catch (FileAlreadyExistsException taken) {
      return Files.createTempDirectory(prefix);
    }
  }

  private static Path place(String prefix) {
    long number = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
    return Path.of(System.getProperty("java.io.tmpdir"), prefix + number);
  }

  private static FileAttribute<?>[] permissions(Path path, String posix) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(posix))
        }
        : new FileAttribute<?>[0];
  }
}
