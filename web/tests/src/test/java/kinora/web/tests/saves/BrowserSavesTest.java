package kinora.web.tests.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinora.engine.app.App;
import kinora.engine.app.Scene;
import kinora.engine.loop.Headless;
import kinora.web.compiler.link.BuildFailure;
import kinora.web.tests.Chromium;
import kinora.web.tests.Sites;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrowserSavesTest {
  private static final Path SITE = ProbeTab.site("saves", "default");

  /** A tab that the browser has frozen, or that saves at the same instant, hears of no other. */
  private static final String DEAF =
      """
      BroadcastChannel.prototype.postMessage = () => {};
      addEventListener("storage", (event) => event.stopImmediatePropagation());
      """;

  private final BrowserContext profile = newProfile();

  private static BrowserContext newProfile() {
    return Chromium.newProfile(new Browser.NewContextOptions().setViewportSize(64, 48));
  }

  @AfterEach
  void close() {
    profile.close();
  }

  private ProbeTab start(String expected, String... scripts) {
    return new ProbeTab(profile, scripts).start(SITE, expected);
  }

  @Test
  void aSaveSurvivesAReloadAndANewPathAndIsNoOtherGames() {
    ProbeTab game = start("MISSING 0");
    assertEquals("LOADED 7", game.ask("gold 7, save, load", "loaded "));
    assertEquals("SAVED", game.tab.awaitLine("purse: "));
    assertTrue(game.files().getOrDefault("purse.json", "").contains("\"gold\" : 7"));
    game.page.reload();
    assertEquals("LOADED 7", game.tab.awaitLine("start "));
    game.start(SITE, "MISSING 0", "other").save(1);
    game.start(ProbeTab.site("saves-upload-2", "default"), "LOADED 7");
    assertEquals("[purse, spare]", game.ask("names", "names "));
  }

  @Test
  void hidingATabWritesItsAutosaves() {
    ProbeTab game = start("MISSING 0");
    game.obey("gold 3");
    game.page.evaluate("probe.hide()");
    start("LOADED 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hidden and closed", "closed", "left"})
  void everyAutosaveSurvivesATabThatIs(String how) {
    ProbeTab game = start("MISSING 0");
    game.obey("gold 4");
    if (how.startsWith("hidden")) {
      game.page.evaluate("probe.hide()");
    }
    if (how.equals("left")) {
      game.page.navigate("about:blank");
    }
    game.close();
    assertEquals("LOADED 4", start("LOADED 4").ask("load spare", "loaded "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"quit", "exit"})
  void theAutosavesAreWrittenAsAGameEnds(String how) {
    ProbeTab game = start("MISSING 0");
    game.give("gold 4, " + how);
    game.await("kinora.isOver");
    assertEquals("The game has ended.", game.page.textContent("#kinora-summary"));
    start("LOADED 4");
  }

  @Test
  void aWriteWhoseTransactionIsDroppedIsRescuedAndOnlyOnce() {
    ProbeTab game = start("MISSING 0");
    game.obey("gold 4");
    game.page.evaluate("probe.dropTransactions(); probe.hide()");
    Object held = game.page.evaluate("({...localStorage})");
    game.start(SITE, "LOADED 4").save(5);
    game.await("localStorage.length === 0");
    game.page.evaluate("held => void Object.assign(localStorage, held)", held);
    assertEquals(List.of(), setAside(game.start(SITE, "LOADED 5").files()));
  }

  @Test
  void aGameThatHasThrownSavesNothingMore() {
    ProbeTab game = start("MISSING 0");
    game.save(1);
    game.give("gold 2, throw");
    game.tab.awaitMessage();
    game.start(SITE, "LOADED 1");
  }

  @Test
  void savesGoBetweenTheDesktopAndTheBrowser(@TempDir Path data) throws IOException {
    Path file = data.resolve("saves/hero.json");
    try (var desktop = desktop(data)) {
      desktop.world().context().saves().save(Hero.SLOT, Hero.ADA);
    }
    String desktops = Files.readString(file);
    Path fixture = Sites.ROOT.resolve("engine.app/src/test/resources/saves/format-1.json");
    ProbeTab game = start("MISSING 0");
    for (String text : List.of(Files.readString(fixture), desktops)) {
      game.put("hero.json", text);
      assertEquals("true", game.start(SITE, "LOADED 0").ask("loadHero", "hero is Ada "));
    }

    game.put("hero.json", "damaged");
    assertEquals("SAVED", game.start(SITE, "LOADED 0").ask("saveHero", "hero: "));
    Files.writeString(file, game.files().get("hero.json"));
    try (var desktop = desktop(data)) {
      assertEquals(
          Optional.of(Hero.ADA), desktop.world().context().saves().load(Hero.SLOT).value());
    }
    assertTrue(game.files().containsValue("damaged"));
  }

  private static Headless<App> desktop(Path data) {
    var config = ProbeScene.config("test.saves").withDataPath(data);
    return App.game(config, context -> new Scene() {}).headless(16, 16);
  }

  @Test
  void aFullStoreLeavesTheSlotAsItWasAndTheSameValueIsSavedLater() {
    var game = new ProbeTab(profile);
    CDPSession tools = profile.newCDPSession(game.page);
    var quota = new JsonObject();
    quota.addProperty("origin", Chromium.address(SITE).replaceFirst("(//[^/]*).*", "$1"));
    quota.addProperty("quotaSize", 200_000);
    tools.send("Storage.overrideQuotaForOrigin", quota);
    game.start(SITE, "MISSING 0");
    assertEquals("SAVED", game.ask("noise 10", "noise: "));
    String small = game.files().get("noise.json");

    String failure = game.ask("noise 500000", "noise: ");
    assertTrue(failure.startsWith("FAILED") && failure.contains("is full"), failure);
    assertEquals(small, game.files().get("noise.json"));

    quota.remove("quotaSize");
    tools.send("Storage.overrideQuotaForOrigin", quota);
    assertEquals("SAVED", game.ask("noise 500000", "noise: "));
    Map<String, String> files = game.files();
    assertEquals(small, files.get("noise.previous.json"));
    assertEquals(List.of(), setAside(files));
  }

  @Test
  void aForbiddenStoreFailsWritesAndTheGameStarts() {
    String forbid =
        "IDBFactory.prototype.open = () => { throw new DOMException('Denied', 'SecurityError'); };";
    ProbeTab game = start("UNREADABLE 0", forbid);
    String failure = game.ask("save", "purse: ");
    assertTrue(failure.startsWith("FAILED") && failure.contains("allow this site"), failure);
    assertEquals("[]", game.ask("names", "names "));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void twoTabsLoseNoProgress(boolean deaf) {
    String script = deaf ? DEAF : "";
    ProbeTab first = start("MISSING 0", script);
    first.save(1);
    ProbeTab idle = start("LOADED 1", script);
    ProbeTab second = start("LOADED 1", script);
    first.save(2);
    idle.page.navigate("about:blank");
    idle.start(SITE, "LOADED 2");
    assertEquals(List.of(), setAside(idle.files()));

    second.save(3);
    Map<String, String> files = second.files();
    assertTrue(files.getOrDefault("purse.json", "").contains("\"gold\" : 3"));
    assertEquals(1, setAside(files).size());
    assertTrue(setAside(files).get(0).contains("\"gold\" : 2"));
  }

  @Test
  void aTabLoadsWhatAnotherHasSaved() {
    ProbeTab first = start("MISSING 0");
    start("MISSING 0").save(8);
    first.tab.await("the other's save", () -> first.ask("load", "loaded ").equals("LOADED 8"));
  }

  private static List<String> setAside(Map<String, String> files) {
    return files.entrySet().stream()
        .filter(file -> file.getKey().matches("(purse|noise)\\.replaced-\\p{XDigit}{12}\\.json"))
        .map(Map.Entry::getValue)
        .toList();
  }

  @Test
  void anAsynchronousProviderIsTriedAgainAndItsCopyReachesAnotherBrowser() {
    ProbeTab game = new ProbeTab(profile, "probe.stalled = true;").visit(SITE, "remote");
    assertTrue(game.tab.awaitLine("WARNING").contains("no answer came in 1.0 seconds"));
    game.page.evaluate("probe.stalled = false");
    assertEquals("MISSING 0", game.tab.awaitLine("start "));
    game.give("gold 6, save");
    game.await("probe.remote.includes('\"gold\" : 6')");
    try (BrowserContext elsewhere = newProfile()) {
      String copy = "probe.remote = " + game.page.evaluate("JSON.stringify(probe.remote)");
      new ProbeTab(elsewhere, copy).start(SITE, "LOADED 6", "remote");
    }
  }

  @Test
  void aBlockingProviderFailsTheBuildByName() {
    var build = Sites.build(BlockingProbe.class);
    String message = assertThrows(BuildFailure.class, () -> build.compile(any -> {})).getMessage();
    assertTrue(message.endsWith("RemoteSaves.Async in " + BlockingProbe.class.getName()), message);
  }

  @Test
  void aHeadlessRunKeepsItsSavesFromThePlayers() {
    ProbeTab game = new ProbeTab(profile).start(SITE, "MISSING 0", "--headless");
    game.save(9);
    assertEquals("LOADED 9", game.ask("load", "loaded "));
    assertFalse(game.files().containsKey("purse.json"));
  }

  @Test
  void analyticsGoToTheConsole() {
    String line = start("MISSING 0").ask("gold 2, track", "{");
    String time = "\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z";
    assertEquals(
        "\"version\":1,\"name\":\"wave\",\"time\":\"T\",\"properties\":{\"gold\":2}}",
        line.replaceFirst(time, "T"));
  }
}
