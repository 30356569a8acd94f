package kinora.engine.ecs.projection;

import java.util.List;
import kinora.engine.core.math.Easing;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.internal.motion.TweenSpec;

/**
 * A movement of numeric fields over time. Immutable, so it can be a constant. It ends exactly on
 * its targets, and whole-number fields are rounded on the way.
 *
 * <pre>{@code
 * Tween pop = Tween.of(0.2).by(Transform.SCALE, 0.25, 0).delay(0.1);
 * }</pre>
 */
public sealed interface Tween permits TweenSpec {
  /** A tween of this duration that moves nothing yet, eased by {@link Easing#CUBIC_OUT}. */
  static Tween of(double seconds) {
    return new TweenSpec(seconds, 0, 1, Easing.CUBIC_OUT, List.of());
  }

  /**
   * Moves fields from where they are through these values, which are evenly spaced in time and
   * eased one by one. The last is the target.
   */
  Tween to(Fields fields, double... keyframes);

  /** Moves fields from where they are to the rest pose. */
  Tween toRest(Fields fields);

  /**
   * Adds an offset, which goes from 0 through these values, to whatever else moves the fields. A
   * system's write to such a field moves it by the difference, and the offset stays on top.
   */
  Tween by(Fields fields, double... offsets);

  /** Eases by this function. */
  Tween easing(Easing easing);

  /** The easing. */
  Easing easing();

  /** Waits this many seconds before it first moves. */
  Tween delay(double seconds);

  /** The delay in seconds. */
  double delay();

  /** Plays this many times in all, each from the same start. */
  Tween repeat(int plays);

  /** Seconds from its start to its end, with the delay and the repeats. */
  double totalSeconds();

  /** How far through the current play it is after this many seconds: 0 to 1, and not yet eased. */
  double progressAt(double elapsed);
}
