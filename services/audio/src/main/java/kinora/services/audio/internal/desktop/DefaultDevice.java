package kinora.services.audio.internal.desktop;

import static org.lwjgl.openal.SOFTSystemEvents.*;

import java.util.concurrent.atomic.AtomicInteger;
import org.lwjgl.openal.SOFTSystemEventProc;

/**
 * Counts the changes of the system's default device, such as to headphones. OpenAL has one listener
 * for the process, and leaves an open device where it is.
 */
final class DefaultDevice {
  private static final AtomicInteger CHANGES = new AtomicInteger();

  static {
    var listener =
        SOFTSystemEventProc.create(
            (event, kind, device, length, message, data) -> {
              if (kind == ALC_PLAYBACK_DEVICE_SOFT) {
                CHANGES.incrementAndGet();
              }
            });
    alcEventCallbackSOFT(listener, 0);
    alcEventControlSOFT(new int[] {ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
  }

  private DefaultDevice() {}

  /** Returns a number that differs after each change. */
  static int changes() {
    return CHANGES.get();
  }
}
