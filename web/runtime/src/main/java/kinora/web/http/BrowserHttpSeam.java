package kinora.web.http;

import kinora.services.http.internal.platform.HttpPlatform;
import kinora.web.link.Replaces;

/** Gives the HTTP service the browser's {@code fetch} and timers. */
@Replaces("kinora.services.http.internal.HttpSeam")
public final class BrowserHttpSeam {
  public static final HttpPlatform PLATFORM = new BrowserHttp();

  private BrowserHttpSeam() {}
}
