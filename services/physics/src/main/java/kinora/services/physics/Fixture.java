package kinora.services.physics;

import java.util.List;
import java.util.function.Consumer;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Shape;
import kinora.services.physics.internal.simulation.Convexes;
import org.jspecify.annotations.Nullable;

/** One part of a {@link RigidBody}: a shape in the entity's own space, and its material. */
public final class Fixture {
  private final Shape shape;
  private double density = 1;
  private double friction = 0.5;
  private double restitution;
  private boolean sensor;
  private boolean oneWay;
  private long layers = 1;
  private long mask = -1;

  private Fixture(Shape shape) {
    this.shape = shape;
  }

  /**
   * Returns a solid part of density 1 and friction 0.5 that does not bounce.
   *
   * @param shape a circle, rectangle, ellipse or polygon, which may be concave; or a segment or
   *     polyline, which has no mass
   * @throws IllegalArgumentException for any other shape, one of no size, or a crossed polygon
   */
  public static Fixture of(Shape shape) {
    Convexes.of(shape);
    return new Fixture(shape);
  }

  private Fixture changed(Consumer<Fixture> change) {
    var copy = new Fixture(shape);
    copy.density = density;
    copy.friction = friction;
    copy.restitution = restitution;
    copy.sensor = sensor;
    copy.oneWay = oneWay;
    copy.layers = layers;
    copy.mask = mask;
    change.accept(copy);
    return copy;
  }

  /** Returns this part with a mass for each square metre. */
  public Fixture withDensity(double density) {
    return changed(copy -> copy.density = Require.positive("density", density));
  }

  /** Returns this part with a coefficient of friction: 0 for ice, about 1 for rubber. */
  public Fixture withFriction(double friction) {
    return changed(copy -> copy.friction = Require.nonNegative("friction", friction));
  }

  /** Returns this part with the share of its speed, from 0 to 1, that it keeps in a bounce. */
  public Fixture withRestitution(double restitution) {
    return changed(copy -> copy.restitution = Require.fraction("restitution", restitution));
  }

  /** Returns this part as one that reports contacts and stops nothing. */
  public Fixture asSensor() {
    return changed(copy -> copy.sensor = true);
  }

  /**
   * Returns this part as a platform that stops only what comes onto its top, and lets all else
   * pass. Its top faces up along its body's own y axis, so it turns with the body.
   */
  public Fixture asOneWay() {
    return changed(copy -> copy.oneWay = true);
  }

  /**
   * Returns this part with a filter. Two parts meet only if each one's mask shares a bit with the
   * other's layers. At first the layers are 1 and the mask has every bit.
   */
  public Fixture withFilter(long layers, long mask) {
    return changed(
        copy -> {
          copy.layers = layers;
          copy.mask = mask;
        });
  }

  /** Returns the shape. */
  public Shape shape() {
    return shape;
  }

  /** Returns the mass of a square metre. */
  public double density() {
    return density;
  }

  /** Returns the coefficient of friction. */
  public double friction() {
    return friction;
  }

  /** Returns the share of its speed that it keeps in a bounce. */
  public double restitution() {
    return restitution;
  }

  /** Returns whether it stops nothing. */
  public boolean isSensor() {
    return sensor;
  }

  /** Returns whether it stops only what comes onto its top. */
  public boolean isOneWay() {
    return oneWay;
  }

  /** Returns the layers that it is on, as bits. */
  public long layers() {
    return layers;
  }

  /** Returns the layers that it meets, as bits. */
  public long mask() {
    return mask;
  }

  private List<Object> values() {
    return List.of(shape, density, friction, restitution, sensor, oneWay, layers, mask);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fixture fixture && values().equals(fixture.values());
  }

  @Override
  public int hashCode() {
    return values().hashCode();
  }

  @Override
  public String toString() {
    return "Fixture" + values();
  }
}
