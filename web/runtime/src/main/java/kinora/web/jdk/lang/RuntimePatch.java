package kinora.web.jdk.lang;

import kinora.web.link.Patches;
import kinora.web.page.Program;

@Patches("java.lang.Runtime")
final class RuntimePatch {
  /** A browser does not tell. This much is within the limits of each, on phones too. */
  private static final long HEAP_BYTES = 1L << 30;

  private RuntimePatch() {}

  @Patches.Instance
  public static long maxMemory(Runtime self) {
    return HEAP_BYTES;
  }

  @Patches.Instance
  public static void exit(Runtime self, int status) {
    Program.exit(status);
  }
}
