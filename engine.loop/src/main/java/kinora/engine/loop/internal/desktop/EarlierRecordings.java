package kinora.engine.loop.internal.desktop;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kinora.engine.loop.ReplayException;
import kinora.engine.loop.internal.journal.ChunkKind;

/**
 * Keeps what a new recording would replace: {@code run.krec} becomes {@code run.crashed-1.krec} or
 * {@code run.earlier-1.krec}. The two are counted apart, so good runs never push a crash out.
 */
final class EarlierRecordings {
  private static final int MOST_KEPT = 10;

  /** The size of a chunk with no payload: its kind, its length and two checks. */
  private static final int EMPTY_CHUNK = 1 + 3 * Integer.BYTES;

  private EarlierRecordings() {}

  /** Renames the file, if it holds anything, and deletes the oldest of its kind past the limit. */
  static void setAside(Path file) {
    try {
      if (!Files.isRegularFile(file) || Files.size(file) == 0) {
        return;
      }
      String name = file.getFileName().toString();
      int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
      String stem = name.substring(0, dot) + (endedWell(file) ? ".earlier-" : ".crashed-");
      String extension = name.substring(dot);
      NavigableMap<Long, Path> kept = numbered(file, stem, extension);
      long next = kept.isEmpty() ? 1 : kept.lastKey() + 1;
      Files.move(file, file.resolveSibling(stem + next + extension));
      while (kept.size() >= MOST_KEPT) {
        Files.deleteIfExists(kept.pollFirstEntry().getValue());
      }
    } catch (IOException e) {
      throw new ReplayException(
          "Cannot write the recording %s: the one that is there cannot be renamed. Is it in use, or its folder read-only?"
              .formatted(file),
          e);
    }
  }

  private static boolean endedWell(Path file) throws IOException {
    try (var in = new RandomAccessFile(file.toFile(), "r")) {
      if (in.length() < EMPTY_CHUNK) {
        return false;
      }
      in.seek(in.length() - EMPTY_CHUNK);
      return in.readByte() == ChunkKind.END.ordinal() && in.readInt() == 0;
    }
  }

  private static NavigableMap<Long, Path> numbered(Path file, String stem, String extension)
      throws IOException {
    Pattern form =
        Pattern.compile(Pattern.quote(stem) + "([0-9]{1,15})" + Pattern.quote(extension));
    var found = new TreeMap<Long, Path>();
    try (Stream<Path> siblings = Files.list(file.toAbsolutePath().resolveSibling("."))) {
      for (Path sibling : siblings.toList()) {
        Matcher name = form.matcher(sibling.getFileName().toString());
        if (name.matches()) {
          found.put(Long.valueOf(name.group(1)), sibling);
        }
      }
    }
    return found;
  }
}
