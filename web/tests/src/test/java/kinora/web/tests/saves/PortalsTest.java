package kinora.web.tests.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.app.App;
import kinora.web.tests.Chromium;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every request for another origin is answered here, by a mock or not at all. */
class PortalsTest {
  enum Mock {
    PLAYGAMA("playgama", "https://bridge.playgama.com/v2/stable/playgama-bridge.js"),
    YOUTUBE("youtube", "https://www.youtube.com/game_api/v1");

    final String portal;
    final String address;

    Mock(String portal, String address) {
      this.portal = portal;
      this.address = address;
    }

    Path site() {
      return ProbeTab.site("portal-" + portal, portal);
    }
  }

  private final List<String> foreign = new ArrayList<>();
  private final BrowserContext profile =
      Chromium.newProfile(
          new Browser.NewContextOptions().setViewportSize(320, 240).setLocale("fr-CA"));

  PortalsTest() {
    profile.route(
        address -> !address.matches("http://(127\\.0\\.0\\.1|localhost):\\d+/.*"),
        route -> {
          foreign.add(route.request().url());
          route.abort();
        });
  }

  @AfterEach
  void close() {
    profile.close();
  }

  /** Opens an empty tab, with the state in which the mock starts as a JavaScript object. */
  private ProbeTab open(Mock mock, String state) {
    var game = new ProbeTab(profile, "globalThis.portal = " + state);
    Path script = ProbeTab.SCRIPTS.resolve("mock-" + mock.portal + ".js");
    game.page.route(
        mock.address, route -> route.fulfill(new Route.FulfillOptions().setPath(script)));
    return game;
  }

  private ProbeTab start(Mock mock, String expected, String state) {
    return open(mock, state).start(mock.site(), expected);
  }

  private static String data(ProbeTab game) {
    return (String) game.page.evaluate("JSON.stringify(portal.data)");
  }

  @Test
  void theDefaultPortalAsksNoOtherOriginAndHasTheBrowsersLanguage() {
    ProbeTab game = new ProbeTab(profile).visit(ProbeTab.site("portal-default", "default"));
    assertEquals("fr-CA", game.tab.awaitLine("language "));
    game.save(1);
    assertEquals("muted false, frozen false", game.page.evaluate("probe.sound"));
    assertEquals(List.of(), foreign);
  }

  @ParameterizedTest
  @CsvSource({"PLAYGAMA, initialize, pt", "YOUTUBE, first frame, pt-BR"})
  void aPortalHearsThatTheGameIsReadyAndGivesItsLanguageAndMute(
      Mock mock, String firstCall, String language) {
    ProbeTab game = open(mock, "{audio: false}").visit(mock.site());
    assertEquals(language, game.tab.awaitLine("language "));
    game.await("probe.draws > 3");
    assertEquals(List.of(firstCall, "ready"), game.page.evaluate("portal.calls"));
    assertEquals(true, game.page.evaluate("portal.wasFirstScript"));
    assertEquals("muted true, frozen false", game.page.evaluate("probe.sound"));
    game.page.evaluate("portal.mute(false)");
    assertEquals("muted false, frozen false", game.page.evaluate("probe.sound"));
    assertEquals(List.of(), foreign);
  }

  @Test
  void aGameThatWaitsForItsOwnRemoteSavesIsNotReady() {
    ProbeTab game = open(Mock.YOUTUBE, "{}; probe.stalled = true");
    game.visit(Mock.YOUTUBE.site(), "remote").tab.awaitFirstFrame();
    game.passFrames(3);
    assertEquals(List.of("first frame"), game.page.evaluate("portal.calls"));
    game.page.evaluate("probe.stalled = false");
    game.await("portal.calls.length > 1");
    assertEquals(List.of("first frame", "ready"), game.page.evaluate("portal.calls"));
  }

  @ParameterizedTest
  @CsvSource({"PLAYGAMA, app", "PLAYGAMA, plain", "YOUTUBE, app", "YOUTUBE, plain"})
  void aPauseStopsStepsAndDrawingAndOnYouTubeServicesToo(Mock mock, String kind) {
    boolean freezes = mock == Mock.YOUTUBE;
    ProbeTab game = open(mock, "{}").visit(mock.site(), kind);
    game.await("probe.steps > 0 && probe.draws > 0");
    game.page.evaluate("portal.pause(true); probe.steps = probe.draws = probe.serviced = 0");
    assertEquals("muted false, frozen " + freezes, game.page.evaluate("probe.sound"));
    game.passFrames(10);
    assertEquals(0, game.page.evaluate("probe.steps + probe.draws"));
    assertEquals(freezes, game.page.evaluate("probe.serviced === 0"));

    game.page.evaluate("portal.pause(false)");
    assertEquals("muted false, frozen false", game.page.evaluate("probe.sound"));
    game.await("probe.steps > 0 && probe.draws > 0");
  }

