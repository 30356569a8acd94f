package kinora.web.tests.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.web.compiler.site.PageSettings;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;

/** A tab with the {@link SavesProbe}. */
final class ProbeTab implements AutoCloseable {
  static final Path SCRIPTS = Sites.ROOT.resolve("web/tests/src/test/js");
  static final Path FIXTURES = Sites.ROOT.resolve("web/tests/src/test/fixtures");
  private static final Map<String, Path> SITES = new HashMap<>();

  final Tab tab;
  final Page page;

  /** Opens an empty tab, whose pages will first run some scripts. */
  ProbeTab(BrowserContext profile, String... scripts) {
    tab = new Tab(profile);
    page = tab.page;
    page.addInitScript(SCRIPTS.resolve("saves-probe.js"));
    Stream.of(scripts).forEach(page::addInitScript);
  }

  static Path site(String name, String portal) {
    PageSettings settings = PageSettings.titled(name).withPortal(portal);
    return SITES.computeIfAbsent(name, any -> Sites.of(SavesProbe.class, name, settings));
  }

  /** Starts the game, and checks how its purse has loaded. */
  ProbeTab start(Path site, String expected, String... args) {
    visit(site, args);
    assertEquals(expected, tab.awaitLine("start "));
    return this;
  }

  /** Goes to the game, which draws little, and so is quickest without WebGL. */
  ProbeTab visit(Path site, String... args) {
    List<String> software = List.of("--backend", "software");
    tab.visit(site, Stream.concat(software.stream(), Stream.of(args)).toArray(String[]::new));
    return this;
  }

  /** Gives orders, which are obeyed in one step. */
  void give(String orders) {
    page.evaluate("orders => probe.orders.push(orders)", orders);
  }

  /** Gives orders, and returns the rest of the next line with a prefix. */
  String ask(String orders, String prefix) {
    give(orders);
    return tab.awaitLine(prefix);
  }

  void obey(String orders) {
    ask(orders, "done");
  }

  void save(int gold) {
    assertEquals("SAVED", ask("gold " + gold + ", save", "purse: "));
  }

  void await(String condition) {
    tab.await(condition, () -> (Boolean) page.evaluate("!!(" + condition + ")"));
  }

  /** Waits for so many of the display's frames. */
  void passFrames(int count) {
    page.evaluate("count => probe.passFrames(count)", count);
  }

  /** Returns the text of each file that the database holds, by name, once its log is empty. */
  @SuppressWarnings("unchecked") // The script returns an object of strings.
  Map<String, String> files() {
    return (Map<String, String>) page.evaluate("probe.files()");
  }

  /** Puts a file in the database, as a player can with the browser's tools. */
  void put(String name, String text) {
    String bytes = Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    page.evaluate("([name, bytes]) => probe.put(name, bytes)", List.of(name, bytes));
  }

  @Override
  public void close() {
    tab.close();
  }
}
