package kinora.engine.app.internal.scene;

import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.app.portal.PausePolicy;
import kinora.engine.app.portal.Portal;

/** Follows the portal from frame to frame, and tells the services. */
final class PortalWatch {
  private final OpenHost host;
  private final Portal portal;
  private boolean paused;
  private boolean resuming;
  private boolean frozen;

  PortalWatch(OpenHost host, Portal portal) {
    this.host = host;
    this.portal = portal;
  }

  void poll() {
    byte[] state =
        host.inbox()
            .read(
                "portal", () -> new byte[] {bit(portal.isPaused(host)), bit(portal.isMuted(host))});
    resuming = paused;
    paused = state[0] != 0;
    frozen = paused && portal.policy() == PausePolicy.FREEZE;
    host.setPortalState(frozen, state[1] != 0);
  }

  boolean isPaused() {
    return paused;
  }

  boolean isFrozen() {
    return frozen;
  }

  /** The frame that ends a pause is passed over too, since its time was spent in the pause. */
  boolean skipsFrame() {
    return paused || resuming;
  }

  private static byte bit(boolean set) {
    return (byte) (set ? 1 : 0);
  }
}
