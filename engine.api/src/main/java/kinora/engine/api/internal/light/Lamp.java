package kinora.engine.api.internal.light;

import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;

/** A light as it lies on a light map. A place in texels is that of a texel's centre. */
final class Lamp {
  /** No light needs more to fill a texel at its very rim, and no sum of these overflows. */
  private static final double MAX_INTENSITY = 1e6;

  /** From an offset from the centre to the light's own space: the unit disc, shining along x. */
  final Affine toUnit = new Affine();

  /** The texels that it may reach. */
  final PixelBox box = new PixelBox();

  double x;
  double y;

  /** No texel further from the centre is lit. */
  double reach;

  /** The radius of the lamp itself, or -1 if it casts no shadows. */
  double softness;

  /** Half a cone's angle, which is π or more for a light that shines all round. */
  double halfAngle;

  /** From 0 to 255, and beyond. */
  float red;

  float green;
  float blue;

  private final Affine fromUnit = new Affine();

  /** Takes a light under a transform, and returns whether it reaches a map. */
  boolean set(LightSource light, Affine m, double opacity, PixelBox map) {
    halfAngle = light.angle() / 2;
    double cos = light.radius() * (light.direction() == 0 ? 1 : StrictMath.cos(light.direction()));
    double sin = light.radius() * (light.direction() == 0 ? 0 : StrictMath.sin(light.direction()));
    Affine f = fromUnit.product(m, cos, sin, -sin, cos, light.center().x(), light.center().y());
    x = f.tx;
    y = f.ty;
    double wide = Math.sqrt(f.a * f.a + f.c * f.c);
    double high = Math.sqrt(f.b * f.b + f.d * f.d);
    double round = f.uniformScale();
    reach = round > 0 ? round : Math.sqrt(wide * wide + high * high);
    softness = light.shadows() ? light.softness() * Math.sqrt(Math.abs(m.determinant())) : -1;
    double strength =
        255 * opacity * light.color().alpha() * Math.min(MAX_INTENSITY, light.intensity());
    red = (float) (strength * light.color().red());
    green = (float) (strength * light.color().green());
    blue = (float) (strength * light.color().blue());
    return red + green + blue > 0
        && halfAngle > 0
        && toUnit.invert(f.set(f.a, f.b, f.c, f.d, 0, 0))
        && box.cover(x - wide, y - high, x + wide + 1, y + high + 1, map);
  }

  /** Widens an area to hold all that could stand between this light and its texels. */
  void addView(double[] area) {
    area[0] = Math.min(area[0], Math.min(box.left - 1, x - softness));
    area[1] = Math.min(area[1], Math.min(box.top - 1, y - softness));
    area[2] = Math.max(area[2], Math.max(box.right, x + softness));
    area[3] = Math.max(area[3], Math.max(box.bottom, y + softness));
  }

  /** Writes all that decides how it looks. */
  void describe(NumberList out) {
    out.add(x, y);
    out.add(toUnit.a, toUnit.b);
    out.add(toUnit.c, toUnit.d);
    out.add(softness, halfAngle);
    out.add(red, green);
    out.add(blue, reach);
  }
}
