package kinora.engine.assets.internal.source;

import java.util.function.Function;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;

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
    return seek(file, reference, read -> file.load(read, decoder));
  }

  /** As {@link #load}, for an image. */
  public static Image image(AssetFile file, String reference) {
    return seek(file, reference, file::image);
  }

  private static <T> T seek(AssetFile file, String reference, Function<String, T> loader) {
    String read = ifAbsolute(reference);
    try {
      return loader.apply(read);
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
