package kinora.web.tests.services;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.services.audio.Sound;
import kinora.web.tests.Chromium;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Listens, with a worklet of its own, to what a game sends to the speakers. */
class SoundTest {
  private static final Path FILES =
      Sites.ROOT.resolve("web/tests/src/test/resources/kinora/web/tests/services");
  private static final String SOUNDS = "(left, right) => left !== 0 || right !== 0";

  private final Path site = Sites.of(ServicesProbe.class);
  private final BrowserContext profile =
      Chromium.newProfile(new Browser.NewContextOptions().setViewportSize(64, 64));
  private final Tab tab = new Tab(profile);

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Heard(int rate, double[] left, double[] right) {}

  @AfterEach
  void close() {
    profile.close();
  }

  /** Running a script in a page counts as a gesture, so this only reads the console. */
  private void open(String order, String lastLine) {
    tab.page.addInitScript(FILES.resolve("tap.js"));
    tab.visit(site, order);
    tab.page.waitForCondition(
        () ->
            tab.lines.contains(lastLine)
                && tab.lines.stream().anyMatch(line -> line.startsWith("tapped")));
  }

  private void openAloud(String order) {
    open(order, "ready");
    tab.page.keyboard().press("Enter");
    tab.page.waitForCondition(() -> tab.lines.contains("sound running"));
  }

  private void order(String order) {
    tab.page.evaluate("order => (globalThis.orders ??= []).push(order)", order);
  }

  /** Returns some seconds, from the first sample that a function accepts. */
  private Heard hear(double seconds, String isStart) {
    String[] lines =
        ((String) tab.page.evaluate("tap.take(" + seconds + ", " + isStart + ")")).split("\n", -1);
    return new Heard(Integer.parseInt(lines[0]), numbers(lines[1]), numbers(lines[2]));
  }

