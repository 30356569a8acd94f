package kinora.conformance.crash;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;

/** Goes wrong at a named place, in the way that the system property {@code fault.PLACE} says. */
final class Faults {
  private static final List<Object> HOARD = new ArrayList<>();

  private Faults() {}

  static void at(String place) {
    switch (System.getProperty("fault." + place, "")) {
      case "throw" -> throw new IllegalStateException("<html><b>壊れた & " + place);
      case "hoard" -> hoard();
      case "segv" -> JNI.invokeV(8);
      case "abort" ->
          JNI.invokeV(APIUtil.apiCreateLibrary("libc.so.6").getFunctionAddress("abort"));
      case "hang" -> hang();
      default -> {}
    }
  }

  /** Fills the heap to its last bytes, and keeps it full. */
  private static void hoard() {
    Object[] link = new Object[1];
    HOARD.add(link);
    for (int size = 1 << 16; ; ) {
      try {
        Object[] next = new Object[size];
        link[0] = next;
        link = next;
      } catch (OutOfMemoryError e) {
        if (size == 1) {
          throw e;
        }
        size /= 256;
      }
    }
  }

  private static void hang() {
    System.out.println("hanging " + ProcessHandle.current().pid());
    while (true) {
      LockSupport.park();
    }
  }
}
