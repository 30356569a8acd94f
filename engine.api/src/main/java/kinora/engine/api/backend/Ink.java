package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.InkCursor;
import kinora.engine.api.scene.Gradient;

/**
 * What an outline is filled with: one colour or a gradient. The gradient's methods mean nothing for
 * a colour, nor the colour for a gradient.
 *
 * <p>A gradient is taken at the pixel's centre (x, y), which maps to {@code u = ux*x + uy*y + u0}
 * and {@code v = vx*x + vy*y + v0}. A linear one has {@code t = u}. A radial one runs from its
 * focus (f, 0) to the unit circle: with {@code p = u - f} and {@code k = 1 - f*f}, {@code t = (f*p
 * + sqrt(p*p + k*v*v)) / k}. The spread brings t into [0, 1], and the colour is the ramp's pixel
 * {@code round(t * (width - 1))}.
 */
public sealed interface Ink permits InkCursor {
  /** Returns whether this is one colour. */
  boolean isSolid();

  /** Returns the premultiplied colour. */
  int color();

  /** Returns whether the gradient is radial and not linear. */
  boolean isRadial();

  /** Returns the gradient's colours, as a bitmap one pixel high. */
  Bitmap ramp();

  /** Returns how the gradient goes on past its ends. */
  Gradient.Spread spread();

  /** Returns the u of a radial gradient's focus, from 0 to 0.99. */
  float focus();

  /** Returns the change in u for a step in x. */
  float ux();

  /** Returns the change in u for a step in y. */
  float uy();

  /** Returns u at the surface's origin. */
  float u0();

  /** Returns the change in v for a step in x. */
  float vx();

  /** Returns the change in v for a step in y. */
  float vy();

  /** Returns v at the surface's origin. */
  float v0();
}
