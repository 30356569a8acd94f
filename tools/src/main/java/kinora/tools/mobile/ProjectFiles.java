package kinora.tools.mobile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import kinora.tools.project.GoalFailure;

/** The files of a folder, by their paths inside it. */
record ProjectFiles(Path folder) {
  /** The app's name in a project that has yet to be customized. */
  static final String DRAFT_NAME = "KinoraDraft";

  static String template(String name) throws IOException {
    try (InputStream in = requireNonNull(ProjectFiles.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  static String xmlText(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  /** Returns whether a file is there and has a match. */
  boolean has(String name, String regex) throws IOException {
    Path file = folder.resolve(name);
    return Files.isRegularFile(file)
        && Pattern.compile(regex).matcher(new String(Files.readAllBytes(file), UTF_8)).find();
  }

  /** Puts plain text in the place of every match. There must be one. */
  void replace(String name, String regex, String text) throws IOException {
    edit(name, regex, found -> text);
  }

  /** Puts plain text before every match. There must be one. */
  void insertBefore(String name, String regex, String text) throws IOException {
    edit(name, regex, found -> text + found);
  }

  private void edit(String name, String regex, UnaryOperator<String> change) throws IOException {
    if (!has(name, regex)) {
      throw new GoalFailure(
          "Capacitor's template has no '%s' in %s. A new project needs the versions that Kinora"
                  .formatted(regex, name)
              + " writes into package.json: move that file away, and run again.");
    }
    Matcher matches = Pattern.compile(regex).matcher(Files.readString(folder.resolve(name)));
    write(name, matches.replaceAll(match -> Matcher.quoteReplacement(change.apply(match.group()))));
  }

  void write(String name, String text) throws IOException {
    write(name, text.getBytes(UTF_8));
  }

  /** Writes one PNG under some names. */
  void write(BufferedImage image, String... names) throws IOException {
    var png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    for (String name : names) {
      write(name, png.toByteArray());
    }
  }

  private void write(String name, byte[] bytes) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    Files.write(file, bytes);
  }

  /** Deletes a file or a whole folder, if it is there. */
  void delete(String name) throws IOException {
    if (Files.exists(folder.resolve(name))) {
      try (Stream<Path> all = Files.walk(folder.resolve(name))) {
        for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
