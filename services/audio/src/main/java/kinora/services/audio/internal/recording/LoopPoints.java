package kinora.services.audio.internal.recording;

import kinora.engine.api.internal.check.Require;

/** The part of a recording that repeats, in seconds. The end may lie past the recording's. */
public record LoopPoints(double start, double end) {
  /** Later than any recording's end, and early enough to be counted in samples. */
  public static final double LATEST = 1e9;

  public static final LoopPoints WHOLE = new LoopPoints(0, LATEST);

  /** Refuses points that hold no sample of a recording of some seconds. */
  static LoopPoints checked(double start, double end, SampleLayout layout, double duration) {
    long first = layout.frameAt(Require.between("start", start, 0, LATEST));
    if (first >= layout.frameAt(duration)) {
      throw new IllegalArgumentException(
          "A loop must start before the recording's end at %s s, but starts at %s s"
              .formatted(duration, start));
    }
    if (layout.frameAt(end) <= first) {
      throw new IllegalArgumentException(
          "A loop must end at least a sample after its start at %s s, but ends at %s s"
              .formatted(start, end));
    }
    return new LoopPoints(start, Math.min(end, LATEST));
  }
}
