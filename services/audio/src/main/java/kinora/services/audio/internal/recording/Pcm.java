package kinora.services.audio.internal.recording;

import java.util.function.DoubleUnaryOperator;
import kinora.engine.api.internal.check.Require;

/** Finite samples that never change. */
@SuppressWarnings("ArrayRecordComponent") // The array is compared by its identity.
public record Pcm(SampleLayout layout, float[] samples) {
  private static final int GENERATED_RATE = 44_100;

  public Pcm {
    if (samples.length % layout.channels() != 0) {
      throw new IllegalArgumentException(
          "Stereo needs an even number of samples, but there are " + samples.length);
    }
    for (int i = 0; i < samples.length; i++) {
      if (!Float.isFinite(samples[i])) {
        throw new IllegalArgumentException("Sample " + i + " must be finite, but is " + samples[i]);
      }
    }
  }

  public static Pcm generate(double seconds, DoubleUnaryOperator wave) {
    Require.between("seconds", seconds, 0, 600);
    var samples = new float[(int) Math.round(seconds * GENERATED_RATE)];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (float) wave.applyAsDouble((double) i / GENERATED_RATE);
    }
    return new Pcm(new SampleLayout(GENERATED_RATE, 1), samples);
  }

  public int frames() {
    return samples.length / layout.channels();
  }

  public double duration() {
    return layout.seconds(samples.length);
  }
}
