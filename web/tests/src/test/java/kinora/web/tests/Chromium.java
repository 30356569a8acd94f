package kinora.web.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.web.compiler.site.SiteServer;

/** The one browser and server of a test run. The browser can reach no other machine. */
public final class Chromium {
  private static final List<String> FLAGS =
      List.of(
          "--enable-unsafe-swiftshader",
          "--disable-quic",
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");

  private static final double TIMEOUT_MILLIS = 120_000;

  private static final Playwright PLAYWRIGHT =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  private static final SiteServer SERVER = serve();
  private static final Browser BROWSER = launch(List.of());

  private Chromium() {}

  /** Starts a browser of its own, for a test that needs other flags. The caller closes it. */
  public static Browser launch(List<String> flags) {
    List<String> all = Stream.concat(FLAGS.stream(), flags.stream()).toList();
    return PLAYWRIGHT
        .chromium()
        .launch(new BrowserType.LaunchOptions().setExecutablePath(program()).setArgs(all));
  }

  /** Returns a new profile, with a window of 800 by 600. The caller closes it. */
  public static BrowserContext newProfile() {
    return newProfile(new Browser.NewContextOptions().setViewportSize(800, 600));
  }

  public static BrowserContext newProfile(Browser.NewContextOptions options) {
    BrowserContext profile = BROWSER.newContext(options);
    profile.setDefaultTimeout(TIMEOUT_MILLIS);
    return profile;
  }

  /** Returns the address of one of the {@link Sites}, with a command line. */
  public static String address(Path site, String... args) {
    String query =
        args.length == 0 ? "" : "?args=" + URLEncoder.encode(String.join(" ", args), UTF_8);
    return SERVER.address() + Sites.FOLDER.relativize(site).toString() + "/" + query;
  }

  private static Path program() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, "chromium"))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new AssertionError("These tests need chromium on the PATH"));
  }

  private static SiteServer serve() {
    try {
      return new SiteServer(Sites.FOLDER, 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