  @ParameterizedTest
  @EnumSource
  void aPauseWritesTheAutosavesAndOnlyPlaygamaReportsResultsInIt(Mock mock) {
    ProbeTab game = start(mock, "MISSING 0", "{}");
    game.page.evaluate("portal.hold()");
    game.obey("gold 1, save, gold 2");
    game.page.evaluate("portal.pause(true); portal.release()");
    game.await("portal.data.includes('spare.json')");
    game.passFrames(5);
    assertEquals(mock == Mock.YOUTUBE ? 0 : 1, game.page.evaluate("probe.callbacks"));
    start(mock, "LOADED 2", "{data: " + data(game) + "}");
    game.page.evaluate("portal.pause(false)");
    game.await("probe.callbacks === 1");
  }

  @ParameterizedTest
  @EnumSource
  void aWriteWaitsOutAFailureAndOnlyWhatIsTooLargeFails(Mock mock) {
    ProbeTab game = start(mock, "MISSING 0", "{}");
    game.page.evaluate("portal.down = true");
    game.obey("noise 1600000, gold 5, save, saveHero");
    game.await("portal.refusals > 1");
    assertEquals(0, game.page.evaluate("probe.callbacks"));
    game.page.evaluate("portal.down = false");
    String failure = game.tab.awaitLine("noise: ");
    assertTrue(failure.matches("FAILED .*(limit of 3 MiB|is full)"), failure);
    assertEquals("SAVED", game.tab.awaitLine("hero: "));
    ProbeTab elsewhere = start(mock, "LOADED 5", "{data: " + data(game) + "}");
    assertEquals("[hero, purse]", elsewhere.ask("names", "names "));
    assertEquals("true", elsewhere.ask("loadHero", "hero is Ada "));
  }

  @Test
  void aSaveFromAnotherDeviceIsNotLost() {
    ProbeTab here = start(Mock.YOUTUBE, "MISSING 0", "{}");
    here.save(1);
    ProbeTab there = start(Mock.YOUTUBE, "LOADED 1", "{data: " + data(here) + "}");
    there.save(2);
    here.page.evaluate("portal.data = " + data(there) + "; portal.pause(true)");
    here.await("portal.data.includes('spare.json')");
    there = start(Mock.YOUTUBE, "LOADED 2", "{data: " + data(here) + "}");
    there.save(3);
    here.page.evaluate("portal.data = " + data(there) + "; portal.pause(false)");
    here.ask("gold 4, save", "done");
    here.await("probe.callbacks === 2");
    String files = (String) here.page.evaluate("portal.data");
    assertTrue(files.matches(".*purse\\.replaced-[^}]*gold\\\\\" : 3.*"), files);
    start(Mock.YOUTUBE, "LOADED 4", "{data: " + data(here) + "}");
  }

  @Test
  void theFirstFormatLoadsAndNeitherANewerNorAForeignOneIsLost() throws IOException {
    String first = Files.readString(ProbeTab.FIXTURES.resolve("portal-saves-1.json"));
    start(Mock.YOUTUBE, "LOADED 7", "{data: JSON.stringify(" + first + ")}");

    ProbeTab game = start(Mock.YOUTUBE, "UNREADABLE 0", "{data: '{\"kinora\":2}'}");
    String failure = game.ask("save", "purse: ");
    assertTrue(failure.startsWith("FAILED") && failure.endsWith("update the game"), failure);
    assertEquals("{\"kinora\":2}", game.page.evaluate("portal.data"));

    game = start(Mock.YOUTUBE, "MISSING 0", "{data: 'level=12'}");
    game.save(1);
    assertTrue(data(game).contains("level=12"));
  }

  @ParameterizedTest
  @EnumSource
  void anSdkThatDoesNotLoadLeavesAMessage(Mock mock) {
    assertEquals(
        "The game could not reach its portal.\n%s: its script could not be downloaded"
            .formatted(mock.portal),
        new ProbeTab(profile).visit(mock.site()).tab.awaitMessage());
    assertEquals(List.of(mock.address), foreign);
  }

  @ParameterizedTest
  @EnumSource
  void aRunInAPortalReplaysOnTheDesktop(Mock mock, @TempDir Path folder) {
    ProbeTab game = open(mock, "{language: 'fi'}");
    game.start(mock.site(), "MISSING 0", "--record", "run.krec").save(3);
    game.page.evaluate("portal.mute(true); portal.pause(true)");
    game.await("portal.data.includes('spare.json')");
    game.passFrames(3);
    game.page.evaluate("portal.pause(false)");
    game.tab.awaitLine("spare: ");
    game.give("gold 4, quit");
    game.tab.awaitMessage();
    Path recording = folder.resolve("run.krec");
    game.page
        .waitForDownload(() -> game.page.click("#kinora-actions >> text=Save"))
        .saveAs(recording);

    var desktop =
        App.game(ProbeScene.config("test.saves"), c -> new ProbeScene(c, () -> "", name -> {}));
    try (var replay = desktop.replay(recording)) {
      replay.playToEnd();
      assertTrue(replay.hasStateHashes());
      assertFalse(replay.isCutShort());
      ProbeScene scene = replay.world().scene(ProbeScene.class);
      assertEquals(List.of("fi", 4, 3), List.of(scene.language, scene.gold, scene.results));
    }
  }
}
