package kinora.engine.api.internal.check;

/** Passes on what a game's code threw as the same object, even if it is a checked exception. */
public final class Throwables {
  private Throwables() {}

  /** Never returns; its result lets the caller write {@code throw}. */
  public static RuntimeException unchanged(Throwable thrown) {
    throw Throwables.<RuntimeException>as(thrown);
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> T as(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
