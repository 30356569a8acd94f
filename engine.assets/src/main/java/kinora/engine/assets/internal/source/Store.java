package kinora.engine.assets.internal.source;

import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An open tree of files, for any thread. Its {@code toString} says where it is. */
public interface Store extends Closeable {
  /** What differs when a file is edited, replaced by a rename, or hidden by another source. */
  record FileStamp(String file, Instant modified, long size, @Nullable Object identity) {
    /** The stamp of a file that is missing or cannot be edited. */
    public static final FileStamp NONE = new FileStamp("", Instant.EPOCH, 0, null);
  }

  /** Returns whether a file has exactly this path, letter case included. */
  boolean has(String path) throws IOException;

  /** Reads a file that this store has, refusing one that is past {@link SizeLimits#BYTES}. */
  byte[] read(String path) throws IOException;

  /** Returns the paths of all files below a folder, given as "" or with a final slash. */
  List<String> list(String prefix) throws IOException;

  /**
   * Returns the names in a folder, given as for {@link #list}, that have an ending in any letter
   * case. Only those that {@link #has} confirms are files. It takes no time for what lies in the
   * folders below, nor for the other names when it is asked again.
   *
   * @param ending in lower case, or "" for all names
   */
  List<String> namesIn(String prefix, String ending) throws IOException;

  /**
   * Returns the path of a file or folder that is this one, or else differs from it only in letter
   * case or in how accents are coded.
   */
  @Nullable String nearMatch(String path) throws IOException;

  /** Returns the path under which this store has a file, whose accents it may code another way. */
  default @Nullable String find(String path) throws IOException {
    if (has(path)) {
      return path;
    }
    String near = AssetPaths.isAscii(path) ? null : nearMatch(path);
    return near != null && AssetPaths.same(near, path) && has(near) ? near : null;
  }

  /** Returns the stamp of a file that this store has, if an editor could change it. */
  default FileStamp stamp(String path) throws IOException {
    return FileStamp.NONE;
  }

  @Override
  default void close() throws IOException {}
}
