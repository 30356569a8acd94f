package kinora.web.tests.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinora.web.compiler.link.GameClasses;
import kinora.web.tests.Chromium;
import kinora.web.tests.Sites;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page in a phone's app: Capacitor's own bridge, over a mock of its native side. */
class CapacitorTest {
  /** It is the same file on iOS. */
  private static final Path BRIDGE =
      Sites.ROOT.resolve(
          "web/node_modules/@capacitor/android/capacitor/src/main/assets/native-bridge.js");

  private final List<BrowserContext> profiles = new ArrayList<>();

  @AfterEach
  void close() {
    profiles.forEach(BrowserContext::close);
    profiles.clear();
  }

  private static Path site() {
    return ProbeTab.site("capacitor", "capacitor");
  }

  /** Opens an empty tab in a new profile, so only the app's files outlive a launch. */
  private ProbeTab open(String platform, String files, String more) {
    assertTrue(Files.exists(BRIDGE), "These tests need 'npm ci' to have been run in web");
    close();
    profiles.add(Chromium.newProfile(new Browser.NewContextOptions().setViewportSize(320, 240)));
    try {
      return new ProbeTab(
          profiles.get(0),
          String.join(
              ";\n",
              "globalThis.phone = {platform: '%s', files: %s, %s}".formatted(platform, files, more),
              Files.readString(ProbeTab.SCRIPTS.resolve("mock-capacitor.js")),
              Files.readString(BRIDGE)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ProbeTab launch(String platform, String files, String expected) {
    return open(platform, files, "").start(site(), expected);
  }

  private static String files(ProbeTab game) {
    return (String) game.page.evaluate("JSON.stringify(phone.files)");
  }

  @Test
  void backReachesTheSceneAndOtherwiseEndsTheAppOnceItsSavesAreStored() {
    ProbeTab game = launch("android", "{}", "MISSING 0");
    game.obey("gold 7, menus 1");
    game.page.evaluate("phone.back()");
    assertEquals("1", game.tab.awaitLine("back with menus "));
    game.obey("gold 8");
    game.page.evaluate("phone.writes = 'held'; phone.back()");
    game.await("phone.held.length === 2");
    game.passFrames(3);
    assertEquals(false, game.page.evaluate("phone.exited"));
    game.page.evaluate("phone.release()");
    game.page.waitForFunction("phone.exited");
    assertFalse(game.page.isVisible("#kinora-cover"));
    launch("android", files(game), "LOADED 8");
  }

  @Test
  void backEndsAGameThatIsNoApp() {
    ProbeTab game = open("android", "{}", "").visit(site(), "plain");
    game.await("probe.draws > 0");
    game.page.evaluate("phone.back()");
    game.page.waitForFunction("phone.exited");
    assertEquals("{}", files(game));
  }

  @Test
  void aFailureStaysOnTheScreenUntilBack() {
    ProbeTab game = launch("android", "{}", "MISSING 0");
    game.give("nonsense");
    assertTrue(game.tab.awaitMessage().contains("No order is nonsense"));
    game.passFrames(3);
    assertEquals(false, game.page.evaluate("phone.exited"));
    assertTrue(game.page.isVisible("#kinora-cover"));
    game.page.evaluate("phone.back()");
    game.page.waitForFunction("phone.exited");
  }

  @Test
  void onIosQuittingOffersToPlayAgain() {
    ProbeTab game = launch("ios", "{}", "MISSING 0");
    game.give("quit");
    assertTrue(game.tab.awaitMessage().startsWith("The game has ended."));
    assertTrue(game.page.isVisible("text=Play again"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"android", "ios"})
  void theBackgroundPausesSilencesAndSaves(String platform) {
    ProbeTab game = launch(platform, "{}", "MISSING 0");
    game.obey("gold 5");
    String work = "probe.steps + ' ' + probe.draws + ' ' + probe.serviced";
    Object before = game.page.evaluate("phone.writes = 'held'; phone.leave(); " + work);
    assertEquals("muted false, frozen true", game.page.evaluate("probe.sound"));
    // Neither slot waits for the other's answer, which a suspended page would not hear.
    game.await("phone.held.length === 2");
    game.page.evaluate("phone.release()");
    game.passFrames(5);
    assertEquals(before, game.page.evaluate(work));
    String saved = files(game);

    game.page.evaluate("phone.comeBack()");
    assertEquals("muted false, frozen false", game.page.evaluate("probe.sound"));
    game.obey("gold 6");
    assertEquals("LOADED 5", launch(platform, saved, "LOADED 5").ask("load spare", "loaded "));
  }

  @Test
  void aGameThatLoadsInTheBackgroundWaits() {
    ProbeTab game = open("ios", "{}", "active: false").visit(site());
    game.await("probe.sound === 'muted false, frozen true'");
    game.passFrames(5);
    assertEquals(0, game.page.evaluate("probe.steps"));
    game.page.evaluate("phone.comeBack()");
    game.await("probe.steps > 0");
  }

  @Test
  void aKillInTheMiddleOfAnyWriteLeavesTheSaveBeforeIt() {
    String files = "{}";
    String expected = "MISSING 0";
    int gold = 0;
    for (int whole : List.of(0, 1, 3, 0, 2)) {
      ProbeTab game = launch("android", files, expected);
      for (int i = 0; i < whole; i++) {
        game.save(++gold);
        expected = "LOADED " + gold;
      }
      game.page.evaluate("phone.writes = 'held'");
      game.give("gold 99, save");
      game.await("phone.held.length > 0");
      files = files(game);
    }
    launch("android", files, "LOADED 6");
  }

  @Test
  void aLossOfPowerThatEmptiesEveryFileOfThisLaunchLeavesTheLastLaunchsSave() {
    ProbeTab first = launch("android", "{}", "MISSING 0");
    first.save(1);
    String before = files(first);
    ProbeTab game = launch("android", before, "LOADED 1");
    List.of(2, 3, 4).forEach(game::save);
    game.page.evaluate(
        """
        before => Object.keys(phone.files)
          .filter(path => phone.files[path] !== JSON.parse(before)[path])
          .forEach(path => phone.files[path] = "")
        """,
        before);
    launch("android", files(game), "LOADED 1");
  }

  @Test
  void aFullPhoneFailsTheWriteAndKeepsTheSave() {
    ProbeTab game = launch("android", "{}", "MISSING 0");
    game.save(1);
    game.page.evaluate("phone.writes = 'full'");
    String result = game.ask("gold 2, save", "purse: ");
    assertTrue(result.startsWith("FAILED") && result.contains("No space left"), result);
    assertEquals("LOADED 1", game.ask("load", "loaded "));
    String full = files(game);
    game.page.evaluate("phone.release()");
    game.save(3);
    launch("android", files(game), "LOADED 3");
    launch("android", full, "LOADED 1");
  }

  @Test
  void savesOfFormatOneLoadAndThoseThatCannotBeReadAreLeftAlone() throws IOException {
    String fixture = Files.readString(ProbeTab.FIXTURES.resolve("app-saves-1.json"));
    assertEquals("true", launch("ios", fixture, "LOADED 42").ask("loadHero", "hero is Ada "));

    String newer = fixture.replace("\\\"kinora\\\":1", "\\\"kinora\\\":2");
    for (String files : List.of(fixture, newer)) {
      ProbeTab game = open("ios", files, "unreadable: " + files.equals(fixture));
      game.start(site(), "UNREADABLE 0");
      assertTrue(game.ask("gold 1, save", "purse: ").startsWith("FAILED"));
      assertEquals(JsonParser.parseString(files), JsonParser.parseString(files(game)));
    }
  }

  @Test
  void theSafeAreaFollowsTheNotchAsThePhoneTurns() {
    ProbeTab game = launch("android", "{}", "MISSING 0");
    CDPSession browser = game.page.context().newCDPSession(game.page);
    assertEquals("covered", game.ask("safe", "safe "));
    // The first two differ by a half turn, which changes no size.
    for (String side : List.of("left", "right", "top")) {
      game.page.setViewportSize(side.equals("top") ? 240 : 320, side.equals("top") ? 320 : 240);
      String insets = "{insets: {%s: 100}}".formatted(side);
      browser.send(
          "Emulation.setSafeAreaInsetsOverride", JsonParser.parseString(insets).getAsJsonObject());
      game.tab.await(side, () -> game.ask("safe", "safe ").equals(side + " covered"));
    }
  }

  @Test
  void onlyAnAppHasTheAppsScriptsAndItsFilesHaveNoTypeThatCapacitorActsOn() throws IOException {
    List<String> plain = GameClasses.names(ProbeTab.site("portal-default", "default"));
    assertFalse(plain.stream().anyMatch(name -> name.contains("capacitor")));
    assertTrue(plain.stream().anyMatch(name -> name.endsWith(".ogg")));
    List<String> own =
        GameClasses.names(site()).stream()
            .filter(name -> name.matches("[^/]+/\\w+\\.\\w+"))
            .toList();
    assertFalse(own.isEmpty());
    assertEquals(List.of(), own.stream().filter(name -> !name.endsWith(".bin")).toList());
  }
}
