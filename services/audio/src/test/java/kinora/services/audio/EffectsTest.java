package kinora.services.audio;

import static kinora.services.audio.Studio.RATE;
import static kinora.services.audio.Studio.level;
import static kinora.services.audio.Studio.noise;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import kinora.engine.api.backend.Service;
import kinora.engine.api.input.Key;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EffectsTest {
  private final Studio studio = new Studio();
  private final Audio audio = studio.audio;

  @AfterEach
  void close() {
    studio.close();
  }

  private final Bus effects = audio.bus(Audio.EFFECTS);

  private Voice tone(double hertz) {
    var samples = new float[RATE];
    for (int i = 0; i < RATE; i++) {
      samples[i] = (float) (0.5 * Math.sqrt(2) * Math.sin(2 * Math.PI * hertz * i / RATE));
    }
    return audio.play(Sound.of(RATE, 1, samples));
  }

  /** Returns how much of a tone is heard, in decibels. */
  private double passes(double hertz, String bus) {
    Voice voice = tone(hertz).setBus(bus);
    studio.hear(0.03);
    double heard = decibels(studio.loudness(0.04) / 0.5);
    voice.stop();
    return heard;
  }

  private static double decibels(double ratio) {
    return 20 * Math.log10(ratio);
  }

  @ParameterizedTest
  @CsvSource({
    "200, 200, -3",
    "200, 800, -24",
    "500, 100, 0",
    "500, 500, -3",
    "500, 1000, -12.3",
    "500, 4000, -36.5",
    "1000, 15000, -52.5",
    "2000, 2000, -3",
    "2000, 15000, -33",
    "5000, 5000, -3",
    "5000, 15000, -6"
  })
  void theLowPassIsAButterworthSlopeToAFloor(double cutoff, double hertz, double expected) {
    effects.setLowPass(cutoff);
    double unfiltered = passes(hertz, "ui");
    assertEquals(expected, passes(hertz, Audio.EFFECTS) - unfiltered, 0.5);
  }

  @Test
  void theLowerOfABussCutoffAndTheMastersHolds() {
    audio.master().setLowPass(1000);
    effects.setLowPass(500);
    assertEquals(-3, passes(1000, "ui"), 0.3);
    assertEquals(-3, passes(500, Audio.EFFECTS), 0.3);
  }

  @Test
  void aFadeMufflesAPlayingVoiceWithNoClickAndComesBack() {
    tone(1000);
    studio.hear(0.02);
    for (double cutoff : new double[] {250, Bus.NO_LOW_PASS}) {
      effects.fadeLowPassTo(cutoff, 0.2);
      assertEquals(cutoff, effects.lowPass());
      float[] heard = studio.hear(0.22);
      for (int i = 2; i < heard.length; i++) {
        assertEquals(heard[i - 2], heard[i], 0.1, "the tone's own steepest step is 0.093");
      }
      assertEquals(cutoff == 250 ? -24 : 0, decibels(studio.loudness(0.02) / 0.5), 0.3);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 1.5, 4})
  void echoesAreAsLoudAsAskedAndFallBy60DecibelsInTheirTime(double seconds) {
    Voice voice = audio.play(noise(3));
    double dry = studio.loudness(0.2);
    effects.setReverb(0.5, seconds);
    studio.hear(seconds / 4 + 0.1);
    double both = studio.loudness(0.4);
    assertEquals(-6, decibels(Math.sqrt(both * both - dry * dry) / dry), 2);
    voice.stop();
    studio.hear(0.1);
    double early = studio.loudness(seconds / 4);
    studio.hear(seconds / 4);
    assertEquals(-30, decibels(studio.loudness(seconds / 4) / early), 4);
  }

  @Test
  void reverbLeavesTheDirectSoundAndOtherBusesAlone() {
    effects.setReverb(1, 2);
    effects.setGain(0.5);
    audio.play(level(0.2, 0.01)).setBus("ui");
    studio.hear(0.02);
    assertEquals(0, studio.loudness(0.1), 1e-7);
    audio.play(level(0.2, 0.01));
    assertEquals(0.1, studio.levelAfter(0.002), 1e-4);
  }

  @ParameterizedTest
  @CsvSource({"false, 0.25, 1", "false, 4, 0.5", "true, 0.25, 1", "true, 0.5, 4"})
  void echoesScaleWithTheBussGainAndTheMasters(boolean onMaster, double bus, double master) {
    (onMaster ? audio.master() : effects).setReverb(0.5, 0.3);
    double plain = tail();
    effects.setGain(bus);
    audio.master().setGain(master);
    assertEquals(bus * master, tail() / plain, 0.03 * bus * master);
  }

  /** The pause at its end is long enough for the reverb to be closed, so each is a new one. */
  private double tail() {
    audio.play(noise(0.05));
    studio.hear(0.06);
    double heard = studio.loudness(0.1);
    studio.hear(0.7);
    return heard;
  }

  @ParameterizedTest
  @ValueSource(strings = {"mute", "master", "off", "portal", "freeze", "restart"})
  void echoesThatAreRingingCanBeSilenced(String how) {
    effects.setReverb(1, 5);
    audio.play(noise(0.1));
    studio.hear(0.15);
    assertTrue(studio.loudness(0.05) > 0.005);
    switch (how) {
      case "mute" -> effects.setMuted(true);
      case "master" -> audio.master().setGain(0);
      case "off" -> effects.setReverb(0, 1);
      case "portal" -> ((Service) audio).portalMuted(true);
      case "freeze" -> ((Service) audio).portalFroze(true);
      default -> restart();
    }
    studio.hear(0.05);
    assertEquals(0, studio.loudness(0.05), 1e-6);
  }

  private void restart() {
    studio.game.press(Key.R);
    studio.hear(0.01);
    studio.game.release(Key.R);
  }

  @Test
  void aRestartTakesOffTheLowPass() {
    audio.master().fadeLowPassTo(200, 0.05);
    restart();
    assertEquals(0, passes(2000, Audio.EFFECTS), 0.1);
  }

  @Test
  void badValuesAndTooManyReverbsAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> effects.setLowPass(199));
    assertThrows(IllegalArgumentException.class, () -> effects.setLowPass(Double.NaN));
    assertThrows(IllegalArgumentException.class, () -> effects.fadeLowPassTo(500, -1));
    assertThrows(IllegalArgumentException.class, () -> effects.setReverb(1.5, 1));
    assertThrows(IllegalArgumentException.class, () -> effects.setReverb(0.5, 0));
    assertEquals(Bus.NO_LOW_PASS, effects.lowPass());
    for (int i = 0; i < 16; i++) {
      audio.bus("room " + i).setReverb(0.5, 1);
    }
    assertThrows(IllegalStateException.class, () -> effects.setReverb(0.5, 1));
    audio.bus("room 0").setReverb(0, 1);
    effects.setReverb(0.5, 1);
  }
}
