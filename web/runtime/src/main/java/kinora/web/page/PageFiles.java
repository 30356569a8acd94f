package kinora.web.page;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** The files that were listed when the game was built, by their names on its class path. */
public final class PageFiles {
  private PageFiles() {}

  /** Returns the names of all files, sorted. */
  public static List<String> names() {
    return List.of(listed());
  }

  /** Returns a file's bytes, or null if there is no such file. */
  public static byte @Nullable [] read(String name) {
    Int8Array bytes = fetched(name);
    return bytes == null ? null : bytes.copyToJavaArray();
  }

  @JSBody(script = "return kinora.files.names();")
  private static native String[] listed();

  @JSBody(params = "name", script = "return kinora.files.read(name);")
  private static native @Nullable Int8Array fetched(String name);
}
