package kinora.examples.survivors.sound;

import java.util.ArrayList;
import java.util.List;
import kinora.services.audio.Audio;
import kinora.services.audio.Voice;

/** Eight bars in A minor, as three loops that play together and come in as the danger grows. */
public final class Soundtrack {
  private static final double SIXTEENTH = 60.0 / 125 / 4;
  private static final int STEPS = 128;
  private static final int[][] CHORDS = {{57, 60, 64}, {53, 57, 60}, {55, 60, 64}, {55, 59, 62}};
  private static final int[] ROOTS = {33, 29, 36, 31};
  private static final int[] TUNE = {
    76, 0, 0, 74, 76, 0, 81, 0, 79, 0, 76, 0, 74, 0, 72, 0, 72, 0, 0, 74, 72, 0, 69, 0, 77, 0, 76,
    0, 72, 0, 0, 0, 76, 0, 0, 74, 76, 0, 79, 0, 84, 0, 83, 0, 79, 0, 76, 0, 74, 0, 0, 76, 74, 0, 71,
    0, 67, 0, 71, 0, 74, 0, 79, 0
  };

  private final Audio audio;
  private final List<Synth> parts = List.of(harmony(), rhythm(), melody());
  private final List<Voice> layers = new ArrayList<>();
  private int playing;

  public Soundtrack(Audio audio) {
    this.audio = audio;
  }

  /** Plays the first so many of the harmony, the rhythm and the melody, once they are ready. */
  public void play(int count) {
    if (count != playing) {
      playing = count;
      fade();
    }
  }

  /** Synthesises a little more, and starts the loops at the end. Returns false after that. */
  public boolean prepare() {
    if (!layers.isEmpty()) {
      return false;
    }
    if (parts.stream().noneMatch(Synth::advance)) {
      for (Synth part : parts) {
        Voice loop = audio.play(part.sound()).setLooping(true);
        layers.add(loop.setBus(Audio.MUSIC).setPriority(10).setGain(0));
      }
      fade();
    }
    return true;
  }

  private void fade() {
    for (int i = 0; i < layers.size(); i++) {
      layers.get(i).fadeTo(i < playing ? 1 : 0, 0.6);
    }
  }

  private static Synth harmony() {
    var synth = new Synth(STEPS * SIXTEENTH);
    for (int step = 0; step < STEPS; step++) {
      int[] chord = CHORDS[step / 32];
      double pitch = Synth.hertz(chord[step % 8 % 3] + (step % 8 < 3 ? 0 : 12));
      echoed(synth, Synth.Timbre.SQUARE, step, 0.16, pitch, 0.035);
      for (int i = 0; step % 16 == 0 && i < chord.length; i++) {
        double held = Synth.hertz(chord[i] - 12);
        synth.note(Synth.Timbre.SAW, step * SIXTEENTH, 3, held, held, 0.045);
        synth.note(Synth.Timbre.SAW, step * SIXTEENTH, 3, 1.006 * held, 1.006 * held, 0.045);
      }
    }
    return synth;
  }

  private static Synth rhythm() {
    var synth = new Synth(STEPS * SIXTEENTH);
    for (int step = 0; step < STEPS; step++) {
      double at = step * SIXTEENTH;
      double bass = Synth.hertz(ROOTS[step / 32] + (step % 4 == 2 ? 24 : 12));
      if (step % 4 == 0) {
        synth.note(Synth.Timbre.SINE, at, 0.2, 130, 32, 0.5);
      } else {
        synth.note(Synth.Timbre.SAW, at, 0.17, bass, bass, 0.24);
      }
      if (step % 8 == 4 || step >= STEPS - 3) {
        synth.note(Synth.Timbre.NOISE, at, 0.18, 900, 500, 0.2);
      }
      synth.note(Synth.Timbre.HISS, at, step % 4 == 2 ? 0.1 : 0.03, 3000, 3000, 0.14);
    }
    return synth;
  }

  private static Synth melody() {
    var synth = new Synth(STEPS * SIXTEENTH);
    for (int i = 0; i < TUNE.length; i++) {
      if (TUNE[i] > 0) {
        echoed(synth, Synth.Timbre.SAW, 2 * i, 0.55, Synth.hertz(TUNE[i]), 0.11);
      }
    }
    return synth;
  }

  private static void echoed(
      Synth synth, Synth.Timbre timbre, int step, double seconds, double pitch, double gain) {
    synth.note(timbre, step * SIXTEENTH, seconds, pitch, pitch, gain);
    synth.note(timbre, (step + 3) * SIXTEENTH, seconds, pitch, pitch, 0.35 * gain);
  }
}
