package kinora.services.lua.internal.code;

/** Where a value was read from, for messages: a "local" or a "field", say, and its name. */
public record ValueOrigin(String kind, String name) {
  @Override
  public String toString() {
    return kind + " '" + name + "'";
  }
}
