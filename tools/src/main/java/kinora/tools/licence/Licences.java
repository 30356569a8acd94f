package kinora.tools.licence;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import kinora.tools.project.GameProject;
import kinora.tools.project.GoalLog;
import kinora.tools.project.LibraryJar;

/**
 * Writes the licences of a game's libraries into one text file. Each comes from the library's jar,
 * from the texts beside this class, or from the project's {@code licences} folder.
 */
public final class Licences {
  public static final String FILE = "licences.txt";

  private static final String FOLDER = "licences";
  private static final Pattern LICENCE =
      Pattern.compile(
          "(?i)(.*/)?([^/]*[-_.])?(licen[cs]es?|notice|copying)([-_./].*)?(?<!\\.class|/)");

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final Map<ByteBuffer, String> firstUnder = new HashMap<>();
  private final Properties known = new Properties();

  private Licences() throws IOException {
    try (InputStream in = Licences.class.getResourceAsStream("texts.properties")) {
      known.load(in);
    }
  }

  /** Writes the file for the given libraries, and warns of each whose licence it cannot find. */
  public static void write(GameProject game, List<Path> libraries, Path file, GoalLog log)
      throws IOException {
    var licences = new Licences();
    licences.line(game.name() + " includes the work of others, under these licences.");
    List<Path> own = own(game.base().resolve(FOLDER));
    for (Path jar : libraries.stream().filter(Files::isRegularFile).toList()) {
      String artifact = LibraryJar.of(jar).artifact();
      boolean supplied = own.stream().anyMatch(text -> name(text).startsWith(artifact + "."));
      if (!licences.add(jar) && !supplied && !artifact.startsWith("kinora-")) {
        log.warn(
            "%s holds no licence. Put its text in %s/%s.txt, to ship it with the game."
                .formatted(name(jar), FOLDER, artifact));
      }
    }
    for (Path text : own) {
      licences.section(name(text), List.of(Files.readAllBytes(text)));
    }
    Files.createDirectories(file.resolveSibling(""));
    Files.write(file, licences.out.toByteArray());
  }

  private static List<Path> own(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> Files.isRegularFile(file) && !name(file).startsWith("."))
          .sorted()
          .toList();
    }
  }

  private boolean add(Path jar) throws IOException {
    LibraryJar library = LibraryJar.of(jar);
    List<byte[]> texts = new ArrayList<>();
    String heading = name(jar).replaceFirst("\\.jar$", "");
    try (var zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        if (LICENCE.matcher(entry.getName()).matches()) {
          texts.add(zip.getInputStream(entry).readAllBytes());
        } else if (library.isNatives() && entry.getName().endsWith(".git")) {
          heading +=
              ", commit " + new String(zip.getInputStream(entry).readAllBytes(), UTF_8).strip();
        }
      }
    }
    for (String name : knownFor(library)) {
      try (InputStream in = Licences.class.getResourceAsStream(name + ".txt")) {
        texts.add(in.readAllBytes());
      }
    }
    section(heading, texts);
    return !texts.isEmpty();
  }

  private List<String> knownFor(LibraryJar library) {
    String key = library.artifact() + (library.isNatives() ? "-natives" : "");
    String names = (library.isLwjgl() ? "lwjgl " : "") + known.getProperty(key, "");
    return Stream.of(names.split(" ")).filter(name -> !name.isEmpty()).toList();
  }

  private void section(String heading, List<byte[]> texts) {
    if (!texts.isEmpty()) {
      line("\n" + "=".repeat(80) + "\n" + heading + "\n" + "=".repeat(80));
    }
    for (byte[] text : texts) {
      line("");
      String first = firstUnder.putIfAbsent(ByteBuffer.wrap(text), heading);
      if (first == null) {
        out.writeBytes(text);
      } else {
        line("See also the text that starts \"" + opening(text) + "\", under " + first + ".");
      }
    }
  }

  private static String opening(byte[] text) {
    Stream<String> lines = new String(text, UTF_8).lines();
    return lines
        .map(line -> line.replaceAll("^\\W+", "").strip())
        .filter(line -> !line.isEmpty())
        .findFirst()
        .orElse("");
  }

  private void line(String text) {
    out.writeBytes((text + "\n").getBytes(UTF_8));
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
