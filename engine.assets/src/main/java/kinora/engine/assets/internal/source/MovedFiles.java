package kinora.engine.assets.internal.source;

import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;

/**
 * Finds a file that an editor named by where it lay on the artist's machine, and that was then
 * copied beside the file which names it.
 */
public final class MovedFiles {
  private MovedFiles() {}

  /** Returns the reference to the file of the same name beside the one that holds a reference. */
  public static String beside(String reference) {
    int slash = Math.max(reference.lastIndexOf('/'), reference.lastIndexOf('\\'));
    return "./" + reference.substring(slash + 1);
  }

  /** Returns where a reference is read from: beside its file if it is absolute. */
  public static String ifAbsolute(String reference) {
    return AssetPaths.isAbsolute(reference.replace('\\', '/')) ? beside(reference) : reference;
  }

  /** Loads a reference as {@link #ifAbsolute} reads it. A failure says what was written. */
  public static <T> T load(AssetFile file, String reference, AssetDecoder<T> decoder) {
    String read = ifAbsolute(reference);
    try {
      return file.load(read, decoder);
    } catch (AssetException e) {
      if (read.equals(reference)) {
        throw e;
      }
      throw new AssetException(
          file.path(),
          "the reference \"%s\" is absolute, so it was sought beside this file: %s"
              .formatted(reference, e.getMessage()),
          e);
    }
  }
}
