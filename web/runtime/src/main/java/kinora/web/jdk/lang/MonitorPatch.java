package kinora.web.jdk.lang;

import kinora.web.link.Patches;

/** The compiler takes out all locking, and nothing can be waiting. */
@Patches("java.lang.Object")
final class MonitorPatch {
  private MonitorPatch() {}

  @Patches.Instance
  public static void notify(Object self) {}

  @Patches.Instance
  public static void notifyAll(Object self) {}
}
