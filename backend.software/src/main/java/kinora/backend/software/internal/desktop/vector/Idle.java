package kinora.backend.software.internal.desktop.vector;

/**
 * Ends a call of a vector kernel that has no work, which only the warm-up makes.
 *
 * <p>The JVM compiles a method after some thousands of calls. Real ones would crawl through the
 * Vector API's fallback code, and keep the compiler busy with that for seconds. Idle ones count
 * just as well. They must not leave by a branch of the kernel's own, for the compiler would then
 * take its loops for rare and keep their variables out of registers.
 */
final class Idle {
  @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace and no cause.
  private static final Exit EXIT = new Exit();

  /** How an idle call ends. */
  static final class Exit extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Exit() {
      super(null, null, false, false);
    }
  }

  private Idle() {}

  /** Starts every vector kernel, given the size of its work, which is negative in an idle call. */
  static void check(int size) {
    if (size < 0) {
      throw EXIT;
    }
  }
}
