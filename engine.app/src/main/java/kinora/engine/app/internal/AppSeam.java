package kinora.engine.app.internal;

import kinora.engine.app.internal.desktop.DesktopApp;
import kinora.engine.app.internal.platform.AppPlatform;

/** The one place that names this module's desktop part. A web build substitutes this class. */
public final class AppSeam {
  public static final AppPlatform PLATFORM = new DesktopApp();

  private AppSeam() {}
}
