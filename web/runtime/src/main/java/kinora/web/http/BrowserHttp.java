package kinora.web.http;

import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import kinora.services.http.internal.platform.HttpConnector;
import kinora.services.http.internal.platform.HttpPlatform;
import kinora.web.link.UsesPart;
import kinora.web.page.Page;
import kinora.web.page.Program;
import org.teavm.jso.core.JSFunction;

/** HTTP in a browser: {@code fetch} and the page's timers. */
@UsesPart("http")
public final class BrowserHttp implements HttpPlatform {
  private final HttpPart part = Page.part("http");

  @Override
  public HttpConnector newConnector() {
    return new FetchConnector(part);
  }

  @Override
  public Runnable schedule(double seconds, Runnable task) {
    JSFunction stop = part.schedule(seconds, () -> Program.guard(task));
    return () -> stop.call(null);
  }

  @Override
  public Runnable whenHidden(Runnable task) {
    JSFunction stop = part.whenHidden(() -> Program.guard(task));
    return () -> stop.call(null);
  }

  /** The page outlasts its game, so the work goes on. */
  @Override
  public void finish(CompletableFuture<?> work, double seconds, Runnable late) {
    Runnable stop = schedule(seconds, late);
    var unused = work.thenRun(stop);
  }

  @Override
  public OptionalLong parseDate(String text) {
    double millis = part.parseDate(text);
    return Double.isNaN(millis) ? OptionalLong.empty() : OptionalLong.of((long) millis);
  }
}
