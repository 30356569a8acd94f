package kinora.backend.gpu.internal.desktop;

/** Waiting on the caller's thread. An interruption ends it, and stays set. */
public final class Pauses {
  private Pauses() {}

  public static void sleep(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  public static boolean isInterrupted() {
    return Thread.currentThread().isInterrupted();
  }
}
