package kinora.services.physics.internal.simulation;

import kinora.engine.api.shape.Point;
import kinora.services.physics.ContactEvent;

/** The beginning or end of a contact. */
public record ContactChange(
    boolean began,
    long first,
    long second,
    boolean isSensor,
    Point point,
    double normal,
    double speed)
    implements ContactEvent {

  ContactChange ended() {
    return new ContactChange(false, first, second, isSensor, point, normal, speed);
  }
}
