package kinora.services.lua.internal.scripts;

import java.util.Map;
import kinora.services.lua.ScriptCommand;

/** A command, as plain Java values. */
public record CommandFields(Map<String, Object> toMap) implements ScriptCommand {
  @Override
  public boolean has(String field) {
    return toMap.containsKey(field);
  }

  @Override
  public double number(String field) {
    return get(field, Double.class, "a number");
  }

  @Override
  public int integer(String field, int min, int max) {
    double value = number(field);
    if (value < min || value > max || value != Math.rint(value)) {
      throw refused(field, "a whole number from " + min + " to " + max);
    }
    return (int) value;
  }

  @Override
  public String text(String field) {
    return get(field, String.class, "a string");
  }

  @Override
  public boolean bool(String field) {
    return get(field, Boolean.class, "true or false");
  }

  private <T> T get(String field, Class<T> type, String kind) {
    Object value = toMap.get(field);
    if (value == null || !type.isInstance(value)) {
      throw refused(field, kind);
    }
    return type.cast(value);
  }

  private IllegalArgumentException refused(String field, String kind) {
    return new IllegalArgumentException(
        "a command's '%s' must be %s, but is %s"
            .formatted(field, kind, toMap.getOrDefault(field, "missing")));
  }

  @Override
  public String toString() {
    return toMap.toString();
  }
}
