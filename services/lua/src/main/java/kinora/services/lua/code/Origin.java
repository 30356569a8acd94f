package kinora.services.lua.code;

/** Where a value was read from, for messages: a "local" or a "field", say, and its name. */
public record Origin(String kind, String name) {
  @Override
  public String toString() {
    return kind + " '" + name + "'";
  }
}
