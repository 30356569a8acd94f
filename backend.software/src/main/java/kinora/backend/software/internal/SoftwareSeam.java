package kinora.backend.software.internal;

import kinora.backend.software.internal.desktop.DesktopSoftware;
import kinora.backend.software.internal.platform.SoftwarePlatform;

/** The backend's one way to the desktop. A build for the browser substitutes this class. */
final class SoftwareSeam {
  static final SoftwarePlatform PLATFORM = new DesktopSoftware();

  private SoftwareSeam() {}
}
