package kinora.engine.ecs.draw;

import kinora.engine.api.internal.check.Require;
import kinora.engine.ecs.entity.Fields;

/**
 * Fades each thing that an entity and its children draw. The default is 1.
 *
 * @param value from 0 to 1; a tween may overshoot, and is then drawn as the nearer of the two
 */
public record Opacity(double value) {
  /** The field {@code value}. */
  public static final Fields VALUE = Fields.of(Opacity.class);

  /** Refuses NaN and infinity. */
  public Opacity {
    Require.finite("Opacity.value", value);
  }
}
