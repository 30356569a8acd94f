package kinora.engine.api.internal.unicode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Reads the Unicode Character Database, where Debian's {@code unicode-data} puts it. */
final class UnicodeFiles {
  static final String VERSION = "15.0.0";
  static final Path FOLDER = Path.of(System.getProperty("kinora.test.ucd", "/usr/share/unicode"));
  static final int CODE_POINTS = 0x110000;

  private UnicodeFiles() {}

  /** Returns whether the files are there, and of the version that the tables are. */
  static boolean arePresent() throws IOException {
    Path file = FOLDER.resolve("LineBreak.txt");
    if (!Files.exists(file)) {
      return false;
    }
    try (Stream<String> lines = Files.lines(file)) {
      return lines.findFirst().orElse("").contains(VERSION);
    }
  }

  /** Returns the fields of each line that holds data. Lines that give defaults come first. */
  static List<String[]> rows(String file) throws IOException {
    List<String> lines = Files.readAllLines(FOLDER.resolve(file));
    String defaults = "# @missing:";
    return Stream.concat(
            lines.stream()
                .filter(line -> line.startsWith(defaults))
                .map(line -> line.substring(defaults.length())),
            lines.stream())
        .map(line -> line.indexOf('#') < 0 ? line : line.substring(0, line.indexOf('#')))
        .filter(line -> !line.isBlank())
        .map(line -> Arrays.stream(line.split(";")).map(String::strip).toArray(String[]::new))
        .toList();
  }

  /** Returns a property's value for every code point, which is empty where the file has none. */
  static String[] property(String file) throws IOException {
    return property(rows(file));
  }

  static String[] property(List<String[]> rows) {
    String[] values = new String[CODE_POINTS];
    Arrays.fill(values, "");
    for (String[] row : rows) {
      String[] ends = row[0].split("\\.\\.", -1);
      int last = Integer.parseInt(ends[ends.length - 1], 16);
      Arrays.fill(values, Integer.parseInt(ends[0], 16), last + 1, row[1]);
    }
    return values;
  }
}
