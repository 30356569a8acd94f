package kinora.engine.api.internal.light;

import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Light;
import kinora.engine.api.shape.Point;

/** A light, in its node's units. */
public record LightSource(
    Point center,
    double radius,
    double direction,
    double angle,
    Color color,
    double intensity,
    double softness,
    boolean shadows)
    implements Light {
  @Override
  public Light withIntensity(double factor) {
    Require.nonNegative("intensity", factor);
    return new LightSource(center, radius, direction, angle, color, factor, softness, shadows);
  }

  @Override
  public Light withSoftness(double lampRadius) {
    Require.nonNegative("softness", lampRadius);
    return new LightSource(center, radius, direction, angle, color, intensity, lampRadius, shadows);
  }

  @Override
  public Light withoutShadows() {
    return new LightSource(center, radius, direction, angle, color, intensity, softness, false);
  }
}
