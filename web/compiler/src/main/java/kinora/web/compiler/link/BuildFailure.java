package kinora.web.compiler.link;

/** Says why a game cannot be built, in words for its author. */
public final class BuildFailure extends RuntimeException {
  public BuildFailure(String message) {
    super(message);
  }
}
