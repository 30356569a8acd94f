package kinora.services.audio;

import static kinora.services.audio.Studio.level;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.atomic.AtomicInteger;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ScopeTest {
  private final Studio studio = new Studio();
  private final Audio audio = studio.audio;

  @AfterEach
  void close() {
    studio.close();
  }

  @Test
  void closingEndsItsVoicesAndItsChildrensAndNoOthers() {
    AudioScope scope = audio.child();
    audio.play(level(0.01, 1));
    audio.child().play(level(0.02, 1));
    scope.play(level(0.04, 1));
    scope.child().play(level(0.08, 1)).setBus("ui");
    assertEquals(0.15, studio.levelAfter(0.02), 1e-4);
    scope.play(level(0.16, 1));
    scope.close();
    assertTrue(scope.child().play(level(0.32, 1)).hasEnded());
    assertEquals(0.03, studio.levelAfter(0.02), 1e-4);
  }

  @Test
  void nothingCallsBackOnceItIsClosed() {
    var ends = new AtomicInteger();
    AudioScope scope = audio.child();
    scope.play(level(0.1, 0.01)).whenEnded(ends::incrementAndGet);
    studio.hear(0.02);
    scope.play(level(0.1, 0.01)).whenEnded(ends::incrementAndGet);
    scope.play(level(0.1, 1)).whenEnded(ends::incrementAndGet);
    studio.hear(0.02);
    assertEquals(1, ends.get());
    scope.close();
    studio.game.frames(3);
    assertEquals(1, ends.get());
  }

  @Test
  void aFadeOutFinishesUnlessItIsPaused() {
    AudioScope scope = audio.child();
    Voice fading = scope.play(level(0.4, 1));
    Voice paused = scope.play(level(0.4, 1)).setPaused(true);
    fading.fadeOut(0.2);
    paused.fadeOut(0.2);
    scope.close();
    assertTrue(paused.hasEnded());
    assertEquals(0.2, studio.levelAfter(0.1), 0.01);
    assertFalse(fading.hasEnded());
    studio.hear(0.11);
    assertTrue(fading.hasEnded());
  }

  @Test
  void itListensWhereItsParentDoesUntilItIsToldOtherwise() {
    AudioScope scope = audio.child();
    audio.setListener(Point.at(0, 100));
    audio.setRange(10, 30);
    scope.play(level(0.4, 1)).setLocation(Point.at(0, 120));
    audio.play(level(0.01, 1)).setLocation(Point.at(0, 100));
    assertEquals(0.11, studio.levelAfter(0.02), 1e-4);
    scope.setListener(Point.at(0, 145));
    assertEquals(0.035, studio.levelAfter(0.02), 1e-4);
    scope.setRange(25, 30);
    assertEquals(0.41, studio.levelAfter(0.02), 1e-4);
  }

  @Test
  void whatItSetsOnABusGivesWayToTheLatestThatRemains() {
    Bus bus = audio.bus(Audio.EFFECTS);
    bus.setLowPass(4000);
    AudioScope cave = audio.child();
    AudioScope water = audio.child();
    AudioScope menu = audio.child();
    cave.bus(Audio.EFFECTS).setLowPass(2000);
    water.bus(Audio.EFFECTS).setLowPass(1000);
    menu.child().bus(Audio.EFFECTS).setLowPass(500);
    menu.master().setPaused(true);
    menu.master().setGain(0.5);
    water.close();
    assertEquals(500, bus.lowPass());
    assertTrue(audio.master().isPaused());
    menu.close();
    assertEquals(2000, bus.lowPass());
    assertFalse(audio.master().isPaused());
    assertEquals(0.5, audio.master().gain());
    cave.close();
    cave.bus(Audio.EFFECTS).setLowPass(300);
    assertEquals(4000, bus.lowPass());
  }

  @Test
  void itsFilterFadesOffAsItCameAndItsReverbEnds() {
    Sound treble = Sound.generate(1, time -> 0.4 * Math.sin(2 * Math.PI * 4000 * time));
    Voice voice = audio.play(treble).setLooping(true);
    double clear = studio.loudness(0.1);
    AudioScope scope = audio.child();
    scope.bus(Audio.EFFECTS).fadeLowPassTo(200, 0.4);
    scope.bus(Audio.EFFECTS).setReverb(1, 3);
    studio.hear(0.5);
    scope.close();
    studio.hear(0.08);
    assertTrue(studio.loudness(0.05) < clear / 10);
    studio.hear(0.4);
    assertEquals(clear, studio.loudness(0.1), 0.005);
    voice.stop();
    studio.hear(0.05);
    assertEquals(0, studio.loudness(0.1), 1e-4);
  }

  @Test
  void theBusesAndTheLimitAreTheGames() {
    AudioScope scope = audio.child();
    scope.bus(Audio.EFFECTS).setGain(0.5);
    scope.master().setGain(0.5);
    scope.setVoiceLimit(1);
    audio.play(level(0.1, 1));
    audio.play(level(0.4, 1));
    assertEquals(0.1, studio.levelAfter(0.02), 1e-4);
    assertTrue(scope.hasDevice());
  }
}
