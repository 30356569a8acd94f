package kinora.engine.app.internal.platform;

/** The module's log. */
public final class AppLog {
  private AppLog() {}

  public static void warn(String message) {
    System.getLogger("kinora.app").log(System.Logger.Level.WARNING, () -> message);
  }
}
