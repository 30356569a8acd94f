package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Anchor;
import kinora.engine.ecs.draw.Opacity;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.internal.motion.TweenSpec;
import kinora.engine.ecs.projection.Motion;
import kinora.engine.ecs.projection.Tween;
import org.jspecify.annotations.Nullable;

/**
 * One widget's transform and opacity over time. What shows is a base, which one tween at a time
 * moves; plus the offsets of additive tweens; and over both, the tween that attention plays.
 */
public final class PoseAnimator {
  private static final int OPACITY = 5;

  public Anchor pivot = Anchor.CENTER;

  private final double[] rest = {0, 0, 0, 1, 1, 1};
  private final double[] base = rest.clone();
  private final @Nullable Playing[] owners = new Playing[rest.length];
  private final List<Playing> playing = new ArrayList<>();
  private @Nullable PoseTrack highlight;
  private double highlightSeconds;
  private boolean attended;

  /** Sets the rest pose, and jumps there. */
  public void jumpTo(Transform transform) {
    restAt(transform);
    for (int field = 0; field < OPACITY; field++) {
      jumpToRest(field);
    }
  }

  public void jumpTo(Opacity opacity) {
    rest[OPACITY] = opacity.value();
    jumpToRest(OPACITY);
  }

  public Motion glideTo(Transform transform, Tween timing) {
    Tween glide =
        Tween.of(((TweenSpec) timing).seconds())
            .delay(timing.delay())
            .easing(timing.easing())
            .toRest(Transform.POSITION)
            .toRest(Transform.ROTATION)
            .toRest(Transform.SCALE);
    restAt(transform);
    return play(glide, null);
  }

  private void restAt(Transform t) {
    double[] fields = {t.x(), t.y(), t.rotation(), t.scaleX(), t.scaleY()};
    System.arraycopy(fields, 0, rest, 0, fields.length);
  }

  private void jumpToRest(int field) {
    base[field] = rest[field];
    owners[field] = null;
  }

  public Motion play(Tween tween, @Nullable Runnable onEnd) {
    var started = new Playing(new PoseTrack(tween), onEnd);
    playing.add(started);
    return started;
  }

  public void setHighlight(Tween tween) {
    highlight = new PoseTrack(tween);
    highlightSeconds = Math.min(highlightSeconds, tween.totalSeconds());
  }

  /** Lets time pass, and hands over the actions of the tweens that end. */
  void advance(double dt, boolean attended, Consumer<Runnable> due) {
    this.attended = attended;
    if (highlight != null) {
      highlightSeconds = attended ? highlightSeconds : highlight.withoutRepeats(highlightSeconds);
      double moved = highlightSeconds + (attended ? dt : -dt);
      highlightSeconds = Frames.clamp(moved, 0, highlight.tween.totalSeconds());
    }
    if (!playing.isEmpty()) {
      List.copyOf(playing).forEach(motion -> motion.advance(dt, due));
    }
  }

  /** Ends the tweens that an action waits for, as time will no longer pass for them. */
  void finishAwaited(Consumer<Runnable> due) {
    for (Playing motion : List.copyOf(playing)) {
      if (motion.onEnd != null) {
        motion.finish(due);
      }
    }
  }

  /** Takes up what attention had done to the widget that this one's replaces. */
  void continueFrom(PoseAnimator old) {
    if (highlight != null) {
      attended = old.attended;
      highlightSeconds = Math.min(old.highlightSeconds, highlight.tween.totalSeconds());
    }
  }

  boolean answersAttention() {
    return highlight != null;
  }

  /** Returns 2 if attention has raised it above its siblings, 1 while it sinks, and otherwise 0. */
  int elevation() {
    if (highlight == null) {
      return 0;
    }
    return attended ? 2 : highlightSeconds > 0 ? 1 : 0;
  }

  /** Whether it is faded or scaled to nothing, with no tween that could bring it back. */
  boolean hasVanished() {
    return playing.isEmpty() && (base[OPACITY] <= 0 || base[3] == 0 || base[4] == 0);
  }

  public Transform transform() {
    double[] now = values(true);
    return new Transform(now[0], now[1], now[2], now[3], now[4]);
  }

  public double opacity(boolean highlighted) {
    return Frames.clamp(values(highlighted)[OPACITY], 0, 1);
  }

  /** Returns nothing if the widget shows just where its frame is. */
  @Nullable Pose pose(Rect frame, boolean mirrored, boolean highlighted) {
    double[] now = values(highlighted);
    if (now[0] == 0 && now[1] == 0 && now[2] == 0 && now[3] == 1 && now[4] == 1) {
      return null;
    }
    Rect point = Frames.place(pivot, frame, 0, 0);
    double sign = mirrored ? -1 : 1;
    return new Pose(
        (mirrored ? Frames.reflect(point, frame) : point).center(),
        sign * now[0],
        now[1],
        sign * now[2],
        now[3],
        now[4]);
  }

  private double[] values(boolean highlighted) {
    double[] values = base.clone();
    playing.forEach(motion -> add(motion.offsets, values));
    if (highlighted && highlight != null && elevation() > 0) {
      double[] start = values.clone();
      var offsets = new double[values.length];
      for (PoseTrack.Leg leg : highlight.legs) {
        double value = highlight.valueOf(leg, highlightSeconds, start, rest);
        if (leg.move().additive()) {
          offsets[leg.field()] += value;
        } else {
          values[leg.field()] = value;
        }
      }
      add(offsets, values);
    }
    return values;
  }

  private static void add(double[] offsets, double[] values) {
    for (int field = 0; field < values.length; field++) {
      values[field] += offsets[field];
    }
  }

  private final class Playing implements Motion {
    private final PoseTrack track;
    private final @Nullable Runnable onEnd;
    private final double[] start = new double[rest.length];

    /** The rest pose when it began. A later one must not bend its path. */
    private final double[] home = new double[rest.length];

    private final double[] offsets = new double[rest.length];
    private double elapsed;
    private boolean begun;
    private boolean ended;

    Playing(PoseTrack track, @Nullable Runnable onEnd) {
      this.track = track;
      this.onEnd = onEnd;
      if (track.tween.delay() == 0) {
        begin();
      }
    }

    void advance(double dt, Consumer<Runnable> due) {
      elapsed += dt;
      if (elapsed >= track.tween.totalSeconds()) {
        finish(due);
      } else if (!ended && elapsed >= track.tween.delay()) {
        show();
      }
    }

    private void begin() {
      begun = true;
      System.arraycopy(base, 0, start, 0, base.length);
      System.arraycopy(rest, 0, home, 0, rest.length);
      for (PoseTrack.Leg leg : track.legs) {
        if (!leg.move().additive()) {
          owners[leg.field()] = this;
        }
      }
    }

    private void show() {
      if (!begun) {
        begin();
      }
      Arrays.fill(offsets, 0);
      for (PoseTrack.Leg leg : track.legs) {
        double value = track.valueOf(leg, elapsed, start, home);
        if (leg.move().additive()) {
          offsets[leg.field()] += value;
        } else if (equals(owners[leg.field()])) {
          base[leg.field()] = value;
        }
      }
    }

    @Override
    public boolean isActive() {
      return !ended;
    }

    @Override
    public void finish() {
      finish(Runnable::run);
    }

    void finish(Consumer<Runnable> due) {
      if (!ended) {
        elapsed = track.tween.totalSeconds();
        show();
        cancel();
        if (onEnd != null) {
          due.accept(onEnd);
        }
      }
    }

    @Override
    public void cancel() {
      if (!ended) {
        ended = true;
        playing.remove(this);
        add(offsets, base);
      }
    }
  }
}
