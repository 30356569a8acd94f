package kinora.services.audio.internal.recording;

import kinora.engine.api.internal.check.Require;

/** How samples lie in time and between the speakers. */
public record SampleLayout(int sampleRate, int channels) {
  public SampleLayout {
    Require.between("the sample rate", sampleRate, 1000, 384_000);
    Require.between("the number of channels", channels, 1, 2);
  }

  /** Returns the number of the nearest frame, which is one sample of each channel. */
  public long frameAt(double seconds) {
    return Math.round(seconds * sampleRate);
  }

  public double seconds(long samples) {
    return (double) samples / channels / sampleRate;
  }
}
