package kinora.services.lua;

import java.util.Map;
import kinora.services.lua.internal.scripts.CommandFields;

/**
 * A copy of a table that a hook returned. Asking for a field that is missing or of another kind
 * throws an {@link IllegalArgumentException} that names it.
 */
public sealed interface ScriptCommand permits CommandFields {
  /** Returns the field {@code type}, which every command has. */
  default String type() {
    return text("type");
  }

  /** Returns whether a field is there. */
  boolean has(String field);

  /** Returns a number, which is always finite. */
  double number(String field);

  /** Returns a number, or the fallback if the field is missing. */
  default double number(String field, double fallback) {
    return has(field) ? number(field) : fallback;
  }

  /** Returns a whole number that must lie in a range. */
  int integer(String field, int min, int max);

  /** Returns a string. */
  String text(String field);

  /** Returns a string, or the fallback if the field is missing. */
  default String text(String field, String fallback) {
    return has(field) ? text(field) : fallback;
  }

  /** Returns a boolean. */
  boolean bool(String field);

  /** Returns a boolean, or the fallback if the field is missing. */
  default boolean bool(String field, boolean fallback) {
    return has(field) ? bool(field) : fallback;
  }

  /**
   * Returns every field, in the order of their names, as a {@code Double}, {@code Boolean}, {@code
   * String}, or a {@code List} or {@code Map} of these.
   */
  Map<String, Object> toMap();
}
