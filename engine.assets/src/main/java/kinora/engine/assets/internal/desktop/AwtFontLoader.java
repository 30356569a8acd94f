package kinora.engine.assets.internal.desktop;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.internal.desktop.TemporaryFiles;

/**
 * Hands fonts to the JDK, which reads one from a file for as long as it is used. They stay until
 * the JVM ends, because the JDK connects to the display when it frees one, even for a headless
 * game.
 */
final class AwtFontLoader {
  /** How many sized fonts the JDK keeps from the collector. It reads this once, at its first. */
  private static final String KEPT_FONTS = "sun.java2d.font.minstrikes";

  /** From JDK 22 the shaper is called through method handles, which take 0.1 s to link. */
  private static final String FOREIGN_CALLS = "sun.font.layout.ffm";

  /** Linux names each open file here, even one that is in no folder. */
  private static final Path OPEN_FILES = Path.of("/proc/self/fd");

  /** The files that the JDK may open again at any time. */
  private static final List<RandomAccessFile> HELD = new ArrayList<>();

  private AwtFontLoader() {}

  static synchronized Font load(byte[] font) throws IOException {
    System.getProperties().putIfAbsent(KEPT_FONTS, "4096");
    System.getProperties().putIfAbsent(FOREIGN_CALLS, "false");
    try {
      // Wine and Proton show that folder too, but on Windows its path lacks a drive.
      return OPEN_FILES.isAbsolute() && Files.isDirectory(OPEN_FILES)
          ? Font.createFont(Font.TRUETYPE_FONT, namelessFile(font))
          : Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(font));
    } catch (FontFormatException e) {
      throw new IOException("it is damaged (" + e.getMessage() + ")", e);
    } catch (IOException | LinkageError | InternalError e) {
      throw new IOException(
          "Java's font system did not start (%s). It needs a writable temporary folder, and on Linux the packages fontconfig and fonts-dejavu-core or their like"
              .formatted(e.getMessage()),
          e);
    }
  }

  /** Returns a file that goes with the process. The JDK's own copy would outlast a kill. */
  private static File namelessFile(byte[] contents) throws IOException {
    Path path = TemporaryFiles.file("kinora-font").toRealPath();
    RandomAccessFile file;
    Path link;
    try {
      file = new RandomAccessFile(path.toFile(), "rw");
      HELD.add(file);
      link = linkTo(path);
    } finally {
      Files.delete(path);
    }
    file.write(contents);
    return link.toFile();
  }

  private static Path linkTo(Path path) throws IOException {
    try (DirectoryStream<Path> links = Files.newDirectoryStream(OPEN_FILES)) {
      for (Path link : links) {
        try {
          if (Files.readSymbolicLink(link).equals(path)) {
            return link;
          }
        } catch (NoSuchFileException closed) {
          // Another thread has closed that file since it was listed.
        }
      }
    }
    throw new IOException(path + " is not among " + OPEN_FILES);
  }
}
