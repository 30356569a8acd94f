package kinora.services.audio.internal.desktop;

import java.util.jar.JarFile;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** Settings of the native libraries, which hold for the whole process. */
final class AudioNatives {
  private AudioNatives() {}

  /** Must run before any other class of LWJGL is initialised. */
  static void configure() {
    // From 25 on, the default backend makes the JVM warn about Unsafe.
    if (JarFile.runtimeVersion().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
      Configuration.MEMORY_BACKEND.set("ffm");
    }
  }

  /**
   * Stops ALSA from printing eight lines at each attempt to open a card that is not there. Its
   * error handler becomes one of its own functions that reads no argument and changes nothing.
   */
  static void quietenAlsa() {
    if (Platform.get() != Platform.LINUX) {
      return;
    }
    try {
      SharedLibrary alsa = APIUtil.apiCreateLibrary("libasound.so.2");
      long setHandler = alsa.getFunctionAddress("snd_lib_error_set_handler");
      if (setHandler != 0) {
        JNI.invokePI(alsa.getFunctionAddress("snd_asoundlib_version"), setHandler);
      }
    } catch (UnsatisfiedLinkError e) {
      // Without ALSA there is nothing to quieten.
    }
  }
}
