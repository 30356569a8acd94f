package kinora.services.audio;

import static kinora.services.audio.Studio.RATE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.loop.Game;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeking and loop points, on recordings in which each sample tells its own place. */
class SeekingTest {
  private static final int FRAMES = 24_000;

  /** A seek fades the old place out and the new one in over so many frames. */
  private static final int CROSSFADE = 64;

  private final Studio studio = new Studio();
  private final Audio audio = studio.audio;

  @AfterEach
  void close() {
    studio.close();
  }

  enum Kind {
    SOUND,
    MUSIC,
    MUSIC_THAT_SKIPS;

    Voice play(Audio audio) {
      return this == SOUND ? audio.play(sound()) : audio.play(music());
    }

    Voice play(Audio audio, int loopStart, int loopEnd) {
      double start = seconds(loopStart);
      double end = seconds(loopEnd);
      return this == SOUND
          ? audio.play(sound().withLoop(start, end))
          : audio.play(music().withLoop(start, end));
    }

    private static Sound sound() {
      var samples = new float[2 * FRAMES];
      for (int i = 0; i < samples.length; i++) {
        samples[i] = sample(i);
      }
      return Sound.of(RATE, 2, samples);
    }

    private Music music() {
      return Music.of(RATE, 2, () -> new Counter(this == MUSIC_THAT_SKIPS));
    }
  }

  private static final class Counter implements SampleStream {
    private final boolean skips;
    private int at;

    Counter(boolean skips) {
      this.skips = skips;
    }

    @Override
    public long skip(long samples) {
      at = skips ? (int) Math.min(samples, 2 * FRAMES) : 0;
      return at;
    }

    @Override
    public int read(float[] samples) {
      int count = Math.min(3002, 2 * FRAMES - at);
      for (int i = 0; i < count; i++) {
        samples[i] = sample(at++);
      }
      return count == 0 ? -1 : count;
    }
  }

  private static float sample(int index) {
    return (index % 2 == 0 ? 1 : -1) * (index + 2) / (4f * FRAMES);
  }

  private static double seconds(int frames) {
    return (double) frames / RATE;
  }

  /** Checks both sides of some more frames against the frames of the recording that they play. */
  private void assertHears(int frames, int ignored, IntUnaryOperator place) {
    float[] heard = studio.hear(seconds(frames));
    for (int i = 2 * ignored; i < heard.length; i++) {
      int frame = place.applyAsInt(i / 2);
      assertEquals(frame < FRAMES ? sample(2 * frame + i % 2) : 0, heard[i], 2e-6);
    }
  }

  @ParameterizedTest
  @EnumSource
  void anyLoopIsPlayedToTheSampleFromAnyPlace(Kind kind) {
    var random = new Random(7);
    for (int round = 0; round < 12; round++) {
      int start = random.nextInt(FRAMES - 500);
      int end = round % 3 == 0 ? FRAMES : random.nextInt(start + 500, FRAMES);
      Voice voice = kind.play(audio, start, round % 3 == 0 ? 9 * FRAMES : end);
      for (int seeks = 0; seeks < 2; seeks++) {
        int from = random.nextInt(3 * FRAMES);
        assertEquals(seconds(from), voice.seek(seconds(from)).position());
        assertHears(
            6000,
            CROSSFADE,
            i -> from + i < end ? from + i : start + (from + i - start) % (end - start));
        assertEquals(seconds(from + 6000), voice.position(), 1e-4);
      }
      voice.stop();
    }
  }

  @ParameterizedTest
  @EnumSource
  void anIntroIsPlayedOnceAndTheEndingOnlyWhenLoopingIsTurnedOff(Kind kind) {
    Voice voice = kind.play(audio, 2000, 20_000);
    assertHears(39_000, 0, i -> i < 20_000 ? i : 2000 + (i - 2000) % 18_000);
    voice.setLooping(false);
    assertHears(FRAMES - 3000, 0, i -> 3000 + i);
    studio.hear(0.01);
    assertTrue(voice.hasEnded());
    assertEquals(seconds(FRAMES + 36_000), voice.position(), 1e-4);
  }

  @ParameterizedTest
  @EnumSource
  void aVoiceThatHasPassedItsLoopPlaysOut(Kind kind) {
    Voice voice = kind.play(audio, 0, 1000).seek(seconds(2000)).setLooping(false);
    assertHears(1000, CROSSFADE, i -> 2000 + i);
    voice.setLooping(true);
    assertHears(FRAMES - 3000, 0, i -> 3000 + i);
    studio.hear(0.01);
    assertTrue(voice.hasEnded());
  }

