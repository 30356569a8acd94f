package kinora.web.canvas;

import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.web.link.Replaces;

/** The software backend's way to the browser. */
@Replaces("kinora.backend.software.internal.SoftwareSeam")
final class BrowserSoftwareSeam {
  static final SoftwarePlatform PLATFORM = new BrowserSoftware();

  private BrowserSoftwareSeam() {}
}
