package kinora.engine.assets.internal.data;

import org.jspecify.annotations.Nullable;

/** A fault at a place in a file. The message gives the line, the field and the problem. */
public final class BadValue extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadValue(FilePosition place, String problem, @Nullable Throwable cause) {
    super(where(place) + problem, cause);
  }

  private static String where(FilePosition place) {
    String line = place.line() > 0 ? "line " + place.line() : "";
    String field = place.field();
    String both = line + (line.isEmpty() || field.isEmpty() ? "" : ", ") + field;
    return both.isEmpty() ? "" : both + ": ";
  }
}
