package kinora.engine.debug.internal;

import kinora.engine.debug.internal.desktop.DesktopDebug;
import kinora.engine.debug.internal.platform.DebugPlatform;

/** The module's one way to the desktop. A build for the browser substitutes this class. */
final class DebugSeam {
  static final DebugPlatform PLATFORM = new DesktopDebug();

  private DebugSeam() {}
}
