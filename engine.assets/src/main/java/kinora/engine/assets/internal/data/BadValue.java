package kinora.engine.assets.internal.data;

import org.jspecify.annotations.Nullable;

/** A fault at a place in a file. The message gives the line, the field and the problem. */
public final class BadValue extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient FilePosition place;

  public BadValue(FilePosition place, String problem, @Nullable Throwable cause) {
    super(where(place) + problem, cause);
    this.place = place;
  }

  /** Returns whether the fault is in a file, given its outermost value. */
  @SuppressWarnings("ReferenceEquality") // The roots of two files may be equal.
  public boolean isWithin(DataValue root) {
    FilePosition outer = place;
    while (outer.parent() != null) {
      outer = outer.parent();
    }
    return outer == root.place();
  }

  private static String where(FilePosition place) {
    String line = place.line() > 0 ? "line " + place.line() : "";
    String field = place.field();
    String both = line + (line.isEmpty() || field.isEmpty() ? "" : ", ") + field;
    return both.isEmpty() ? "" : both + ": ";
  }

  /** Names a character for whoever wrote a file, since it may only look right. */
  static String unexpected(int character, int column) {
    String code = "U+%04X".formatted(character);
    String name;
    if (isInvisible(character)) {
      name = (Character.isSpaceChar(character) ? "special space " : "invisible character ") + code;
    } else {
      name = "'%c'%s".formatted(character, character < 0x80 ? "" : " (" + code + ")");
    }
    return "unexpected " + name + " at column " + column;
  }

  static boolean isInvisible(int character) {
    return character != ' '
        && (Character.isSpaceChar(character)
            || Character.isISOControl(character)
            || Character.getType(character) == Character.FORMAT);
  }
}
