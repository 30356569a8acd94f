package kinora.web.tests.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Route;
import java.nio.file.Path;
import java.util.List;
import kinora.web.compiler.site.PageSettings;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageTest {
  private static final String ERROR = "The game stopped because of an error.\n";
  private static final String DOWNLOAD = "The game could not be downloaded.\n";

  private final Path site = Sites.of(PageProbe.class);

  @Test
  void theAddressGivesTheCommandLine() {
    try (var tab = new Tab().visit(site, "echo", "é", "100%s")) {
      assertEquals("[echo, é, 100%s]", tab.awaitLine("echo "));
    }
  }

  @Test
  void theSuppliedPartsOfTheJdkAgreeWithTheJvm() {
    try (var tab = new Tab().visit(site, "findings")) {
      assertEquals(Findings.all(), List.of(tab.awaitLine("findings ").split("\\|", -1)));
    }
  }

  @Test
  void luaAgreesWithTheJvm() {
    List<String> expected = LuaFindings.all();
    assertEquals(12, expected.size());
    try (var tab = new Tab().visit(site, "lua")) {
      assertEquals(expected.toString(), tab.awaitLine("lua "));
    }
  }

  @Test
  void anExceptionIsShownAsText() {
    assertEquals(
        ERROR
            + "java.lang.IllegalStateException: <b>bold</b>\nCaused by: java.lang.Error: the cause",
        messageOf("throw"));
  }

  @Test
  void aFullStackOutsideTheFramesIsShown() {
    assertEquals(ERROR + "RangeError: Maximum call stack size exceeded", messageOf("overflow"));
  }

  @Test
  void aFileIsRefusedAndNotLost() {
    assertEquals(
        ERROR + "java.io.IOException: Cannot write notes.txt: a browser has no files; use saves",
        messageOf("write"));
  }

  @Test
  void theListOfBackendsIsShown() {
    String message = messageOf("play", "--list-backends");
    assertTrue(message.contains("software: ") && message.contains("webgl: "), message);
  }

  @Test
  void aBadFlagAndAnExitAreShown() {
    assertEquals(
        "The game could not go on.\n--frames needs a number", messageOf("play", "--frames"));
    assertEquals("The game could not go on.\nExit status 3", messageOf("exit"));
  }

  @ParameterizedTest
  @CsvSource({
    "q, The game has ended., Farewell",
    "t, The game stopped because of an error., java.lang.ArithmeticException: in a step",
    "s, The game stopped because of an error., Maximum call stack size exceeded"
  })
  void aRunEndsWithAMessageAndItsRecording(String key, String summary, String detail) {
    try (var tab = new Tab().visit(site, "play", "--record", "run.krec").awaitFirstFrame()) {
      tab.page.keyboard().press(key);
      String message = tab.awaitMessage();
      assertTrue(message.startsWith(summary) && message.endsWith(detail), message);
      assertTrue(tab.page.isVisible("#kinora-actions :text('Save run.krec')"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"**/game.wasm", "**/*.vert", "**/page/cover.js", "**/part.js"})
  void aDownloadThatBreaksOffIsShown(String files) {
    try (var tab = new Tab()) {
      tab.page.route(files, Route::abort);
      String message = tab.visit(site, "play").awaitMessage();
      assertTrue(message.startsWith(DOWNLOAD), message);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "404, game.wasm: the server answered 404",
    "200, game.wasm: the server sent something other than"
  })
  void aServersOwnPageIsNotTakenForAFile(int status, String detail) {
    try (var tab = new Tab()) {
      tab.page.route(
          "**/game.wasm",
          route -> route.fulfill(new Route.FulfillOptions().setStatus(status).setBody("<html>")));
      String message = tab.visit(site, "play").awaitMessage();
      assertTrue(message.startsWith(DOWNLOAD + detail), message);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "delete window.WebAssembly, It lacks WebAssembly.",
    "WebAssembly.validate = (bytes) => !bytes.includes(0x5f), It lacks WebAssembly's garbage collection.",
    "WebAssembly.validate = (bytes) => !bytes.includes(0x1f), It lacks WebAssembly's exceptions."
  })
  void aMissingFeatureIsNamed(String script, String detail) {
    try (var tab = new Tab()) {
      tab.page.addInitScript(script);
      assertEquals(
          "This browser is too old for the game.\n" + detail + " Please update it.",
          tab.visit(site, "play").awaitMessage());
    }
  }

  @Test
  void aBrowserThatCannotReadTheScriptsIsTold() {
    try (var tab = new Tab()) {
      tab.page.route(
          "**/page/cover.js",
          route ->
              route.fulfill(
                  new Route.FulfillOptions()
                      .setContentType("text/javascript")
                      .setBody("future syntax")));
      String message = tab.visit(site, "play").awaitMessage();
      assertTrue(message.startsWith("This browser is too old"), message);
    }
  }

  @Test
  void aPageOpenedAsAFileSaysWhatToDo() {
    try (var tab = new Tab()) {
      tab.page.navigate(site.resolve("index.html").toUri().toString());
      assertEquals(
          "This game cannot be opened as a file.\nPut its folder on a web server.",
          tab.awaitMessage());
    }
  }

  @Test
  void aTitleStaysText() {
    String title = "</title></script><img src=x> &amp; {{base}} $1 \\";
    try (var tab =
        new Tab().visit(Sites.of(PageProbe.class, "titled", PageSettings.titled(title)), "echo")) {
      tab.awaitLine("echo");
      assertEquals(title, tab.page.title());
      assertEquals(title, tab.page.textContent("#kinora-summary"));
      assertEquals(title, tab.page.evaluate("kinora.settings.title"));
    }
  }

  private String messageOf(String... args) {
    try (var tab = new Tab().visit(site, args)) {
      return tab.awaitMessage();
    }
  }
}
