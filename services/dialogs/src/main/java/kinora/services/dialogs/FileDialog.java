package kinora.services.dialogs;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.internal.check.Require;
import org.jspecify.annotations.Nullable;

/** What a dialog asks for. Immutable. */
public final class FileDialog {
  private static final int LONGEST_TITLE = 200;
  private static final int MOST_EXTENSIONS = 16;

  /** What is chosen. */
  public enum Kind {
    /** A file that exists. */
    OPEN,
    /** A file to write. */
    SAVE,
    /** A folder. */
    FOLDER
  }

  private final Kind kind;
  private final String title;
  private final @Nullable Path start;
  private final List<String> extensions;

  private FileDialog(Kind kind, String title, @Nullable Path start, List<String> extensions) {
    Require.between("the title's length", title.length(), 1, LONGEST_TITLE);
    Require.between("the number of extensions", extensions.size(), 0, MOST_EXTENSIONS);
    for (String extension : extensions) {
      if (!extension.matches("\\w[\\w.+-]{0,15}")) {
        throw new IllegalArgumentException(
            "An extension must be like png or tar.gz, with no star, but is '" + extension + "'");
      }
    }
    this.kind = kind;
    this.title = title.replaceAll("\\p{Cc}", " ");
    this.start = start;
    this.extensions = extensions;
  }

  /** Asks for a file that exists, under a title of 1 to 200 characters. */
  public static FileDialog open(String title) {
    return new FileDialog(Kind.OPEN, title, null, List.of());
  }

  /** Asks for a file to write. The dialog itself writes nothing. */
  public static FileDialog save(String title) {
    return new FileDialog(Kind.SAVE, title, null, List.of());
  }

  /** Asks for a folder. */
  public static FileDialog folder(String title) {
    return new FileDialog(Kind.FOLDER, title, null, List.of());
  }

  /** Returns this dialog starting in a folder, or suggesting a file. */
  public FileDialog startingAt(Path path) {
    return new FileDialog(kind, title, path.toAbsolutePath(), extensions);
  }

  /** Returns this dialog listing only files with these extensions, such as {@code "png"}. */
  public FileDialog withExtensions(String... extensions) {
    return new FileDialog(kind, title, start, List.of(extensions));
  }

  /** Returns what is chosen. */
  public Kind kind() {
    return kind;
  }

  /** Returns the title. */
  public String title() {
    return title;
  }

  /** Returns the absolute path at which it starts, if it has one. */
  public Optional<Path> start() {
    return Optional.ofNullable(start);
  }

  /** Returns the extensions that it lists, or none for every file. */
  public List<String> extensions() {
    return extensions;
  }
}
