package kinora.engine.assets.internal.source;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Locale;
import kinora.engine.api.AssetException;

/** The rules for asset paths, which are the same on every system and in every source. */
public final class AssetPaths {
  private AssetPaths() {}

  /** Returns the path if it is well formed. */
  public static String check(String path) {
    if (isAbsolute(path)) {
      throw new AssetException(path, "the path is absolute; give it from the root of the assets");
    }
    if (path.indexOf('\\') >= 0) {
      throw new AssetException(path, "the path has a backslash; use forward slashes");
    }
    for (String name : path.split("/", -1)) {
      if (name.equals("..")) {
        throw new AssetException(path, "\"..\" could leave the root of the assets, and is refused");
      }
      if (name.isEmpty() || name.equals(".")) {
        throw new AssetException(path, "a part of the path is empty or \".\"; write it as a/b.png");
      }
    }
    return path;
  }

  /** Returns what the paths below a folder start with: "" for the root, otherwise "folder/". */
  public static String prefix(String folder) {
    String bare = folder.endsWith("/") ? folder.substring(0, folder.length() - 1) : folder;
    return bare.isEmpty() ? "" : check(bare) + "/";
  }

  /** Returns the path that a reference leads to from the folder of the file that holds it. */
  public static String resolve(String from, String reference) {
    String slashed = reference.replace('\\', '/');
    if (isAbsolute(slashed)) {
      throw new AssetException(
          from, "the reference \"" + reference + "\" is absolute; make it relative to this file");
    }
    var names = new ArrayDeque<String>();
    for (String name : (from.substring(0, from.lastIndexOf('/') + 1) + slashed).split("/", -1)) {
      if (name.equals("..")) {
        if (names.pollLast() == null) {
          throw new AssetException(
              from, "the reference \"" + reference + "\" leaves the root of the assets");
        }
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    if (slashed.isEmpty() || names.isEmpty()) {
      throw new AssetException(from, "the reference \"" + reference + "\" names no file");
    }
    return String.join("/", names);
  }

  /** Returns the reference from a file to the one beside it with another extension. */
  public static String twin(String path, String extension) {
    return "./"
        + path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.[^.]*$", "")
        + extension;
  }

  /** Returns the form that is equal for paths which some file systems take as the same. */
  public static String fold(String path) {
    return composed(path).toLowerCase(Locale.ROOT);
  }

  /** Returns a path with each accent joined to its letter, as it is typed. macOS splits them. */
  public static String composed(String path) {
    return Normalizer.normalize(path, Normalizer.Form.NFC);
  }

  /** Returns whether two paths read the same, however their accents are coded. */
  static boolean same(String one, String other) {
    return composed(one).equals(composed(other));
  }

  static boolean isAscii(String path) {
    return path.chars().allMatch(c -> c < 0x80);
  }

  /** A colon in the first part is a Windows drive or the scheme of a URL. */
  static boolean isAbsolute(String path) {
    int colon = path.indexOf(':');
    return path.startsWith("/") || (colon >= 0 && path.lastIndexOf('/', colon) < 0);
  }
}
