package kinora.engine.assets.internal.atlas;

import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.assets.atlas.Clip;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.core.animation.FrameAnimation;
import kinora.engine.core.internal.animation.FlipBook;
import kinora.engine.core.internal.animation.Nanos;
import org.jspecify.annotations.Nullable;

/** Frames of an atlas, and their times. It is equal only to itself. */
public record AtlasClip(List<Frame> frames, FlipBook times) implements Clip {
  @Override
  public double durationOf(int index) {
    return Nanos.toSeconds(times.nanosOf(index));
  }

  @Override
  public double duration() {
    return Nanos.toSeconds(times.cycle());
  }

  @Override
  public Clip once() {
    return new AtlasClip(frames, times.withRepeats(1));
  }

  @Override
  public Clip looped() {
    return new AtlasClip(frames, times.withRepeats(FlipBook.ENDLESS));
  }

  @Override
  public boolean hasEnded(double seconds) {
    return times.hasEnded(Nanos.ofMoment(seconds));
  }

  @Override
  public Frame frameAt(double seconds) {
    return frames.get(times.indexAt(Math.max(0, Nanos.ofMoment(seconds))));
  }

  @Override
  public FrameAnimation animation() {
    int[] order = frames.stream().mapToInt(frame -> ((AtlasFrame) frame).index).toArray();
    double[] seconds = IntStream.range(0, order.length).mapToDouble(this::durationOf).toArray();
    var endless = FrameAnimation.timed(order, seconds, FrameAnimation.Mode.REPEAT);
    return times.repeats == FlipBook.ENDLESS ? endless : endless.withRepeats(times.repeats);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }
}
