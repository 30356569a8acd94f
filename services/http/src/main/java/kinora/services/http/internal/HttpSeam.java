package kinora.services.http.internal;

import kinora.services.http.internal.desktop.DesktopHttp;
import kinora.services.http.internal.platform.HttpPlatform;

/** The one place that names this module's desktop part. A web build substitutes this class. */
public final class HttpSeam {
  public static final HttpPlatform PLATFORM = new DesktopHttp();

  private HttpSeam() {}
}
