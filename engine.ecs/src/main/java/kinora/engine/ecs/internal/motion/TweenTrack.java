package kinora.engine.ecs.internal.motion;

import java.util.List;
import kinora.engine.core.math.Easing;
import kinora.engine.ecs.projection.Driver;
import kinora.engine.ecs.projection.Tween;

/** A tween that has been started on a view. */
public final class TweenTrack implements Driver.Track {
  /** The path of one field. */
  static final class Part {
    final FieldChannel channel;
    final double[] keyframes;
    final boolean additive;
    double start;
    double offset;

    Part(FieldChannel channel, double[] keyframes, boolean additive) {
      this.channel = channel;
      this.keyframes = keyframes;
      this.additive = additive;
    }
  }

  final List<Part> parts;
  private final LiveView<?> view;
  private final TweenSpec tween;
  private final boolean isLoop;
  private boolean begun;
  private boolean ended;

  TweenTrack(LiveView<?> view, TweenSpec tween, List<Part> parts, boolean isLoop) {
    this.view = view;
    this.tween = tween;
    this.parts = parts;
    this.isLoop = isLoop;
  }

  @Override
  public Tween tween() {
    return tween;
  }

  @Override
  public long entity() {
    return view.entity();
  }

  @Override
  public boolean isActive() {
    return !ended && !view.dead;
  }

  /** Whether this track moves the channel's base, or will once its delay is over. */
  boolean claims(FieldChannel channel) {
    for (Part part : parts) {
      if (part.channel == channel && !part.additive && (!begun || channel.owner == part)) {
        return isActive();
      }
    }
    return false;
  }

  @Override
  public void seek(double progress, Easing easing) {
    if (!isActive()) {
      return;
    }
    if (!begun) {
      begin();
    }
    try {
      for (int i = 0; i < parts.size(); i++) {
        show(parts.get(i), progress, easing);
      }
    } catch (Throwable failure) {
      cancel();
      view.report("a tween", failure);
    }
  }

  private void begin() {
    begun = true;
    for (Part part : parts) {
      if (part.additive) {
        part.channel.attach(part);
      } else if (!part.channel.isMuted()) {
        part.start = part.channel.base();
        part.channel.owner = part;
      }
    }
  }

  private void show(Part part, double progress, Easing easing) {
    FieldChannel channel = part.channel;
    double value = TweenSpec.valueAt(part.start, part.keyframes, progress, easing);
    if (!Double.isFinite(value)) {
      throw new IllegalStateException(
          "The tween of %s in %s reached %s at progress %s; its easing must give finite values"
              .formatted(channel, view, value, progress));
    }
    if (part.additive) {
      double base = channel.base();
      part.offset = value;
      channel.setBase(base);
    } else if (channel.owner == part) {
      channel.setBase(value);
    }
  }

  @Override
  public void finish() {
    seek(1, Easing.LINEAR);
    cancel();
  }

  @Override
  public void cancel() {
    if (isActive() && begun) {
      for (Part part : parts) {
        if (part.additive) {
          part.channel.detach(part, !isLoop);
        } else if (part.channel.owner == part) {
          part.channel.owner = null;
        }
      }
    }
    ended = true;
  }
}