  private static double[] numbers(String line) {
    return Arrays.stream(line.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
  }

  /** Fits a wave that starts at its peak, so one sample lost or put in is a failure. */
  private static void assertWave(double amplitude, double hertz, double[] heard, int rate) {
    // The first samples are interpolated with the silence before them.
    for (int i = 4; i < heard.length; i++) {
      double expected = amplitude * Math.cos(2 * Math.PI * hertz * i / rate);
      int sample = i;
      assertEquals(expected, heard[i], 1e-3, () -> "at " + (double) sample / rate + " s");
    }
  }

  private static void assertLoops(Heard heard) {
    assertWave(0.5, 440, heard.left, heard.rate);
    assertWave(0.5, 330, heard.right, heard.rate);
  }

  @Test
  void aToneHasItsPitchGainAndPanAndEnds() {
    openAloud("wait");
    order("tone");
    Heard heard = hear(0.6, SOUNDS);
    assertWave(0.2, 660, heard.left, heard.rate);
    assertWave(0.4, 660, heard.right, heard.rate);
    tab.awaitLine("tone ended");
  }

  @Test
  void soundStartsAtTheFirstGestureWithNothingPiledUp() {
    open("early", "ended 20");
    assertTrue(tab.lines.contains("tapped suspended"), tab.lines::toString);
    tab.page.keyboard().down("Space");
    tab.page.waitForCondition(() -> tab.lines.contains("sound running"));
    double[] all = hear(0.3, "left => left > 0.7").left;
    Heard fromStart = hear(0.3, SOUNDS);
    assertTrue(Arrays.stream(fromStart.left).allMatch(level -> level < 0.8));
    long click = Arrays.stream(all).filter(level -> level > 0.7).count();
    // The loop joins in mid-wave, and so rises for a millisecond or two under the click.
    assertEquals(0.1, (double) click / fromStart.rate, 0.002);
    assertEquals(0.25, all[all.length - 1], 1e-6);
    assertTrue(tab.lines.stream().noneMatch(line -> line.contains("no sound device")));
  }

  @Test
  void loopsAndMusicHaveNoGapAcrossASlowFrame() {
    openAloud("wait");
    order("loops");
    hear(0.1, SOUNDS);
    order("stall");
    tab.awaitLine("stalled");
    order("positions");
    double[] positions = numbers(tab.awaitLine("at "));
    assertEquals(positions[0], positions[1], 1e-3);
    assertLoops(hear(positions[0] + 1.2, SOUNDS));
  }

  @Test
  void musicGoesOnWithNoFramesAndNoTimers() {
    openAloud("wait");
    order("loops");
    hear(0.01, SOUNDS);
    tab.page.evaluate("tap.throttle()");
    assertLoops(hear(2.5, SOUNDS));
  }

  @Test
  void aPageWithoutWorkletsStillSounds() {
    openAloud("insecure");
    order("loops");
    Heard heard = hear(0.5, SOUNDS);
    assertEquals(-0.5, Arrays.stream(heard.left).min().orElseThrow(), 1e-3);
    assertEquals(-0.5, Arrays.stream(heard.right).min().orElseThrow(), 1e-3);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPortalSilencesAtOnceAndFreezingKeepsThePlace(boolean frozen) {
    openAloud("wait");
    order("loops");
    hear(0.01, SOUNDS);
    tab.page.evaluate("tap.throttle()");
    String hush =
        "dispatchEvent(new CustomEvent('kinora-sound', {detail: {muted: %s, frozen: %s}}))";
    tab.page.evaluate(hush.formatted(!frozen, frozen));
    hear(0.1, "(left, right, before) => before !== 0 && left === 0 && right === 0");
    double seconds =
        ((Number) tab.page.evaluate(hush.formatted(false, false) + "; tap.seconds()"))
            .doubleValue();
    Heard heard = hear(seconds + 1, SOUNDS);
    int[] loud =
        IntStream.range(0, heard.left.length)
            .filter(i -> heard.left[i] != 0 || heard.right[i] != 0)
            .toArray();
    assertTrue(heard.left.length - loud.length > 0.09 * heard.rate);
    assertTrue(loud[loud.length - 1] > heard.left.length - 3);
    for (int n = 4; n < loud.length; n++) {
      double time = (double) (frozen ? n : loud[n]) / heard.rate;
      assertEquals(0.5 * Math.cos(2 * Math.PI * 330 * time), heard.right[loud[n]], 1e-3);
    }
  }

  @Test
  void aLoopbackDeviceGivesTheDesktopsLevelsAndPositions() {
    tab.visit(site, "wait");
    order("rehearse");
    assertArrayEquals(numbers(Rehearsal.levels()), numbers(tab.awaitLine("rehearsed ")), 4e-3);
    order("echoes");
    assertArrayEquals(numbers(Rehearsal.echoes()), numbers(tab.awaitLine("echoed ")), 2);
  }

  @Test
  void aPlacedToneIsMuffledAndEchoesAfterItsEnd() {
    openAloud("wait");
    order("cave");
    Heard heard = hear(0.4, SOUNDS);
    // Between the filter's settling and the first echo.
    int from = heard.rate / 300;
    assertEquals(0.4 * Math.sqrt(0.5), peak(heard.right, from, 2 * from), 0.005);
    assertEquals(0.083, peak(heard.left, from, 2 * from), 0.005);
    assertTrue(peak(heard.right, heard.rate * 3 / 10, heard.right.length) > 0.005);
  }

  private static double peak(double[] side, int from, int to) {
    return Arrays.stream(side, from, to).map(Math::abs).max().orElseThrow();
  }

  @Test
  void vorbisGivesTheDesktopsSamplesToTheBit() {
    try (AssetScope assets = Assets.open(AssetSource.folder(FILES))) {
      int expected = Arrays.hashCode(assets.load("tone.ogg", Sound.DECODER).samples());
      assertEquals("" + expected, tab.visit(site, "vorbis").awaitLine("decoded "));
    }
  }
}
