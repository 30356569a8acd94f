package kinora.services.physics.internal.simulation;

import kinora.engine.api.shape.Point;
import kinora.services.physics.ContactEvent;

/** The beginning or end of a contact. */
public record Touch(
    boolean began,
    long first,
    long second,
    boolean isSensor,
    Point point,
    double normal,
    double speed)
    implements ContactEvent {

  Touch ended() {
    return new Touch(false, first, second, isSensor, point, normal, speed);
  }
}
