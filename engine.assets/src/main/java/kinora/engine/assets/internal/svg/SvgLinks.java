package kinora.engine.assets.internal.svg;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenAssetFile;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.MovedFiles;
import org.jspecify.annotations.Nullable;

/** Finds the assets that a drawing links to. One that is missing is no error. */
public final class SvgLinks {
  /** A drive's letter is no scheme, and a file on the artist's machine may have been copied. */
  private static final Pattern REMOTE = Pattern.compile("(?i)//|(?!file:)[a-z][a-z\\d+.-]++:");

  /** The work of looking through a folder. */
  private static final long SEARCH = 32 * SvgDocument.ELEMENT;

  private static final int LONGEST_QUOTE = 120;

  private final SvgDocument document;

  SvgLinks(SvgDocument document) {
    this.document = document;
  }

  /** Returns the reference to a file that a URL makes, or null if it names no file. */
  public static @Nullable String reference(String url) {
    String link = url.strip();
    if (REMOTE.matcher(link).lookingAt()) {
      return null;
    }
    String path = link.split("[?#]", 2)[0];
    return path.isEmpty() ? null : new String(DataUrl.unescaped(path), StandardCharsets.UTF_8);
  }

  /**
   * Returns a reference by which to load what a URL names: that file, or its namesake beside the
   * drawing.
   *
   * @throws IOException with the reason that there is none
   */
  String require(String url) throws IOException {
    String reference = reference(url);
    if (reference == null) {
      throw new IOException(quoted(url) + " names no file of the assets, and no URL is read");
    }
    if (document.depth > 0) {
      throw new IOException("a drawing that is shown as a picture cannot link to " + quoted(url));
    }
    for (String each : List.of(reference, MovedFiles.beside(reference))) {
      String path = resolve(document.file, each);
      if (path != null && exists(path)) {
        return each;
      }
    }
    throw new IOException(quoted(reference) + " is not among the assets");
  }

  private static String quoted(String link) {
    boolean cut = link.length() > LONGEST_QUOTE;
    return '"' + (cut ? link.substring(0, LONGEST_QUOTE) + "..." : link) + '"';
  }

  private static @Nullable String resolve(AssetFile file, String reference) {
    try {
      return file.resolve(reference);
    } catch (AssetException outsideTheAssets) {
      return null;
    }
  }

  private boolean exists(String path) {
    String name = AssetPaths.composed(path.substring(path.lastIndexOf('/') + 1));
    return !filesIn(folderOf(path), name::equals).isEmpty();
  }

  /** Returns the paths of some files that are directly in a folder, which is "" for the root. */
  List<String> filesIn(String folder, Predicate<String> name) {
    document.spend(SEARCH);
    String prefix = folder.isEmpty() ? "" : folder + "/";
    return ((OpenAssetFile) document.file)
        .filesIn(folder, name).stream().map(each -> prefix + each).toList();
  }

  /** Returns the reference from the drawing to a path from the root. */
  String referenceTo(String path) {
    return "./" + "../".repeat(document.file.path().split("/", -1).length - 1) + path;
  }

  static String folderOf(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }
}
