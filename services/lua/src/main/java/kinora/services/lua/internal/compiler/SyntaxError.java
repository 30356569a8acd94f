package kinora.services.lua.internal.compiler;

/** Source that does not compile. Its message has one character for each byte. */
public final class SyntaxError extends RuntimeException {
  public final int line;

  public SyntaxError(int line, String message) {
    super(message, null, false, false);
    this.line = line;
  }
}
