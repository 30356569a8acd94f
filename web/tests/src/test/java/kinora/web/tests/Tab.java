package kinora.web.tests;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A tab, and the lines that it has printed to the console. */
public final class Tab implements AutoCloseable {
  public final Page page;
  public final List<String> lines = new ArrayList<>();
  private final boolean ownsProfile;
  private int consumed;

  /** Opens an empty tab in a profile that the caller closes. */
  public Tab(BrowserContext profile) {
    this(profile, false);
  }

  /** Opens an empty tab in a profile of its own. */
  public Tab() {
    this(Chromium.newProfile(), true);
  }

  private Tab(BrowserContext profile, boolean ownsProfile) {
    this.ownsProfile = ownsProfile;
    page = profile.newPage();
    page.onConsoleMessage(message -> lines.add(message.text()));
    page.onPageError(lines::add);
  }

  /** Goes to a site, with a command line. */
  public Tab visit(Path site, String... args) {
    page.navigate(Chromium.address(site, args));
    return this;
  }

  /** Waits until the game has drawn. */
  public Tab awaitFirstFrame() {
    await("the first frame", () -> page.isHidden("#kinora-cover"));
    return this;
  }

  /** Waits for the next line that starts with a prefix, and returns the rest of it. */
  public String awaitLine(String prefix) {
    await("a line that starts with \"" + prefix + "\"", () -> skipTo(prefix));
    return lines.get(consumed++).substring(prefix.length());
  }

  /** Waits until the game has ended or failed, and returns what the page says. */
  public String awaitMessage() {
    page.waitForFunction(
        "window.kinora?.isOver ?? document.getElementById('kinora-progress').hidden");
    return message();
  }

  /**
   * Waits for a condition. It fails at once if the game is over and the condition does not hold.
   */
  public void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + 120_000_000_000L;
    while (!condition.getAsBoolean()) {
      boolean over = (Boolean) page.evaluate("window.kinora?.isOver ?? false");
      if ((over || System.nanoTime() > deadline) && !condition.getAsBoolean()) {
        throw new AssertionError(
            "Waited in vain for %s. The page says: %s%nThe console:%n%s"
                .formatted(what, message(), String.join("\n", lines)));
      }
      page.waitForTimeout(25);
    }
  }

  @Override
  public void close() {
    if (ownsProfile) {
      page.context().close();
    } else {
      page.close();
    }
  }

  private String message() {
    return page.textContent("#kinora-summary") + "\n" + page.textContent("#kinora-detail");
  }

  private boolean skipTo(String prefix) {
    while (consumed < lines.size() && !lines.get(consumed).startsWith(prefix)) {
      consumed++;
    }
    return consumed < lines.size();
  }
}