  @ParameterizedTest
  @EnumSource
  void aSeekDoesNotClick(Kind kind) {
    Voice voice = kind.play(audio).seek(0.4);
    float last = 0;
    for (double place : new double[] {0.1, 0.45, 0}) {
      float[] heard = studio.hear(0.01);
      for (int i = 0; i < heard.length; i += 2) {
        assertEquals(last, heard[i], 0.01);
        last = heard[i];
      }
      voice.seek(place);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aPausedVoiceWaitsWhereItWasSentAndOneSentPastItsEndEnds(Kind kind) {
    Voice voice = kind.play(audio).setPaused(true).seek(0.25);
    assertEquals(0, studio.loudness(0.05));
    assertEquals(0.25, voice.position(), 1e-9);
    voice.setPaused(false);
    assertHears(500, CROSSFADE, i -> 12_000 + i);
    voice.seek(0.6);
    studio.hear(0.01);
    assertTrue(voice.hasEnded());
  }

  @ParameterizedTest
  @EnumSource
  void withNoDeviceAVoiceKeepsTheSameTime(Kind kind) {
    try (var game = Game.of(host -> new Studio.Blank()).headless(8, 8)) {
      Voice voice = kind.play(game.host().service(Audio.class), 4800, 19_200).seek(3);
      game.frames(30);
      assertEquals(3.5, voice.position(), 1e-6);
      // It is now 0.2 s into the recording, and has 0.3 s left.
      voice.setLooping(false);
      game.frames(17);
      assertFalse(voice.hasEnded());
      game.frames(2);
      assertTrue(voice.hasEnded());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bursts.ogg", "bursts.wav"})
  void aFileGivesTheSameSamplesAfterASeekOrALoopAsWhenReadThrough(String name, @TempDir Path folder)
      throws Exception {
    // Bursts of noise make short Vorbis blocks among the long.
    String signal =
        "aevalsrc=0.3*sin(2*PI*440*t)|(random(0)-0.5)*lt(mod(t\\,0.17)\\,0.02):d=2:s=48000";
    FilesTest.ffmpeg("-f", "lavfi", "-i", signal, folder.resolve(name).toString());
    try (AssetScope assets = Assets.open(AssetSource.folder(folder))) {
      float[] whole = assets.load(name, Sound.DECODER).samples();
      Music music = assets.load(name, Music.DECODER);
      assertEquals(OptionalDouble.of(2), music.duration());
      assertThrows(IllegalArgumentException.class, () -> music.withLoop(2, 3));
      var random = new Random(3);
      for (int round = 0; round < 15; round++) {
        int start = random.nextInt(90_000);
        int end = random.nextInt(start + 3000, 96_000);
        int from = end - 1000;
        Voice voice = audio.play(music.withLoop(seconds(start), seconds(end))).seek(seconds(from));
        float[] heard = studio.hear(seconds(4000));
        for (int i = 2 * CROSSFADE; i < heard.length; i++) {
          assertEquals(whole[i < 2000 ? 2 * from + i : 2 * start + i - 2000], heard[i], 1e-6);
        }
        voice.stop();
      }
    }
  }

  @Test
  void aFarSeekInEndlessMusicHoldsUpNoOtherVoice() {
    Voice endless = audio.play(Music.of(RATE, 1, () -> block -> block.length)).seek(1e9);
    audio.play(Studio.level(0.25, 1));
    assertEquals(0.25, studio.levelAfter(0.02), 1e-4);
    assertFalse(endless.hasEnded());
  }

  @Test
  void musicThatEndsBeforeItsLoopStartsEnds() {
    Voice voice = Kind.MUSIC.play(audio, FRAMES + 1, 2 * FRAMES);
    assertHears(FRAMES, 0, i -> i);
    studio.hear(0.01);
    assertTrue(voice.hasEnded());
  }

  @Test
  void aSoundWithLoopPointsFollowsItsFileWhenThatIsReloaded() {
    Sound plain = Studio.level(0.1, 1);
    Sound looped = plain.withLoop(0.5, 0.6);
    assertTrue(Sound.DECODER.refresh(plain, Studio.level(0.3, 0.01)));
    audio.play(looped);
    assertEquals(0.3, studio.levelAfter(0.05), 1e-4);
  }

  @Test
  void badValuesAreRefused() {
    Sound sound = Kind.sound();
    assertThrows(IllegalArgumentException.class, () -> audio.play(sound).seek(-1));
    assertThrows(IllegalArgumentException.class, () -> sound.withLoop(-1, 0.2));
    assertThrows(IllegalArgumentException.class, () -> sound.withLoop(0.2, 0.200001));
    assertThrows(IllegalArgumentException.class, () -> sound.withLoop(0, Double.NaN));
    assertEquals(
        "A loop must start before the recording's end at 0.5 s, but starts at 1.0 s",
        assertThrows(IllegalArgumentException.class, () -> sound.withLoop(1, 2)).getMessage());
  }
}
