package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.ecs.draw.Opacity;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.internal.motion.TweenSpec;
import kinora.engine.ecs.projection.Tween;

/** A tween as it bears on the six numbers of a widget's pose. */
final class PoseTrack {
  /** The fields of {@link Transform}, and then that of {@link Opacity}. */
  static final List<String> FIELDS = List.of("x", "y", "rotation", "scaleX", "scaleY", "value");

  /** The path of one field. */
  record Leg(int field, TweenSpec.Move move) {}

  final TweenSpec tween;
  final List<Leg> legs = new ArrayList<>();

  PoseTrack(Tween tween) {
    this.tween = (TweenSpec) tween;
    for (TweenSpec.Move move : this.tween.moves()) {
      Class<?> component = move.fields().component();
      if (component != Transform.class && component != Opacity.class) {
        throw new IllegalArgumentException(
            "A widget has a Transform and an Opacity, but the tween moves " + move.fields());
      }
      move.fields().names().forEach(name -> legs.add(new Leg(FIELDS.indexOf(name), move)));
    }
  }

  /** Returns the time in the first play that looks as a later one does. */
  double withoutRepeats(double elapsed) {
    return elapsed <= tween.delay() + tween.seconds()
        ? elapsed
        : tween.delay() + tween.seconds() * tween.progressAt(elapsed);
  }

  /** Returns a field's value, or an additive leg's offset, after so many seconds. */
  double valueOf(Leg leg, double elapsed, double[] start, double[] rest) {
    double[] keyframes =
        leg.move.keyframes().length == 0 ? new double[] {rest[leg.field]} : leg.move.keyframes();
    double from = leg.move.additive() ? 0 : start[leg.field];
    double progress = tween.progressAt(elapsed);
    double value = TweenSpec.valueAt(from, keyframes, progress, tween.easing());
    if (!Double.isFinite(value)) {
      throw new IllegalStateException(
          "The tween of %s reached %s at progress %s; its easing must give finite values"
              .formatted(leg.move.fields(), value, progress));
    }
    return value;
  }
}
