package kinora.services.lua.internal.value;

import org.jspecify.annotations.Nullable;

/** An error that {@code pcall} can catch. Whoever catches it puts the place before its message. */
public final class LuaError extends RuntimeException {
  /** The level of an error whose value stays as it is. */
  public static final int NO_PLACE = -1;

  public final transient @Nullable Object value;
  public final int level;

  /**
   * Makes an error.
   *
   * @param level the function to blame: 0 for the running one, 1 for its caller, and so on
   */
  public LuaError(@Nullable Object value, int level) {
    super(null, null, false, false);
    this.value = value;
    this.level = level;
  }

  /** Returns the error of an operation, such as adding to nil. */
  public static LuaError of(String message) {
    return new LuaError(LuaString.ofChars(message), 0);
  }

  /** Returns the error of a library function, which blames its caller. */
  public static LuaError ofCaller(String message) {
    return new LuaError(LuaString.ofChars(message), 1);
  }
}
