package kinora.engine.shader.internal.code;

/** A place in a shader's text. Both numbers count from 1. */
public record SourcePlace(int line, int column) {
  /** Returns the error that a user sees for a mistake here. */
  public IllegalArgumentException error(String cause) {
    return new IllegalArgumentException(describe(cause));
  }

  public String describe(String cause) {
    return "line " + line + ", column " + column + ": " + cause;
  }
}
