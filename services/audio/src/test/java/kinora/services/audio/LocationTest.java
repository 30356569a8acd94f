package kinora.services.audio;

import static kinora.services.audio.Studio.level;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.input.Key;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocationTest {
  private final Studio studio = new Studio();
  private final Audio audio = studio.audio;

  @AfterEach
  void close() {
    studio.close();
  }

  private Voice hum(double x, double y) {
    return audio.play(level(0.5, 0.1)).setLooping(true).setLocation(Point.at(x, y));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, 0.5, 0.5",
    "0, -40, 0.5, 0.5",
    "30, 0, 0.2, 0.5",
    "-30, 0, 0.5, 0.2",
    "0, 90, 0.125, 0.125",
    "75, 0, 0.02485, 0.21125",
    "0, 140, 0, 0",
    "-1e300, 1e300, 0, 0"
  })
  void distanceAndSideHoldFromTheFirstSample(double dx, double dy, float left, float right) {
    hum(1000 + dx, 500 + dy);
    audio.setListener(Point.at(1000, 500));
    audio.setRange(40, 140);
    float[] heard = studio.hear(0.01);
    assertArrayEquals(new float[] {left, right}, new float[] {heard[0], heard[1]}, 1e-4f);
  }

  @Test
  void theFirstRangeFollowsTheVisibleWidthAndAVoiceMayHaveItsOwn() {
    Voice voice = hum(0, 7);
    assertEquals(0.125, studio.levelAfter(0.02), 1e-4);
    voice.setRange(7, 8).setPan(0.5);
    assertArrayEquals(new float[] {0.25f, 0.5f}, studio.sidesAfter(0.02), 1e-4f);
  }

  @Test
  void aVoiceWithNoLocationIgnoresTheListener() {
    audio.setListener(Point.at(1e6, 0));
    audio.play(level(0.5, 1));
    assertArrayEquals(new float[] {0.5f, 0.5f}, studio.sidesAfter(0.02), 1e-4f);
  }

  @Test
  void theNearestListenerHearsAndPassingBetweenTwoIsSmooth() {
    audio.setListeners(List.of(Point.at(-50, 0), Point.at(50, 0)));
    audio.setRange(20, 80);
    Voice voice = hum(-50, 0);
    float[] last = studio.sidesAfter(0.01);
    assertArrayEquals(new float[] {0.5f, 0.5f}, last, 1e-4f);
    for (int x = -49; x <= 50; x++) {
      voice.setLocation(Point.at(x, 0));
      float[] sides = studio.sidesAfter(0.005);
      assertArrayEquals(last, sides, 0.03f, "at " + x);
      last = sides;
    }
    assertArrayEquals(new float[] {0.5f, 0.5f}, last, 1e-4f);
  }

  @Test
  void soundsOutOfRangeKeepTimeAndTakeNoPlaceUnderTheLimit() {
    audio.setVoiceLimit(2);
    Sound rise = Sound.generate(1, t -> t / 2);
    List<Voice> torches =
        IntStream.range(0, 300)
            .mapToObj(i -> audio.play(rise).setLooping(true).setLocation(Point.at(100 * i, 0)))
            .toList();
    Voice unheard = audio.play(level(1, 0.1)).setLocation(Point.at(0, 100));
    studio.hear(0.2);
    assertTrue(unheard.hasEnded());
    audio.setListener(Point.at(29_900, 0));
    assertEquals(0.15, studio.levelAfter(0.1), 0.002);
    audio.setListener(Point.ORIGIN);
    assertEquals(0.2, studio.levelAfter(0.1), 0.002);
    assertFalse(torches.stream().anyMatch(Voice::hasEnded));
  }

  @Test
  void loopsThatAreNeverStoppedDoNotPileUpOutOfRange() {
    Sound sound = level(0.5, 0.01);
    List<Voice> loops =
        IntStream.range(0, 1025)
            .mapToObj(i -> audio.play(sound).setLooping(true).setLocation(Point.at(100, 0)))
            .toList();
    studio.hear(0.001);
    assertEquals(loops.subList(0, 1), loops.stream().filter(Voice::hasEnded).toList());
  }

  @Test
  void aRestartForgetsTheListenerAndTheRange() {
    audio.setListener(Point.at(100, 0));
    audio.setRange(1000, 2000);
    studio.game.press(Key.R);
    studio.hear(0.01);
    studio.game.release(Key.R);
    hum(0, 7);
    assertArrayEquals(new float[] {0.125f, 0.125f}, studio.sidesAfter(0.02), 1e-4f);
  }

  @Test
  void badValuesAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> audio.setListeners(List.of()));
    assertThrows(IllegalArgumentException.class, () -> audio.setRange(0, 1));
    assertThrows(IllegalArgumentException.class, () -> audio.setRange(1, Double.NaN));
    var refusal = assertThrows(IllegalArgumentException.class, () -> hum(0, 0).setRange(5, 2));
    assertEquals("far must be greater than near, which is 5.0, but is 2.0", refusal.getMessage());
  }
}
