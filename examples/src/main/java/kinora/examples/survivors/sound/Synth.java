package kinora.examples.survivors.sound;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import kinora.engine.core.random.Rng;
import kinora.services.audio.Sound;
import org.jspecify.annotations.Nullable;

/**
 * A tape that notes are added to. A note that runs past its end goes on at its start, so it loops.
 * Adding a note is quick, as the samples are worked out later.
 */
final class Synth {
  private static final int RATE = 32_000;
  private static final double ATTACK = 0.003 * RATE;
  private static final int SAMPLES_A_TURN = 250_000;

  enum Timbre {
    SINE,
    SQUARE,
    SAW,
    NOISE,
    HISS
  }

  private record Note(Timbre timbre, int first, int length, double from, double to, double gain) {}

  private final int size;
  private final Queue<Note> waiting = new ArrayDeque<>();
  private final Rng noise = Rng.seeded(1);

  /** Music repeats its notes, so each is worked out once. */
  private final Map<List<?>, float[]> known = new HashMap<>();

  private float[] tape = {};
  private @Nullable Sound sound;

  Synth(double seconds) {
    size = (int) (seconds * RATE);
  }

  /** Returns the frequency of a MIDI note. */
  static double hertz(int note) {
    return 440 * Math.pow(2, (note - 69) / 12.0);
  }

  /** Adds a note that glides between two frequencies while it fades and grows duller. */
  Synth note(Timbre timbre, double start, double seconds, double from, double to, double gain) {
    waiting.add(new Note(timbre, (int) (start * RATE), (int) (seconds * RATE), from, to, gain));
    return this;
  }

  /** Adds MIDI notes one after another, each ringing on under the next. */
  Synth arpeggio(Timbre timbre, double apart, double gain, int... notes) {
    for (int i = 0; i < notes.length; i++) {
      note(timbre, i * apart, 4 * apart, hertz(notes[i]), hertz(notes[i]), gain);
    }
    return this;
  }

  /** Records a few milliseconds' worth of notes. Returns false if the sound was finished before. */
  boolean advance() {
    if (sound != null) {
      return false;
    }
    tape = tape.length == size ? tape : new float[size];
    for (int samples = 0; samples < SAMPLES_A_TURN && !waiting.isEmpty(); ) {
      Note note = waiting.remove();
      samples += note.length;
      record(note);
    }
    if (waiting.isEmpty()) {
      sound = Sound.of(RATE, 1, tape);
      tape = new float[0];
      known.clear();
    }
    return true;
  }

  /** Returns the sound, having recorded whatever is left of it. No note can be added afterwards. */
  Sound sound() {
    while (sound == null) {
      advance();
    }
    return sound;
  }

  private void record(Note note) {
    float[] samples =
        note.timbre == Timbre.NOISE || note.timbre == Timbre.HISS
            ? play(note)
            : known.computeIfAbsent(
                List.of(note.timbre, note.length, note.from, note.to, note.gain),
                key -> play(note));
    int at = note.first % size;
    for (float sample : samples) {
      tape[at] += sample;
      at = at + 1 < size ? at + 1 : 0;
    }
  }

  /** The loop calls nothing that it can do without, since it runs before the JVM is warm. */
  private float[] play(Note note) {
    Timbre timbre = note.timbre;
    int length = note.length;
    var samples = new float[length];
    double glide = Math.pow(note.to / note.from, 1.0 / length);
    double step = note.from / RATE;
    double phase = 0;
    double low = 0;
    for (int i = 0; i < length; i++) {
      double left = 1 - (double) i / length;
      step *= glide;
      phase += step;
      phase -= phase < 1 ? 0 : 1;
      double raw;
      if (timbre == Timbre.SAW) {
        raw = 2 * phase - 1;
      } else if (timbre == Timbre.SQUARE) {
        raw = phase < 0.5 ? 1 : -1;
      } else {
        raw = timbre == Timbre.SINE ? Math.sin(2 * Math.PI * phase) : 2 * noise.nextDouble() - 1;
      }
      double brightness = step * (8 + 40 * left * left);
      low += (brightness < 0.7 ? brightness : 0.7) * (raw - low);
      double attack = i < ATTACK ? i / ATTACK : 1;
      samples[i] =
          (float) (note.gain * attack * left * left * (timbre == Timbre.HISS ? raw - low : low));
    }
    return samples;
  }
}
