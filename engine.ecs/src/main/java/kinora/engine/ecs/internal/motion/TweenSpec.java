package kinora.engine.ecs.internal.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.platform.RecordField;
import kinora.engine.api.internal.record.Records;
import kinora.engine.core.math.Easing;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.internal.store.ColumnCells;
import kinora.engine.ecs.projection.Tween;

/** A tween as a game described it. */
public record TweenSpec(double seconds, double delay, int plays, Easing easing, List<Move> moves)
    implements Tween {
  /** Where some fields go. With no keyframes, they go to the rest pose. */
  @SuppressWarnings("ArrayRecordComponent") // Each move has its own array, which nobody changes.
  public record Move(Fields fields, double[] keyframes, boolean additive) {}

  public TweenSpec {
    Require.nonNegative("A tween's duration", seconds);
    Require.nonNegative("A tween's delay", delay);
    Objects.requireNonNull(easing, "easing");
    if (plays < 1) {
      throw new IllegalArgumentException("A tween plays at least once, but repeat got " + plays);
    }
  }

  /** Returns the value part of the way from a start through keyframes, each eased in its turn. */
  public static double valueAt(double start, double[] keyframes, double progress, Easing easing) {
    if (progress >= 1) {
      return keyframes[keyframes.length - 1];
    }
    double position = Math.max(0, progress) * keyframes.length;
    int segment = Math.min((int) position, keyframes.length - 1);
    double from = segment == 0 ? start : keyframes[segment - 1];
    return from + (keyframes[segment] - from) * easing.apply(position - segment);
  }

  static void requireNumeric(Fields fields) {
    for (RecordField field : Records.fields(fields.component())) {
      if (fields.names().contains(field.name()) && !ColumnCells.isNumeric(field.type())) {
        throw new IllegalArgumentException(
            "%s.%s is a %s, and only numbers can be moved; name numeric fields"
                .formatted(
                    fields.component().getSimpleName(),
                    field.name(),
                    field.type().getSimpleName()));
      }
    }
  }

  @Override
  public Tween to(Fields fields, double... keyframes) {
    return and(new Move(fields, checked(fields, keyframes), false));
  }

  @Override
  public Tween toRest(Fields fields) {
    return and(new Move(fields, new double[0], false));
  }

  @Override
  public Tween by(Fields fields, double... offsets) {
    return and(new Move(fields, checked(fields, offsets), true));
  }

  private static double[] checked(Fields fields, double[] keyframes) {
    if (keyframes.length == 0) {
      throw new IllegalArgumentException("The tween of " + fields + " needs at least one value");
    }
    for (double value : keyframes) {
      if (!Double.isFinite(value)) {
        Require.finite("A keyframe of " + fields, value);
      }
    }
    return keyframes.clone();
  }

  private Tween and(Move move) {
    requireNumeric(move.fields);
    List<Move> all = new ArrayList<>(moves);
    all.add(move);
    return new TweenSpec(seconds, delay, plays, easing, List.copyOf(all));
  }

  @Override
  public Tween easing(Easing curve) {
    return new TweenSpec(seconds, delay, plays, curve, moves);
  }

  @Override
  public Tween delay(double wait) {
    return new TweenSpec(seconds, wait, plays, easing, moves);
  }

  @Override
  public TweenSpec repeat(int times) {
    return new TweenSpec(seconds, delay, times, easing, moves);
  }

  @Override
  public double totalSeconds() {
    return delay + seconds * plays;
  }

  @Override
  public double progressAt(double elapsed) {
    if (Require.nonNegative("elapsed", elapsed) >= totalSeconds()) {
      return 1;
    }
    return elapsed <= delay ? 0 : (elapsed - delay) % seconds / seconds;
  }
}
