package kinora.web.saves;

import kinora.engine.app.internal.platform.AppPlatform;
import kinora.web.link.Replaces;

@Replaces("kinora.engine.app.internal.AppSeam")
final class BrowserAppSeam {
  public static final AppPlatform PLATFORM = new BrowserApp();

  private BrowserAppSeam() {}
}
