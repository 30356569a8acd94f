package kinora.services.physics.internal.simulation;

import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.dynamics.contact.ContactUpdateHandler;

/** What dyn4j asks about a contact that is made for one moment. */
record ContactMaterial(double friction, double restitution, double leastBounce)
    implements ContactUpdateHandler {
  @Override
  public double getFriction(BodyFixture a, BodyFixture b) {
    return friction;
  }

  @Override
  public double getRestitution(BodyFixture a, BodyFixture b) {
    return restitution;
  }

  @Override
  public double getRestitutionVelocity(BodyFixture a, BodyFixture b) {
    return leastBounce;
  }

  @Override
  public void begin(Contact contact) {}

  @Override
  public void persist(Contact old, Contact contact) {}

  @Override
  public void end(Contact contact) {}
}
