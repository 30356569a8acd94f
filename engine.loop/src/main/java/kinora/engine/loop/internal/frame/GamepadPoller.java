package kinora.engine.loop.internal.frame;

import kinora.engine.api.Host;
import kinora.engine.api.internal.hosting.GamepadService;
import kinora.engine.api.internal.hosting.GamepadService.GamepadEvents;
import org.jspecify.annotations.Nullable;

/** Starts the gamepad service once a game shows interest, so that others load no native library. */
final class GamepadPoller {
  private boolean wanted;
  private boolean tried;
  private @Nullable GamepadService service;

  void want() {
    wanted = true;
  }

  void poll(Host host, GamepadEvents events) {
    if (wanted && !tried) {
      tried = true;
      try {
        service = host.findService(GamepadService.class).orElse(null);
      } catch (RuntimeException | LinkageError e) {
        System.getLogger("kinora.loop")
            .log(System.Logger.Level.INFO, "Playing without gamepads: " + e);
      }
    }
    if (service != null) {
      service.poll(events);
    }
  }
}
