package kinora.web.page;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * The files that were listed when the game was built, by their names on its class path or in its
 * project. All are downloaded before {@code main}, but for those that the build defers.
 */
public final class PageFiles {
  /** Why a deferred file cannot be read yet. */
  public static final String NOT_DOWNLOADED =
      "the web build defers it, and a browser cannot wait for a download; load it in the"
          + " background first, or do not defer it";

  @JSFunctor
  private interface Ending extends JSObject {
    void call(@Nullable String failure);
  }

  private static @Nullable List<String> names;

  private PageFiles() {}

  /** Returns the names of all files, sorted. */
  public static List<String> names() {
    if (names == null) {
      names = List.of(listed());
    }
    return names;
  }

  /** Returns how many bytes a file has, or -1 if there is no such file. */
  @JSBody(params = "name", script = "return kinora.files.size(name);")
  public static native int size(String name);

  @JSBody(params = "name", script = "return kinora.files.read(name) !== null;")
  public static native boolean isDownloaded(String name);

  /**
   * Returns a file's bytes, or null if there is no such file.
   *
   * @throws UncheckedIOException if it is deferred and has not been downloaded
   */
  public static byte @Nullable [] read(String name) {
    int size = size(name);
    if (size >= 0 && !isDownloaded(name)) {
      throw new UncheckedIOException(new IOException(name + ": " + NOT_DOWNLOADED));
    }
    return size < 0 ? null : read(name, 0, size);
  }

  /** Returns a part of a file that has been downloaded. */
  public static byte[] read(String name, int start, int length) {
    return part(name, start, start + length).copyToJavaArray();
  }

  /** Downloads a deferred file, and later calls back with null or with why that failed. */
  public static void download(String name, Consumer<@Nullable String> ended) {
    start(name, failure -> Program.guard(() -> ended.accept(failure)));
  }

  @JSBody(script = "return kinora.files.names();")
  private static native String[] listed();

  @JSBody(
      params = {"name", "start", "end"},
      script = "return kinora.files.read(name).subarray(start, end);")
  private static native Int8Array part(String name, int start, int end);

  @JSBody(
      params = {"name", "ended"},
      script = "kinora.files.fetchLater(name).then(ended);")
  private static native void start(String name, Ending ended);
}
