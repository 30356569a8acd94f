package kinora.tools.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Readies an image's files for another machine. */
final class ImageFiles {
  /** How programs start: a script, Linux's, and macOS's for one processor or for several. */
  private static final List<String> PROGRAMS =
      List.of("23212f62", "7f454c46", "cffaedfe", "cafebabe");

  private ImageFiles() {}

  /** Replaces jlink's links, which not every system or store keeps, and lets programs run. */
  static void settle(Path root) throws IOException {
    for (Path file : walk(root)) {
      if (Files.isSymbolicLink(file)) {
        byte[] content = Files.readAllBytes(file);
        Files.delete(file);
        Files.write(file, content);
      }
      if (isProgram(file)) {
        file.toFile().setExecutable(true, false);
      }
    }
  }

  /** Writes a zip that holds the folder. Run bits go by content, as a Windows disk has none. */
  static void zip(Path root, Path zip) throws IOException {
    try (var out = new ZipArchiveOutputStream(zip)) {
      for (Path file : walk(root)) {
        String name = root.resolveSibling("").relativize(file).toString().replace('\\', '/');
        var entry = new ZipArchiveEntry(file, name);
        boolean folder = Files.isDirectory(file);
        int kind = folder ? UnixStat.DIR_FLAG : UnixStat.FILE_FLAG;
        entry.setUnixMode(kind | (folder || isProgram(file) ? 0755 : 0644));
        out.putArchiveEntry(entry);
        if (!folder) {
          Files.copy(file, out);
        }
        out.closeArchiveEntry();
      }
    }
  }

  private static boolean isProgram(Path file) throws IOException {
    if (Files.isDirectory(file) || file.toString().endsWith(".class")) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return PROGRAMS.contains(HexFormat.of().formatHex(in.readNBytes(4)));
    }
  }

  private static List<Path> walk(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.sorted().toList();
    }
  }
}
