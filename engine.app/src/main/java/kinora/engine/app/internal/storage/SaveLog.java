package kinora.engine.app.internal.storage;

/** The module's log. */
public final class SaveLog {
  private SaveLog() {}

  public static void warn(String message) {
    System.getLogger("kinora.app").log(System.Logger.Level.WARNING, () -> message);
  }
}
