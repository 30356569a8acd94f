package kinora.web.jdk.lang;

import kinora.web.link.Patches;
import kinora.web.page.Program;

@Patches("java.lang.System")
final class SystemPatch {
  private SystemPatch() {}

  public static void exit(int status) {
    Program.exit(status);
  }
}
