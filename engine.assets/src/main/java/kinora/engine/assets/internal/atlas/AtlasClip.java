package kinora.engine.assets.internal.atlas;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import kinora.engine.assets.atlas.Clip;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.core.animation.FrameAnimation;
import kinora.engine.core.internal.animation.FlipBook;
import kinora.engine.core.internal.animation.Nanos;
import org.jspecify.annotations.Nullable;

/** Frames of an atlas, and their times. After a reload it stands for the clip of its name. */
public final class AtlasClip implements Clip {
  private final AtlasEdits edits;

  /** Null for the clip of all frames. */
  private final @Nullable String name;

  private final List<Frame> frames;
  private final FlipBook times;

  /** Whether the game chose the repeats, which then outlast a reload. */
  private final boolean ownRepeats;

  AtlasClip(
      AtlasEdits edits,
      @Nullable String name,
      List<Frame> frames,
      FlipBook times,
      boolean ownRepeats) {
    this.edits = edits;
    this.name = name;
    this.frames = frames;
    this.times = times;
    this.ownRepeats = ownRepeats;
  }

  private AtlasClip now() {
    AtlasContent newest = edits.newest();
    if (newest != null
        && (name == null ? newest.all() : newest.clips().get(name)) instanceof AtlasClip clip) {
      return ownRepeats ? clip.repeated(times.repeats) : clip;
    }
    return this;
  }

  private AtlasClip repeated(int repeats) {
    return new AtlasClip(edits, name, frames, times.withRepeats(repeats), true);
  }

  @Override
  public List<Frame> frames() {
    return now().frames;
  }

  @Override
  public double durationOf(int index) {
    return Nanos.toSeconds(now().times.nanosOf(index));
  }

  @Override
  public double duration() {
    return Nanos.toSeconds(now().times.cycle());
  }

  @Override
  public Clip once() {
    return repeated(1);
  }

  @Override
  public Clip looped() {
    return repeated(FlipBook.ENDLESS);
  }

  @Override
  public boolean hasEnded(double seconds) {
    return now().times.hasEnded(Nanos.ofMoment(seconds));
  }

  @Override
  public Frame frameAt(double seconds) {
    AtlasClip now = now();
    return now.frames.get(now.times.indexAt(Math.max(0, Nanos.ofMoment(seconds))));
  }

  @Override
  public FrameAnimation animation() {
    AtlasClip now = now();
    int[] order = now.frames.stream().mapToInt(frame -> ((AtlasFrame) frame).index).toArray();
    double[] seconds = new double[order.length];
    Arrays.setAll(seconds, index -> Nanos.toSeconds(now.times.nanosOf(index)));
    var endless = FrameAnimation.timed(order, seconds, FrameAnimation.Mode.REPEAT);
    return now.times.repeats == FlipBook.ENDLESS ? endless : endless.withRepeats(now.times.repeats);
  }

  /** A clip that a game holds equals the one that it gets by asking again, also after a reload. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AtlasClip that
        && edits.isOfAtlas(that.edits)
        && Objects.equals(name, that.name)
        && ownRepeats == that.ownRepeats
        && (!ownRepeats || times.repeats == that.times.repeats);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(name);
  }

  @Override
  public String toString() {
    return name == null ? "Clip" : "Clip[" + name + "]";
  }
}
