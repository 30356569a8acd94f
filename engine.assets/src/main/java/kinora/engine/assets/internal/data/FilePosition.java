package kinora.engine.assets.internal.data;

import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/**
 * Where a value stands in its file.
 *
 * @param key a field's name or a position in a list
 * @param line from 1, or 0 if it is not known
 */
public record FilePosition(@Nullable FilePosition parent, Object key, int line) {
  /** Returns the place of a file's outermost value. */
  public static FilePosition root(int line) {
    return new FilePosition(null, "", line);
  }

  /** Returns a place inside this one. */
  public FilePosition child(Object key, int line) {
    return new FilePosition(this, key, line);
  }

  /** Returns the exception for a problem at this place. */
  public BadValue fault(String problem) {
    return new BadValue(this, problem, null);
  }

  /** Returns this place if a table or a list may stand at it. */
  FilePosition checkNesting() {
    int depth = 0;
    for (FilePosition outer = this; outer != null; outer = outer.parent) {
      depth++;
    }
    if (depth > SizeLimits.NESTING) {
      throw root(line).fault("values nest past the limit of " + SizeLimits.NESTING);
    }
    return this;
  }

  /** Returns the path of fields, such as {@code enemies[2].speed}. */
  String field() {
    if (parent == null) {
      return "";
    }
    String before = parent.field();
    if (key instanceof Integer) {
      return before + "[" + key + "]";
    }
    return before.isEmpty() ? key.toString() : before + "." + key;
  }
}
